//! The rows of the settings screen. Each stands for a key of the settings file, and offers a few values for it.

use toml::{Table, Value};

use crate::{
    config::{stored_value, theme::Themes},
    games::GAMES,
    play::{catalog::presets, opponent::Difficulty, round::First},
    rules::{Kind, Setting, Stored},
    text::{joined, printable},
};

const PAUSES_MS: [i64; 6] = [0, 200, 400, 700, 1000, 2000];

const ABOUT_STRENGTH: &str = "Easy is random; medium and hard are surer near the end; perfect never slips.";
const ABOUT_STARTING: &str = "This sets it for every game. Further down, each game has a row of its own.";
const ABOUT_YOUR_OWN: &str = "For one of your own, edit the settings file, or type it before a game.";

pub(super) struct Row {
    /// The heading of the group that the row is in.
    pub(super) group: &'static str,
    /// The sections that have the key. A row for every game has several.
    pub(super) sections: Vec<&'static str>,
    pub(super) key: &'static str,
    pub(super) label: &'static str,
    pub(super) about: &'static str,
    pub(super) choices: Vec<Choice>,
}

struct Group {
    heading: &'static str,
    sections: Vec<&'static str>,
}

/// A value for the settings file, and what the screen calls it.
#[derive(Clone, PartialEq)]
pub(super) struct Choice {
    pub(super) value: Value,
    pub(super) name: String,
}

impl Row {
    fn new(group: &Group, key: &'static str, label: &'static str, about: &'static str) -> Self {
        Self { group: group.heading, sections: group.sections.clone(), key, label, about, choices: Vec::new() }
    }

    /// Adds each value that is not a choice already. Numbers are put in order, and other values keep their order.
    fn offering(mut self, values: impl IntoIterator<Item = impl Into<Value>>) -> Self {
        for value in values {
            let value = value.into();
            if self.choices.iter().all(|choice| choice.value != value) {
                self.choices.push(Choice { name: name_of(&value), value });
            }
        }
        self.choices.sort_by_key(|choice| choice.value.as_integer());
        self
    }

    /// Offers true and false, under these names.
    fn switch(mut self, off: &str, on: &str) -> Self {
        self.choices =
            vec![Choice { value: true.into(), name: on.into() }, Choice { value: false.into(), name: off.into() }];
        self
    }

    /// The choice that is in force in the first of the row's sections.
    pub(super) fn current(&self, settings: &Table) -> Option<&Choice> {
        self.choices.iter().find(|choice| choice.value == settings[self.sections[0]][self.key])
    }

    /// What the row shows as its value.
    pub(super) fn shown(&self, settings: &Table) -> String {
        let Some(current) = self.current(settings) else { return String::new() };
        let is_alike_in_all = self.sections.iter().all(|&section| settings[section][self.key] == current.value);
        if is_alike_in_all { current.name.clone() } else { "differs by game".into() }
    }
}

fn name_of(value: &Value) -> String {
    match value {
        Value::String(text) => printable(text),
        Value::Array(items) => joined(items, ","),
        other => other.to_string(),
    }
}

pub(super) fn all_rows(settings: &Table, themes: &Themes) -> Vec<Row> {
    let every_game = Group { heading: "Every game", sections: GAMES.iter().map(|kind| kind.name).collect() };
    let mut rows = Vec::from(opponent_rows(&every_game, ABOUT_STARTING));
    rows.extend(ui_rows(themes));
    for &kind in GAMES {
        let group = Group { heading: kind.title, sections: vec![kind.name] };
        rows.extend(opponent_rows(&group, kind.about_starting));
        rows.extend(kind.settings().map(|(key, setting)| rule_row(&group, kind, key, setting)));
    }
    // The player's own value stays among the choices, so that going past it does not lose it.
    let with_own_value = |row: Row| {
        let own_value = settings[row.sections[0]][row.key].clone();
        row.offering([own_value])
    };
    rows.into_iter().map(with_own_value).collect()
}

fn opponent_rows(group: &Group, about_starting: &'static str) -> [Row; 2] {
    let difficulties = Difficulty::ALL.iter().map(|difficulty| difficulty.word());
    let starters = First::ALL.iter().map(|first| first.word());
    [
        Row::new(group, "difficulty", "Difficulty", ABOUT_STRENGTH).offering(difficulties),
        Row::new(group, "first", "Who starts", about_starting).offering(starters),
    ]
}

fn ui_rows(themes: &Themes) -> [Row; 5] {
    let group = Group { heading: "Screen", sections: vec!["ui"] };
    let row = |key, label, about| Row::new(&group, key, label, about);
    [
        row("theme", "Theme", "Auto keeps your terminal's own colours.").offering(themes.names()),
        row("think_ms", "Computer's pause", "In milliseconds, so that its move can be seen.").offering(PAUSES_MS),
        row("animations", "Animations", "A short one for each move, and for a win.").switch("off", "on"),
        row("ascii", "ASCII only", "For fonts without blocks and box lines.").switch("off", "on"),
        row("mouse", "Mouse", "Turn it off to select text as usual.").switch("off", "on"),
    ]
}

/// The row for one of a game's own parameters.
fn rule_row(group: &Group, kind: Kind, key: &'static str, Setting { label, about, stored }: Setting) -> Row {
    match stored {
        Stored::Switch { off, on } => Row::new(group, key, label, about).switch(off, on),
        Stored::Choice(words) => Row::new(group, key, label, about).offering(words.iter().copied()),
        _ => Row::new(group, key, label, ABOUT_YOUR_OWN).offering(values_in_presets(kind, key, stored)),
    }
}

/// Nothing can be typed on this screen, so a parameter that is usually typed offers its values in the game's presets.
fn values_in_presets(kind: Kind, key: &str, stored: Stored) -> Vec<Value> {
    let mut values = Vec::new();
    for preset in presets(kind) {
        if let Some(text) = preset.variant.values().get(key) {
            values.push(stored_value(stored, text));
        }
    }
    values
}
