//! Nim in words: its notation, its phrases, and how it looks to a beginner.

use serde_json::json;

use super::{Nim, Take};
use crate::{
    rules::{Explanation, NamedDrill, Playable, SeatedPlayer, Solved, Verb, heaps::typed_numbers},
    text::{Refusal, counted, joined, refuse},
};

impl Playable for Nim {
    type Picture = super::explain::Picture;

    const VERB: Verb = Verb::TAKE;
    const DRILLS: &[NamedDrill<Self>] = super::drills::ALL;

    fn verb(&self) -> Verb {
        if self.goal.is_some() { Verb { present: "add", past: "added", ongoing: "adding" } } else { Self::VERB }
    }

    fn appeal(&self, option: Take) -> i64 {
        let loses_at_once = self.misere && self.play(option).is_ok_and(|next| next.is_over());
        if loses_at_once { 0 } else { option.count as i64 }
    }

    fn pieces(&self) -> u64 {
        self.heaps.iter().fold(0, |total, &heap| total.saturating_add(heap))
    }

    fn remaining(&self) -> String {
        match self.goal {
            Some(_) => format!("Total {}", self.shown(self.pieces())),
            None => counted(self.pieces(), "token") + " left",
        }
    }

    fn rules(&self) -> String {
        if let Some(goal) = self.goal {
            let (amounts, result) = (self.takes().in_words(), if self.misere { "loses" } else { "wins" });
            return match self.takes().least() {
                1 => format!("Add {amounts}. Whoever reaches {goal} {result}."),
                _ => format!("Add {amounts}, never passing {goal}. Whoever moves last {result}."),
            };
        }
        let place = if self.heaps.len() > 1 { " from one heap" } else { "" };
        let goal = match (self.takes().least(), self.misere) {
            (1, false) => "Whoever takes the last wins",
            (1, true) => "Whoever takes the last loses",
            (_, false) => "Whoever cannot move loses",
            (_, true) => "Whoever cannot move wins",
        };
        format!("Take {}{place}. {goal}.", self.takes().in_words())
    }

    fn layout(&self) -> String {
        match self.heaps[..] {
            [left] if let Some(goal) = self.goal => format!("A race to {goal}, from {}", goal - left),
            [heap] => format!("One heap of {heap}"),
            _ => format!("Heaps of {}", joined(&self.heaps, ", ")),
        }
    }

    fn report(&self, _: &[SeatedPlayer; 2]) -> String {
        if self.heaps.len() == 1 {
            return self.remaining();
        }
        let heaps = (1..).zip(&self.heaps).map(|(heap, size)| format!("heap {heap} has {size}"));
        format!("{}: {}", self.remaining(), joined(heaps, ", "))
    }

    fn state(&self) -> serde_json::Value {
        json!({ "heaps": self.heaps, "take": self.takes(), "misere": self.misere, "race": self.goal })
    }

    fn question(&self) -> &'static str {
        if self.heaps.len() == 1 { "How many?" } else { "Which heap, and how many?" }
    }

    fn notation(&self, Take { heap, count }: Take) -> String {
        if self.heaps.len() > 1 { format!("{} {count}", heap + 1) } else { count.to_string() }
    }

    fn parse_move(&self, text: &str) -> Result<Take, Refusal> {
        let numbers = typed_numbers(text).unwrap_or_default();
        match (&numbers[..], self.heaps.len()) {
            (&[count], 1) => Ok(Take { heap: 0, count }),
            (&[0, _], 2..) => refuse!("there is no heap 0: heaps are counted from 1"),
            (&[heap @ (1..), count], _) => Ok(Take { heap: usize::try_from(heap - 1).unwrap_or(usize::MAX), count }),
            (_, 1) => refuse!("type how many to {}, like {}", self.verb().present, self.takes().least()),
            _ => refuse!("type a heap and how many to take from it, like 2 {}", self.takes().least()),
        }
    }

    fn describe(&self, Take { heap, count }: Take) -> String {
        if self.heaps.len() > 1 { format!("{count} from heap {}", heap + 1) } else { count.to_string() }
    }

    fn explain(&self) -> Explanation<Take, Self::Picture> {
        self.explain_by("")
    }

    fn explain_by(&self, idea: &str) -> Explanation<Take, Self::Picture> {
        super::explain::explain(self, idea)
    }
}
