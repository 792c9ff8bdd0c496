//! Fibonacci Nim in words: its notation, its phrases and its reasons.

use serde_json::json;

use super::position::{Heap, groups};
use crate::{
    rules::{Entry, Explanation, NamedDrill, Playable, SeatedPlayer, Sheet},
    text::joined,
};

/// The Fibonacci groups of a heap, written as a sum: `13 + 5 + 2`.
pub(super) fn sum_of_groups(tokens: u64) -> String {
    joined(groups(tokens).iter().rev(), " + ")
}

/// The reasons for a learner who has not yet met the Fibonacci groups.
fn reasons_without_groups(heap: &Heap, advice: Option<u64>) -> Vec<String> {
    match advice {
        Some(count) => vec![
            format!("Take {count} to leave {}.", heap.tokens - count),
            format!("Your opponent can then take at most {}, and you can beat every such move.", 2 * count),
        ],
        None => vec![
            format!("The heap has {}, and this move can take at most {}.", heap.tokens, heap.cap),
            "Every such move can be beaten.".into(),
        ],
    }
}

impl Playable for Heap {
    /// The coach always draws the Fibonacci groups, so its picture needs no data.
    type Picture = ();

    const ENTRY: &Entry = &super::ENTRY;
    const DRILLS: &[NamedDrill<Self>] = super::drills::ALL;

    fn notebook(&self) -> Vec<Sheet> {
        vec![super::drills::sheet(self)]
    }

    fn boxes_in_notebook(&self) -> Vec<Vec<String>> {
        vec![super::drills::boxes(self)]
    }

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

    fn explain(&self, lesson: Option<&str>) -> Explanation<u64> {
        let explanation =
            |advice, reasons, idea| Explanation { advice, reasons, theory: Vec::new(), idea, picture: () };
        if self.tokens > 0 && self.cap >= self.tokens {
            return explanation(
                Some(self.tokens),
                vec!["You are allowed to take all the tokens, so take them and win.".into()],
                "the-cap",
            );
        }

        let advice = self.winning_moves().next();
        if lesson == Some("the-cap") {
            return explanation(advice, reasons_without_groups(self, advice), "smallest-group");
        }
        let groups = groups(self.tokens);
        let split = if groups.len() > 1 {
            format!("Split into Fibonacci numbers, {} makes groups of {}.", self.tokens, sum_of_groups(self.tokens))
        } else {
            format!("{} is a Fibonacci number, so it makes just one group.", self.tokens)
        };
        let reasons = match groups[..] {
            [] => Vec::new(),
            [smallest, next, ..] if advice.is_some() => {
                vec![
                    split,
                    format!("Take the group of {smallest}. Then your opponent cannot take the whole group of {next}."),
                ]
            }
            _ => vec![split, format!("This move can take at most {}, which is less than any whole group.", self.cap)],
        };
        explanation(advice, reasons, "smallest-group")
    }
}
