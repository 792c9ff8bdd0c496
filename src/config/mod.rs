//! Typed settings and themes, read from TOML and edited in place.

mod document;
pub(crate) mod edit;
mod keys;
pub(crate) mod theme;

pub(crate) use document::Fault;
use serde::Serialize;

use crate::{
    games::{
        coins::{Coin, Money},
        nim::Takes,
    },
    play::{
        any::Kind,
        opponent::{Difficulty, Levels},
        round::{First, MatchSetup, Mode},
        variant::{Recipe, Variant},
    },
    text::Refusal,
};

pub(crate) const DEFAULTS: &str = include_str!("../../config.toml");

/// `Default` is only a blank to be filled: the real defaults are [`Settings::built_in`].
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub(crate) struct Settings {
    pub(crate) nim: NimSettings,
    pub(crate) coins: CoinSettings,
    pub(crate) levels: Levels,
    pub(crate) ui: UiSettings,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub(crate) struct NimSettings {
    difficulty: Difficulty,
    first: First,
    pub(crate) heaps: Vec<u64>,
    pub(crate) take: Takes,
    pub(crate) misere: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub(crate) struct CoinSettings {
    difficulty: Difficulty,
    first: First,
    #[serde(serialize_with = "as_money")]
    line: Vec<Coin>,
    shuffle: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub(crate) struct UiSettings {
    pub(crate) theme: String,
    pub(crate) think_ms: u64,
    pub(crate) animations: bool,
    pub(crate) ascii: bool,
    pub(crate) mouse: bool,
}

fn as_money<S: serde::Serializer>(line: &[Coin], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&Money::line(line))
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
        Self::default().with(DEFAULTS, &["auto"]).expect("the tests read the built-in settings")
    }

    /// These settings with a file's text laid over them, or every fault in that text.
    pub(crate) fn with(&self, text: &str, themes: &[&str]) -> Result<Self, Vec<Fault>> {
        keys::read(self.clone(), text, themes)
    }

    pub(crate) fn get(&self, section: &str, key: &str) -> Option<toml::Value> {
        toml::Table::try_from(self).ok()?.get(section)?.get(key).cloned()
    }

    pub(crate) fn variant(&self, kind: Kind) -> Result<Variant, Refusal> {
        Variant::try_from(match kind {
            Kind::Nim => {
                Recipe::Nim { heaps: self.nim.heaps.clone(), take: self.nim.take.clone(), misere: self.nim.misere }
            }
            Kind::Coins => Recipe::Coins { line: self.coins.line.clone(), shuffle: self.coins.shuffle },
        })
    }

    /// A game against the computer, as the settings would have it.
    pub(crate) fn setup(&self, kind: Kind) -> MatchSetup {
        let (difficulty, first) = match kind {
            Kind::Nim => (self.nim.difficulty, self.nim.first),
            Kind::Coins => (self.coins.difficulty, self.coins.first),
        };
        let variant = self.variant(kind).expect("settings that cannot be played are refused when they are read");
        MatchSetup { variant, mode: Mode::Solo, difficulty, first, stage: None }
    }
}

#[cfg(test)]
mod tests;
