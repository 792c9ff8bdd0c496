//! The Settings screen. A change applies at once, and goes to the file as that one key.

mod draw;

use ratatui::{buffer::Buffer, layout::Rect};
use toml::Value;

use super::{
    Note, Screen, help_on, moved_row,
    requests::{Request, Requests},
    shared::Shared,
};
use crate::{
    config::{Assignment, stored_value, theme::Themes},
    games::GAMES,
    play::{
        catalog::{Preset, presets},
        opponent::Difficulty,
        round::First,
    },
    rules::{Kind, Setting, Stored},
    text::{cycled, joined, printable},
    ui::{
        Ui,
        drawn::Target,
        keys::{Action, Binding},
    },
};

const PAUSES_MS: [i64; 6] = [0, 200, 400, 700, 1000, 2000];

const ABOUT_STRENGTH: &str = "Easy is random; medium and hard are surer near the end; perfect never slips.";
const ABOUT_YOUR_OWN: &str = "For one of your own, edit the settings file, or type it before a game.";

struct Row {
    section: &'static str,
    key: &'static str,
    label: String,
    about: &'static str,
    /// Each value, with what it is called.
    choices: Vec<(Value, String)>,
}

impl Row {
    fn new([section, key]: [&'static str; 2], label: impl Into<String>, about: &'static str) -> Self {
        Self { section, key, label: label.into(), about, choices: Vec::new() }
    }

    fn offering(mut self, values: impl IntoIterator<Item = impl Into<Value>>) -> Self {
        for value in values.into_iter().map(Into::into) {
            let name = match &value {
                Value::String(text) => printable(text),
                Value::Array(items) => joined(items, ","),
                other => other.to_string(),
            };
            if self.choices.iter().all(|(known, _)| *known != value) {
                self.choices.push((value, name));
            }
        }
        self.choices.sort_by_key(|(value, _)| value.as_integer());
        self
    }

    fn switch(self, off: &str, on: &str) -> Self {
        Self { choices: vec![(true.into(), on.into()), (false.into(), off.into())], ..self }
    }

    /// The choice that is in force.
    fn current(&self, settings: &toml::Table) -> Option<&(Value, String)> {
        self.choices.iter().find(|(value, _)| *value == settings[self.section][self.key])
    }
}

fn opponent_rows(kind: Kind) -> [Row; 2] {
    let name = kind.short_title;
    [
        Row::new([kind.name, "difficulty"], format!("{name} difficulty"), ABOUT_STRENGTH)
            .offering(Difficulty::ALL.iter().map(|level| level.word())),
        Row::new([kind.name, "first"], format!("{name}: who starts"), kind.about_starting)
            .offering(First::ALL.iter().map(|first| first.word())),
    ]
}

fn ui_rows(themes: &Themes) -> [Row; 5] {
    let switch = |key, label, about| Row::new(["ui", key], label, about).switch("off", "on");
    [
        Row::new(["ui", "theme"], "Theme", "Auto keeps your terminal's own colours.").offering(themes.names()),
        Row::new(["ui", "think_ms"], "Computer's pause", "In milliseconds, so that its move can be seen.")
            .offering(PAUSES_MS),
        switch("animations", "Animations", "A short one for each move, and for a win."),
        switch("ascii", "ASCII only", "For fonts without blocks and box lines."),
        switch("mouse", "Mouse", "Turn it off to select text as usual."),
    ]
}

/// Each offers the values that the game's presets have.
fn rule_rows(kind: Kind) -> impl Iterator<Item = Row> {
    kind.settings().map(move |(key, Setting { label, about, stored })| {
        let label = format!("{}: {}", kind.short_title, label.to_lowercase());
        let in_preset = |preset: &Preset| Some(stored_value(stored, preset.variant.values().get(key)?));
        match stored {
            Stored::Switch { off, on } => Row::new([kind.name, key], label, about).switch(off, on),
            Stored::Choice(words) => Row::new([kind.name, key], label, about).offering(words.iter().copied()),
            _ => Row::new([kind.name, key], label, ABOUT_YOUR_OWN).offering(presets(kind).iter().filter_map(in_preset)),
        }
    })
}

pub(crate) struct SettingsScreen {
    rows: Vec<Row>,
    row: usize,
}

impl SettingsScreen {
    pub(crate) fn new(shared: &Shared) -> Self {
        let (games, settings) = (GAMES.iter().copied(), shared.settings.table());
        let rows =
            games.clone().flat_map(opponent_rows).chain(ui_rows(&shared.themes)).chain(games.flat_map(rule_rows));
        // The player's own value stays among the choices, so that going past it does not lose it.
        let with_own = |row: Row| {
            let own = settings[row.section][row.key].clone();
            row.offering([own])
        };
        Self { rows: rows.map(with_own).collect(), row: 0 }
    }

    fn change(&self, step: isize, shared: &Shared, ask: &mut Requests) {
        let row @ &Row { section, key, .. } = &self.rows[self.row];
        let Some(current) = row.current(&shared.settings.table()) else { return };
        let (value, _) = cycled(&row.choices, current, step);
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

    fn help(&self) -> Note {
        help_on("settings")
    }

    fn draw(&self, areas: [Rect; 2], buf: &mut Buffer, ui: &Ui, shared: &Shared) {
        draw::draw(self, areas, buf, ui, shared);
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
