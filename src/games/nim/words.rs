//! Nim in words: its notation, its phrases, and how it looks to a beginner.

use serde_json::json;

use super::{
    drills,
    explain::{self, Picture},
    position::{Nim, Take},
};
use crate::{
    rules::{Entry, Explanation, NamedDrill, Playable, SeatedPlayer, Sheet, Solved, Verb, heaps::typed_numbers},
    text::{Refusal, counted, joined, refuse},
};

impl Nim {
    /// In a race a move adds to the total. In any other game it takes tokens.
    pub(super) fn take_or_add(&self) -> &'static Verb {
        match &Self::phrases().other_verb {
            Some(add) if self.race_to.is_some() => add,
            _ => &Self::phrases().verb,
        }
    }
}

impl Playable for Nim {
    type Picture = Picture;

    const ENTRY: &Entry = &super::ENTRY;
    const DRILLS: &[NamedDrill<Self>] = drills::ALL;

    fn notebook(&self) -> Vec<Sheet> {
        vec![drills::sheet(self)]
    }

    fn boxes_in_notebook(&self) -> Vec<Vec<String>> {
        vec![drills::boxes(self)]
    }

    fn verb(&self, _: Take) -> &'static Verb {
        self.take_or_add()
    }

    /// A beginner takes as many as possible, but sees a move that loses at once.
    fn appeal(&self, option: Take) -> i64 {
        let loses_at_once = self.misere && self.play(option).is_ok_and(|next| next.is_over());
        if loses_at_once { 0 } else { option.count as i64 }
    }

    fn pieces(&self) -> u64 {
        self.heaps.iter().fold(0, |total, &heap| total.saturating_add(heap))
    }

    fn remaining(&self) -> String {
        match self.race_to {
            Some(_) => format!("Total {}", self.number_shown(self.pieces())),
            None => counted(self.pieces(), "token") + " left",
        }
    }

    fn how_to_move(&self) -> String {
        let amounts = self.takes().in_words();
        match self.race_to {
            Some(_) if self.takes().least() == 1 => format!("Add {amounts}."),
            Some(finish) => format!("Add {amounts}, never passing {finish}."),
            None if self.heaps.len() > 1 => format!("Take {amounts} from one heap."),
            None => format!("Take {amounts}."),
        }
    }

    fn goal(&self) -> String {
        let can_always_finish = self.takes().least() == 1;
        let result = if self.misere { "loses" } else { "wins" };
        match self.race_to {
            Some(finish) if can_always_finish => format!("Whoever reaches {finish} {result}."),
            Some(_) => format!("Whoever moves last {result}."),
            None if can_always_finish => format!("Whoever takes the last {result}."),
            None if self.misere => "Whoever cannot move wins.".into(),
            None => "Whoever cannot move loses.".into(),
        }
    }

    fn layout(&self) -> String {
        match self.heaps[..] {
            [left] if let Some(finish) = self.race_to => format!("A race to {finish}, from {}", finish - left),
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
        json!({ "heaps": self.heaps, "take": self.takes(), "misere": self.misere, "race": self.race_to })
    }

    fn question(&self) -> &'static str {
        if self.heaps.len() == 1 { &Self::phrases().question } else { "Which heap, and how many?" }
    }

    fn notation(&self, Take { heap, count }: Take) -> String {
        if self.heaps.len() > 1 { format!("{} {count}", heap + 1) } else { count.to_string() }
    }

    fn parse_move(&self, text: &str) -> Result<Take, Refusal> {
        let numbers = typed_numbers(text).unwrap_or_default();
        let least = self.takes().least();
        match numbers[..] {
            [count] if self.heaps.len() == 1 => Ok(Take { heap: 0, count }),
            [0, _] if self.heaps.len() > 1 => refuse!("there is no heap 0: heaps are counted from 1"),
            [heap_number, count] if heap_number > 0 => {
                let heap = usize::try_from(heap_number - 1).unwrap_or(usize::MAX);
                Ok(Take { heap, count })
            }
            _ if self.heaps.len() == 1 => refuse!("type how many to {}, like {least}", self.take_or_add().present),
            _ => refuse!("type a heap and how many to take from it, like 2 {least}"),
        }
    }

    fn describe(&self, Take { heap, count }: Take) -> String {
        if self.heaps.len() > 1 { format!("{count} from heap {}", heap + 1) } else { count.to_string() }
    }

    fn explain(&self, lesson: Option<&str>) -> Explanation<Take, Self::Picture> {
        explain::explain(self, lesson.unwrap_or_default())
    }
}
