//! Someone with a saved game, results and lessons of their own.

use std::{fmt, str::FromStr};

use crate::text::{Refusal, joined, printable, refuse, stored_as_text};

const LONGEST_NAME: usize = 64;
const DEFAULT: &str = "default";

/// A name that is safe to show. Letter case does not tell two players apart.
#[derive(Clone, Debug)]
pub(crate) struct Player(String);

impl Player {
    pub(crate) fn name(&self) -> &str {
        &self.0
    }

    pub(crate) fn identity(&self) -> String {
        self.0.to_lowercase()
    }

    /// `None` for the default player.
    pub(crate) fn named(&self) -> Option<&Self> {
        (*self != Self::default()).then_some(self)
    }
}

impl Default for Player {
    fn default() -> Self {
        Self(DEFAULT.into())
    }
}

impl PartialEq for Player {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl FromStr for Player {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let name = printable(&joined(text.split(' ').filter(|word| !word.is_empty()), " "));
        if name.trim().is_empty() || name.chars().count() > LONGEST_NAME {
            refuse!("a name has from 1 to {LONGEST_NAME} characters");
        }
        Ok(Self(name.trim().into()))
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.0)
    }
}

stored_as_text!(Player);
