//! The rules that say which digit may follow which.

use crate::text::words;

words! {
    /// Which way the digits may go.
    pub enum Rule {
        /// Up or down by one at each digit: 121, 456.
        Step = "step",
        /// Up by one at each digit: 456.
        Up = "up",
        /// Down by one at each digit: 654.
        Down = "down",
        /// Up throughout, or down throughout.
        Straight = "straight",
    }
}

impl Rule {
    pub(crate) fn meaning(self) -> &'static str {
        match self {
            Self::Step => "neighbouring digits differ by one",
            Self::Up => "each digit is one more than the last",
            Self::Down => "each digit is one less than the last",
            Self::Straight => "the digits go all up or all down, by one",
        }
    }

    /// Returns the rule for the digits that follow `prefix`. Two digits fix the direction of a straight number.
    pub(super) fn after(self, prefix: &[u8]) -> Self {
        match (self, prefix) {
            (Self::Straight, [first, second, ..]) if second > first => Self::Up,
            (Self::Straight, [_, _, ..]) => Self::Down,
            _ => self,
        }
    }
}
