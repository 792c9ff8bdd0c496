//! A rule that a player has invented, and has kept under a name.

use serde::{Deserialize, Serialize};

use crate::rules::{Values, Variant};

/// These are kept as text, so that reading a player's results never has to solve a game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct KeptRule {
    pub(crate) rule: String,
    pub(crate) start: String,
}

impl KeptRule {
    /// The variant must be of a game that has a workshop.
    pub(crate) fn of(variant: &Variant) -> Self {
        let flags = variant.flags();
        let text_of = |name| flags.get(name).unwrap_or_default().to_owned();
        Self { rule: text_of("rule"), start: text_of("start") }
    }

    pub(crate) fn values(&self) -> Values {
        Values::default().with("rule", &self.rule).with("start", &self.start)
    }
}
