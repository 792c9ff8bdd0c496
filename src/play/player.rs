//! A player's name. Each player has their own saved game, results and progress in the lessons.

use std::{fmt, str::FromStr};

use crate::text::{Refusal, joined, printable, refuse, stored_as_text};

const MAX_NAME_CHARS: usize = 64;
const DEFAULT_NAME: &str = "default";

/// A name that is safe to show. Names that differ only in letter case are the same player.
#[derive(Clone, Debug)]
pub(crate) struct Player(String);

impl Player {
    pub(crate) fn name(&self) -> &str {
        &self.0
    }

    /// The form of the name by which players are compared.
    pub(crate) fn identity(&self) -> String {
        self.0.to_lowercase()
    }

    /// This player, or `None` if it is the default player.
    pub(crate) fn named(&self) -> Option<&Self> {
        if *self == Self::default() { None } else { Some(self) }
    }
}

impl Default for Player {
    fn default() -> Self {
        Self(DEFAULT_NAME.into())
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
        let words = text.split(' ').filter(|word| !word.is_empty());
        let name = printable(&joined(words, " "));
        if name.trim().is_empty() || name.chars().count() > MAX_NAME_CHARS {
            refuse!("a name has from 1 to {MAX_NAME_CHARS} characters");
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
