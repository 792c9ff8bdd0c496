//! Euclid's game in words: its notation, its phrases and its reasons.

use serde_json::json;

use super::position::Rectangle;
use crate::{
    rules::{Entry, Explanation, NamedDrill, Playable, SeatedPlayer},
    text::counted,
};

/// How many moves are forced before someone has a choice, or can finish.
pub(super) fn forced_moves(rectangle: &Rectangle) -> usize {
    let runs = rectangle.runs();
    runs.iter().take(runs.len().saturating_sub(1)).take_while(|run| run.count == 1).count()
}

impl Playable for Rectangle {
    /// It is always the squares to come.
    type Picture = ();

    const ENTRY: &Entry = &super::ENTRY;
    const DRILLS: &[NamedDrill<Self>] = super::drills::ALL;

    /// A beginner soon sees that only all, or all but one, is worth a thought.
    fn appeal(&self, count: u64) -> i64 {
        count.min(self.most().saturating_sub(1)) as i64
    }

    fn pieces(&self) -> u64 {
        self.runs().iter().map(|run| run.count).sum()
    }

    fn layout(&self) -> String {
        format!("A rectangle of {} by {}", self.long, self.short)
    }

    fn report(&self, _: &[SeatedPlayer; 2]) -> String {
        format!("{}: the numbers are {} and {}", self.remaining(), self.long, self.short)
    }

    fn state(&self) -> serde_json::Value {
        json!({ "pair": [self.long, self.short] })
    }

    fn describe(&self, count: u64) -> String {
        format!("{} of side {}", counted(count, "square"), self.short)
    }

    fn explain(&self, _: Option<&str>) -> Explanation<u64> {
        let (advice, forced) = (self.winning_move(), forced_moves(self));
        let (idea, reasons) = match advice {
            Some(_) if self.runs().len() == 1 => {
                ("last-square", vec!["The squares fit exactly, so all can be cut at once.".into()])
            }
            Some(count) if forced == 0 => {
                let how = if count == self.most() { "all that fit" } else { "all but one" };
                let plan = format!("Cut {count}, which is {how}, and the next choice is yours too.");
                ("the-choice", vec!["Whoever has a choice can keep it to the end.".into(), plan])
            }
            _ => {
                let wait = format!("There is no choice for {}.", counted(forced, "move"));
                let whose = if advice.is_some() { "the player to move" } else { "the other player" };
                ("golden-rectangle", vec![wait, format!("The first choice falls to {whose}, who can keep it.")])
            }
        };
        let theory = vec![format!("Here the ratio is {:.3}.", self.long as f64 / self.short.max(1) as f64)];
        Explanation { advice, reasons, theory, idea, picture: () }
    }
}
