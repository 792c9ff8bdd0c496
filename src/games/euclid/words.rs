//! Euclid's game in words: its notation, its phrases and its reasons.

use serde_json::json;

use super::position::Rectangle;
use crate::{
    rules::{Entry, Explanation, Impartial, NamedDrill, Playable, SeatedPlayer, Sheet},
    text::counted,
};

impl Playable for Rectangle {
    /// The coach always draws the squares that are still to be cut, so its picture needs no data.
    type Picture = ();

    const ENTRY: &Entry = &super::ENTRY;
    const DRILLS: &[NamedDrill<Self>] = super::drills::ALL;

    fn notebook(&self) -> Vec<Sheet> {
        vec![super::drills::sheet(self)]
    }

    fn boxes_in_notebook(&self) -> Vec<Vec<String>> {
        vec![vec![super::drills::name_of(self)]]
    }

    /// A beginner soon sees that only two moves matter, so cutting all and cutting all but one are equally tempting.
    fn appeal(&self, count: u64) -> i64 {
        count.min(self.squares_that_fit().saturating_sub(1)) as i64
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

    /// The first lesson teaches only that a move must not leave an exact fit.
    fn suits_lesson(&self, lesson: &str) -> bool {
        if lesson != "last-square" {
            return true;
        }
        let mut after_each_cut = self.moves().filter_map(|count| self.play(count).ok());
        after_each_cut.all(|next| next.runs().len() == 1 || !next.mover_wins())
    }

    fn explain(&self, _: Option<&str>) -> Explanation<u64> {
        let advice = self.winning_move();
        let forced_moves = self.forced_moves();
        let (idea, reasons) = match advice {
            Some(_) if self.runs().len() == 1 => {
                ("last-square", vec!["The squares fit exactly, so you can cut them all and win.".into()])
            }
            Some(count) if forced_moves == 0 => {
                let how_many = if count == self.squares_that_fit() { "all that fit" } else { "all but one" };
                let plan = format!("Cut {count}, which is {how_many}. Then you get the next choice too.");
                ("the-choice", vec!["A player who can choose how many squares to cut can always win.".into(), plan])
            }
            _ => {
                let wait = match forced_moves {
                    1 => "Only one square fits, so there is no choice on this move.".into(),
                    _ => format!("For the next {forced_moves} moves only one square fits, so there is no choice."),
                };
                let chooser = if advice.is_some() { "whoever moves now" } else { "the other player" };
                ("golden-rectangle", vec![wait, format!("That puts {chooser} in charge, and they can win.")])
            }
        };
        let ratio = self.long as f64 / self.short.max(1) as f64;
        let theory = vec![format!("Here the long side is {ratio:.3} times the short side.")];
        Explanation { advice, reasons, theory, idea, picture: () }
    }
}
