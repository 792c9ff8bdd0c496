//! Fibonacci Nim in words: its notation, its phrases and its reasons.

use serde_json::json;

use super::position::{Heap, groups};
use crate::{
    rules::{Entry, Explanation, NamedDrill, Playable, SeatedPlayer},
    text::joined,
};

/// The Fibonacci groups of a heap, written as a sum: `13 + 5 + 2`.
pub(super) fn sum_of_groups(tokens: u64) -> String {
    joined(groups(tokens).iter().rev(), " + ")
}

impl Playable for Heap {
    /// The coach always draws the Fibonacci groups, so its picture needs no data.
    type Picture = ();

    const ENTRY: &Entry = &super::ENTRY;
    const DRILLS: &[NamedDrill<Self>] = super::drills::ALL;

    /// A beginner likes to take a lot, but soon learns not to let the opponent take all the rest.
    fn appeal(&self, count: u64) -> i64 {
        let leaves_the_rest_in_reach = count < self.tokens && 3 * count >= self.tokens;
        if leaves_the_rest_in_reach { 0 } else { count as i64 }
    }

    fn pieces(&self) -> u64 {
        self.tokens
    }

    fn layout(&self) -> String {
        format!("One heap of {}, of which this move may take up to {}", self.tokens, self.most_to_take())
    }

    fn report(&self, _: &[SeatedPlayer; 2]) -> String {
        if self.tokens == 0 {
            self.remaining()
        } else {
            format!("{}, and the cap is {}", self.remaining(), self.most_to_take())
        }
    }

    fn state(&self) -> serde_json::Value {
        json!({ "heap": self.tokens, "cap": self.most_to_take() })
    }

    fn describe(&self, count: u64) -> String {
        count.to_string()
    }

    fn explain(&self, _: Option<&str>) -> Explanation<u64> {
        let explanation =
            |advice, reasons, idea| Explanation { advice, reasons, theory: Vec::new(), idea, picture: () };
        if self.tokens > 0 && self.cap >= self.tokens {
            return explanation(Some(self.tokens), vec!["All that are left are within the cap.".into()], "the-cap");
        }

        let advice = self.winning_moves().next();
        let groups = groups(self.tokens);
        let split = if groups.len() > 1 {
            format!("In Fibonacci groups, {} is {}.", self.tokens, sum_of_groups(self.tokens))
        } else {
            format!("{} is a single Fibonacci group.", self.tokens)
        };
        let reasons = match groups[..] {
            [] => Vec::new(),
            [smallest, next, ..] if advice.is_some() => {
                vec![split, format!("Take the {smallest}: then they cannot reach all of the {next}.")]
            }
            [smallest, ..] => vec![split, format!("The cap is below {smallest}, so no move can take a whole group.")],
        };
        explanation(advice, reasons, "smallest-group")
    }
}
