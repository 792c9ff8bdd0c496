//! The Settings screen. A change applies at once, and goes to the file as that one key.

use ratatui::{buffer::Buffer, layout::Rect};
use toml::Value;

use super::{
    Screen,
    canvas::Canvas,
    help_on, moved_row,
    requests::{Request, Requests},
    shared::Shared,
};
use crate::{
    config::Assignment,
    games::coins::Money,
    play::{
        catalog::{Note, PRESETS},
        opponent::Difficulty,
        round::First,
        variant::Recipe,
    },
    text::cycled,
    ui::{
        Ui,
        drawn::Target,
        keys::{Action, Binding},
    },
};

const PAUSES_MS: [i64; 6] = [0, 200, 400, 700, 1000, 2000];

pub(crate) struct Row {
    section: &'static str,
    key: &'static str,
    pub(crate) label: &'static str,
    pub(crate) about: &'static str,
    choices: Vec<Value>,
}

impl Row {
    pub(crate) fn value(&self, shared: &Shared) -> Option<Value> {
        shared.settings.get(self.section, self.key)
    }
}

pub(crate) struct SettingsScreen {
    pub(crate) rows: Vec<Row>,
    pub(crate) row: usize,
}

impl SettingsScreen {
    pub(crate) fn new(shared: &Shared) -> Self {
        let levels = || Difficulty::ALL.iter().map(|level| level.word().into()).collect();
        let starters = || First::ALL.iter().map(|first| first.word().into()).collect();
        let switch = || vec![true.into(), false.into()];
        let (mut heaps, mut takes, mut lines) = (Vec::new(), Vec::new(), Vec::new());
        for preset in PRESETS.iter() {
            match preset.variant.recipe() {
                Recipe::Nim { heaps: sizes, take, .. } => {
                    heaps.push(sizes.iter().map(|&size| size as i64).collect::<Vec<_>>().into());
                    takes.push(take.to_string().into());
                }
                Recipe::Coins { line, .. } => lines.push(Money::line(line).into()),
                Recipe::RandomCoins { .. } => {}
            }
        }
        let strength = "Easy is random; medium and hard are surer near the end; perfect never slips.";
        let own = "For one of your own, edit the settings file, or type it before a game.";
        let table: [(_, _, _, _, Vec<Value>); 14] = [
            ("nim", "difficulty", "Nim difficulty", strength, levels()),
            ("nim", "first", "Nim: who starts", "With 12 tokens, whoever starts loses against best play.", starters()),
            ("coins", "difficulty", "Coins difficulty", strength, levels()),
            (
                "coins",
                "first",
                "Coins: who starts",
                "With an even number of coins, the starter need never lose.",
                starters(),
            ),
            (
                "ui",
                "theme",
                "Theme",
                "Auto keeps your terminal's own colours.",
                shared.themes.names().into_iter().map(Value::from).collect(),
            ),
            (
                "ui",
                "think_ms",
                "Computer's pause",
                "In milliseconds, so that its move can be seen.",
                PAUSES_MS.map(Value::from).into(),
            ),
            ("ui", "animations", "Animations", "A short one for each move, and for a win.", switch()),
            ("ui", "ascii", "ASCII only", "For fonts without blocks and box lines.", switch()),
            ("ui", "mouse", "Mouse", "Turn it off to select text as usual.", switch()),
            ("nim", "heaps", "Nim heaps", own, heaps),
            ("nim", "take", "Nim takes", own, takes),
            ("nim", "misere", "Nim misère", "When on, whoever makes the last move loses.", switch()),
            ("coins", "line", "Coins in the line", own, lines),
            ("coins", "shuffle", "Shuffle the coins", "When off, they lie in the order given.", switch()),
        ];
        let row = |(section, key, label, about, offered): (_, _, _, _, Vec<Value>)| {
            // The player's own value stays among the choices, so that going past it does not lose it.
            let mut choices = Vec::new();
            for choice in offered.into_iter().chain(shared.settings.get(section, key)) {
                if !choices.contains(&choice) {
                    choices.push(choice);
                }
            }
            choices.sort_by_key(Value::as_integer);
            Row { section, key, label, about, choices }
        };
        Self { rows: table.into_iter().map(row).collect(), row: 0 }
    }

    fn change(&self, step: isize, shared: &Shared, ask: &mut Requests) {
        let row @ &Row { section, key, .. } = &self.rows[self.row];
        let Some(current) = row.value(shared) else { return };
        let value = cycled(&row.choices, &current, step);
        ask.request(Request::Assign(Assignment { section, key, value }));
    }
}

impl Screen for SettingsScreen {
    fn bindings(&self, _: &Shared) -> Vec<Binding> {
        vec![
            Binding::rows("mark a row"),
            Binding::new([Action::Left, Action::Right], "change", "change it, and save at once").also([Action::Choose]),
        ]
    }

    fn help(&self) -> &'static Note {
        help_on("settings")
    }

    fn draw(&self, [top, body]: [Rect; 2], buf: &mut Buffer, ui: &Ui, shared: &Shared) {
        let canvas = &mut Canvas::new(buf, ui, shared);
        super::setup::draw::options(canvas, self, top, body);
    }

    fn update(&mut self, action: Action, shared: &Shared, ask: &mut Requests) {
        match action {
            Action::Left | Action::Right | Action::Choose => self.change(action.step(), shared, ask),
            _ => self.row = moved_row(self.row, self.rows.len(), action),
        }
    }

    fn click(&mut self, target: Target, shared: &Shared, ask: &mut Requests) {
        match target {
            Target::Row(row) if row == self.row => self.change(1, shared, ask),
            Target::Row(row) if row < self.rows.len() => self.row = row,
            _ => {}
        }
    }
}
