//! The settings and themes: reading them from TOML text, and editing that text. The files themselves belong to `store`.

mod document;
pub(crate) mod edit;
mod keymap;
mod schema;
pub(crate) mod theme;

pub(crate) use document::Fault;
use serde::Serialize;
use serde_json::{Map, json};

use crate::{
    games::GAMES,
    play::{
        fresh::Fresh,
        opponent::{Difficulty, Levels},
        round::{First, MatchSetup, Mode},
    },
    rules::{Kind, Stored, Values, Variant},
    ui::keymap::Keymap,
};

/// The text of the default settings, with its comments.
pub(crate) const DEFAULTS: &str = include_str!("../../config.toml");

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Settings {
    /// How a game against the computer is set up, for each of [`GAMES`] in order.
    games: Vec<MatchSetup>,
    pub(crate) levels: Levels,
    pub(crate) ui: UiSettings,
    pub(crate) keys: Keymap,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub(crate) struct UiSettings {
    pub(crate) theme: String,
    pub(crate) think_ms: u64,
    pub(crate) animations: bool,
    pub(crate) ascii: bool,
    pub(crate) mouse: bool,
}

/// A new value for one key of one section.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Assignment {
    pub(crate) section: &'static str,
    pub(crate) key: &'static str,
    pub(crate) value: toml::Value,
}

impl Settings {
    /// The settings that [`DEFAULTS`] gives.
    pub(crate) fn built_in() -> Self {
        let blank = Self {
            games: GAMES.iter().copied().map(blank_setup).collect(),
            levels: Levels::default(),
            ui: UiSettings::default(),
            keys: Keymap::default(),
        };
        blank.with(DEFAULTS, &["auto"]).expect("the tests read the built-in settings")
    }

    /// Returns these settings as overridden by a file's text, or else the faults in that text.
    /// `themes` are the names that `ui.theme` may have.
    pub(crate) fn with(&self, text: &str, themes: &[&str]) -> Result<Self, Vec<Fault>> {
        schema::read(self.clone(), text, themes)
    }

    /// Every key with its value, as a TOML table.
    pub(crate) fn table(&self) -> toml::Table {
        toml::Table::try_from(self).expect("the tests write the settings out")
    }

    pub(crate) fn setup(&self, kind: Kind) -> MatchSetup {
        self.games[kind.index()].clone()
    }
}

fn blank_setup(kind: Kind) -> MatchSetup {
    let values = Values::defaults(kind.parameters);
    MatchSetup {
        variant: Variant::from_values(kind, values).expect("the tests play every default"),
        fresh: Fresh::Never,
        mode: Mode::Solo,
        difficulty: Difficulty::default(),
        first: First::default(),
        names: [None, None],
        stage: None,
    }
}

/// Converts the text of a game's parameter to the TOML value that the settings file holds for it.
pub(crate) fn stored_value(stored: Stored, text: &str) -> toml::Value {
    match stored {
        Stored::Text | Stored::Rule | Stored::Choice(_) | Stored::Tables(_) => text.into(),
        Stored::Number => match text.parse::<i64>() {
            Ok(number) => number.into(),
            Err(_) => text.into(),
        },
        // A list that is given in words cannot be an array of numbers.
        Stored::Numbers if text.contains(char::is_alphabetic) => text.into(),
        Stored::Numbers => {
            let numbers: Vec<i64> = text.split(',').filter_map(|number| number.parse().ok()).collect();
            numbers.into()
        }
        Stored::Switch { .. } => (text == "true").into(),
    }
}

/// The settings are serialized in the shape of the settings file.
impl Serialize for Settings {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut sections = Map::new();
        for setup in &self.games {
            sections.insert(setup.variant.kind().to_string(), game_section(setup));
        }
        sections.insert("levels".into(), json!(self.levels));
        sections.insert("ui".into(), json!(self.ui));
        sections.insert(keymap::SECTION.into(), keymap::to_json(&self.keys));
        sections.serialize(serializer)
    }
}

fn game_section(setup: &MatchSetup) -> serde_json::Value {
    let mut section = json!({ "difficulty": setup.difficulty, "first": setup.first });
    let values = setup.variant.values();
    for (name, setting) in setup.variant.kind().settings() {
        let text = values.get(name).unwrap_or_default();
        section[name] = json!(stored_value(setting.stored, text));
    }
    section
}

#[cfg(test)]
pub(crate) mod tests;
