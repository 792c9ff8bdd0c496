//! Fibonacci Nim in words: its notation, its phrases and its reasons.

use serde_json::json;

use super::position::{Heap, groups};
use crate::{
    rules::{Entry, Explanation, NamedDrill, Playable, SeatedPlayer},
    text::joined,
};

/// `13 + 5 + 2`.
pub(super) fn sum_of_groups(tokens: u64) -> String {
    joined(groups(tokens).iter().rev(), " + ")
}

impl Playable for Heap {
    /// It is always the groups.
    type Picture = ();

    const ENTRY: &Entry = &super::ENTRY;
    const DRILLS: &[NamedDrill<Self>] = super::drills::ALL;

    /// A beginner grabs, but soon learns not to leave the rest within reach.
    fn appeal(&self, count: u64) -> i64 {
        if count < self.tokens && 3 * count >= self.tokens { 0 } else { count as i64 }
    }

    fn pieces(&self) -> u64 {
        self.tokens
    }

    fn layout(&self) -> String {
        format!("One heap of {}, of which this move may take up to {}", self.tokens, self.most())
    }

    fn report(&self, _: &[SeatedPlayer; 2]) -> String {
        if self.tokens == 0 {
            self.remaining()
        } else {
            format!("{}, and the cap is {}", self.remaining(), self.most())
        }
    }

    fn state(&self) -> serde_json::Value {
        json!({ "heap": self.tokens, "cap": self.most() })
    }

    fn describe(&self, count: u64) -> String {
        count.to_string()
    }

    fn explain(&self, _: Option<&str>) -> Explanation<u64> {
        let (groups, takes_all) = (groups(self.tokens), self.cap >= self.tokens && self.tokens > 0);
        let advice = if takes_all { Some(self.tokens) } else { self.winning_moves().next() };
        let made = match groups.len() {
            ..=1 => format!("{} is a single Fibonacci group.", self.tokens),
            _ => format!("In Fibonacci groups, {} is {}.", self.tokens, sum_of_groups(self.tokens)),
        };
        let reasons = match (advice, &groups[..]) {
            _ if takes_all => vec!["All that are left are within the cap.".into()],
            (Some(_), [smallest, next, ..]) => {
                vec![made, format!("Take the {smallest}: then they cannot reach all of the {next}.")]
            }
            (_, [smallest, ..]) => {
                vec![made, format!("The cap is below {smallest}, so no move can take a whole group.")]
            }
            _ => Vec::new(),
        };
        let theory = Vec::new();
        Explanation { advice, reasons, theory, idea: if takes_all { "the-cap" } else { "smallest-group" }, picture: () }
    }
}
