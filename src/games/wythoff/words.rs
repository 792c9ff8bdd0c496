//! Corner the Queen in words: its notation, its phrases, and how it looks to a beginner.

use serde_json::json;

use super::{
    explain::Picture,
    position::{CORNER, Direction, Queen, Slide, Square},
};
use crate::{
    rules::{Entry, Explanation, NamedDrill, Playable, SeatedPlayer, Sheet, heaps::typed_numbers},
    text::{Refusal, counted, joined},
};

/// Names a square by its row and then its column, like `4,7`.
pub(super) fn square_name([row, column]: Square) -> String {
    format!("{row},{column}")
}

impl Playable for Queen {
    type Picture = Picture;

    const ENTRY: &Entry = &super::ENTRY;
    const DRILLS: &[NamedDrill<Self>] = super::drills::ALL;

    fn notebook(&self) -> Vec<Sheet> {
        vec![super::drills::sheet(self)]
    }

    fn boxes_in_notebook(&self) -> Vec<Vec<String>> {
        vec![vec![Sheet::square_name(self.square)]]
    }

    /// A beginner hurries toward the corner, but soon learns not to stop one move away from it.
    fn appeal(&self, slide: Slide) -> i64 {
        let gives_away_the_corner = self.after(slide).slide_to(CORNER).is_some();
        if gives_away_the_corner {
            return 0;
        }
        let [from_row, from_column] = slide.taken();
        (from_row + from_column) as i64
    }

    fn pieces(&self) -> u64 {
        self.both_heaps()
    }

    fn layout(&self) -> String {
        format!("The queen is on {}", square_name(self.square))
    }

    fn remaining(&self) -> String {
        format!("the queen on {}", square_name(self.square))
    }

    /// A move is typed as what it takes from two heaps, so the dialogue speaks of those.
    fn report(&self, _: &[SeatedPlayer; 2]) -> String {
        let [row, column] = self.square;
        let tokens = counted(self.pieces(), "token");
        format!("{tokens} left: heap 1 (her row) has {row}, heap 2 (her column) has {column}")
    }

    fn state(&self) -> serde_json::Value {
        json!({ "heaps": self.square })
    }

    fn notation(&self, slide: Slide) -> String {
        joined(slide.taken(), " ")
    }

    fn parse_move(&self, text: &str) -> Result<Slide, Refusal> {
        let Some(&[from_row, from_column]) = typed_numbers(text).as_deref() else {
            return Err(Self::phrases().not_a_move());
        };
        Slide::taking([from_row, from_column])
            .ok_or_else(|| Refusal::new("take from one heap, or the same from both, like 3 0, 0 2 or 4 4"))
    }

    fn describe(&self, slide: Slide) -> String {
        let direction = match slide.direction {
            Direction::Left => "left",
            Direction::Diagonal => "diagonally",
            Direction::Down => "down",
        };
        format!("{} {direction} to {}", slide.distance, square_name(self.landing(slide)))
    }

    fn suits_lesson(&self, lesson: &str) -> bool {
        let mut wins = self.winning_moves();
        match lesson {
            // The first lesson knows only the corner, 1,2 and 2,1.
            "corner" => wins.any(|slide| self.after(slide).larger_heap() <= 2),
            "golden" => wins.any(|slide| slide.direction == Direction::Diagonal && self.landing(slide) != CORNER),
            _ => true,
        }
    }

    fn explain(&self, lesson: Option<&str>) -> Explanation<Slide, Picture> {
        super::explain::explain(self, lesson)
    }
}
