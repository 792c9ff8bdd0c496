//! Typed settings and themes, read from TOML and edited in place.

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
        opponent::{Difficulty, Levels},
        round::{First, MatchSetup, Mode},
    },
    rules::{Kind, Stored, Values, Variant},
    ui::keymap::Keymap,
};

pub(crate) const DEFAULTS: &str = include_str!("../../config.toml");

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Settings {
    /// A game against the computer, for each of [`GAMES`].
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

/// One key of one section, with a new value.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Assignment {
    pub(crate) section: &'static str,
    pub(crate) key: &'static str,
    pub(crate) value: toml::Value,
}

impl Settings {
    pub(crate) fn built_in() -> Self {
        let blank = |&kind: &Kind| MatchSetup {
            variant: Variant::from_values(kind, Values::defaults(kind.parameters))
                .expect("the tests play every default"),
            mode: Mode::Solo,
            difficulty: Difficulty::default(),
            first: First::default(),
            names: Default::default(),
            stage: None,
        };
        let blank = Self {
            games: GAMES.iter().map(blank).collect(),
            levels: Levels::default(),
            ui: UiSettings::default(),
            keys: Keymap::default(),
        };
        blank.with(DEFAULTS, &["auto"]).expect("the tests read the built-in settings")
    }

    /// These settings with a file's text laid over them, or every fault in that text.
    pub(crate) fn with(&self, text: &str, themes: &[&str]) -> Result<Self, Vec<Fault>> {
        schema::read(self.clone(), text, themes)
    }

    /// Every key, with its value.
    pub(crate) fn table(&self) -> toml::Table {
        toml::Table::try_from(self).expect("the tests write the settings out")
    }

    pub(crate) fn setup(&self, kind: Kind) -> MatchSetup {
        self.games[kind.index()].clone()
    }
}

/// A parameter's text as the settings file holds it.
pub(crate) fn stored_value(stored: Stored, text: &str) -> toml::Value {
    match stored {
        Stored::Text | Stored::Choice(_) => text.into(),
        Stored::Numbers if text.contains(char::is_alphabetic) => text.into(),
        Stored::Number => text.parse::<i64>().map_or(text.into(), Into::into),
        Stored::Numbers => text.split(',').filter_map(|number| number.parse::<i64>().ok()).collect::<Vec<_>>().into(),
        Stored::Switch { .. } => (text == "true").into(),
    }
}

impl Serialize for Settings {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut sections = Map::new();
        for MatchSetup { variant, difficulty, first, .. } in &self.games {
            let (mut section, values) = (json!({ "difficulty": difficulty, "first": first }), variant.values());
            for (name, setting) in variant.kind().settings() {
                section[name] = json!(stored_value(setting.stored, values.get(name).unwrap_or_default()));
            }
            sections.insert(variant.kind().to_string(), section);
        }
        sections.extend([("levels".into(), json!(self.levels)), ("ui".into(), json!(self.ui))]);
        sections.insert(keymap::SECTION.into(), keymap::written(&self.keys));
        sections.serialize(serializer)
    }
}

#[cfg(test)]
pub(crate) mod tests;
