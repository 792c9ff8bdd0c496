//! The rows of the settings screen. Each stands for one key of the settings file, and offers a few values for it.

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
const ABOUT_YOUR_OWN: &str = "For one of your own, edit the settings file, or type it before a game.";

pub(super) struct Row {
    pub(super) section: &'static str,
    pub(super) key: &'static str,
    pub(super) label: String,
    pub(super) about: &'static str,
    pub(super) choices: Vec<Choice>,
}

/// A value for the settings file, and what the screen calls it.
#[derive(Clone, PartialEq)]
pub(super) struct Choice {
    pub(super) value: Value,
    pub(super) name: String,
}

impl Row {
    fn new(section: &'static str, key: &'static str, label: impl Into<String>, about: &'static str) -> Self {
        Self { section, key, label: label.into(), about, choices: Vec::new() }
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

    /// The choice that is in force.
    pub(super) fn current(&self, settings: &Table) -> Option<&Choice> {
        self.choices.iter().find(|choice| choice.value == settings[self.section][self.key])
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
    let mut rows = Vec::new();
    for &kind in GAMES {
        rows.extend(opponent_rows(kind));
    }
    rows.extend(ui_rows(themes));
    for &kind in GAMES {
        rows.extend(kind.settings().map(|(key, setting)| rule_row(kind, key, setting)));
    }
    // The player's own value stays among the choices, so that going past it does not lose it.
    let with_own_value = |row: Row| {
        let own_value = settings[row.section][row.key].clone();
        row.offering([own_value])
    };
    rows.into_iter().map(with_own_value).collect()
}

fn opponent_rows(kind: Kind) -> [Row; 2] {
    let title = kind.short_title;
    let difficulties = Difficulty::ALL.iter().map(|difficulty| difficulty.word());
    let starters = First::ALL.iter().map(|first| first.word());
    [
        Row::new(kind.name, "difficulty", format!("{title} difficulty"), ABOUT_STRENGTH).offering(difficulties),
        Row::new(kind.name, "first", format!("{title}: who starts"), kind.about_starting).offering(starters),
    ]
}

fn ui_rows(themes: &Themes) -> [Row; 5] {
    let row = |key, label, about| Row::new("ui", key, label, about);
    [
        row("theme", "Theme", "Auto keeps your terminal's own colours.").offering(themes.names()),
        row("think_ms", "Computer's pause", "In milliseconds, so that its move can be seen.").offering(PAUSES_MS),
        row("animations", "Animations", "A short one for each move, and for a win.").switch("off", "on"),
        row("ascii", "ASCII only", "For fonts without blocks and box lines.").switch("off", "on"),
        row("mouse", "Mouse", "Turn it off to select text as usual.").switch("off", "on"),
    ]
}

/// The row for one of a game's own parameters.
fn rule_row(kind: Kind, key: &'static str, Setting { label, about, stored }: Setting) -> Row {
    let label = format!("{}: {}", kind.short_title, label.to_lowercase());
    match stored {
        Stored::Switch { off, on } => Row::new(kind.name, key, label, about).switch(off, on),
        Stored::Choice(words) => Row::new(kind.name, key, label, about).offering(words.iter().copied()),
        _ => Row::new(kind.name, key, label, ABOUT_YOUR_OWN).offering(values_in_presets(kind, key, stored)),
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
