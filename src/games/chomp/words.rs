//! Chomp in words: its notation, its phrases, and how it looks to a beginner.

use serde_json::json;

use super::bar::{Bar, Bite};
use crate::{
    rules::{Entry, Explanation, NamedDrill, Playable, SeatedPlayer, Sheet, Solved, heaps::typed_numbers},
    text::{Refusal, counted, grouped, joined},
};

const LONGEST_TAUGHT: usize = 6;
const MOST_ROWS_TOLD: usize = 16;
/// A typed row or column may be as large as this, which fits a `usize` on every platform.
const LARGEST_TYPED: u64 = u32::MAX as u64;

impl Playable for Bar {
    type Picture = super::explain::Picture;

    const ENTRY: &Entry = &super::ENTRY;
    const DRILLS: &[NamedDrill<Self>] = super::drills::ALL;

    fn notebook(&self) -> Vec<Sheet> {
        vec![super::drills::sheet(self)]
    }

    fn boxes_in_notebook(&self) -> Vec<Vec<String>> {
        vec![vec![super::drills::name_of(self)]]
    }

    /// A beginner takes a large bite, but soon learns not to leave a single line.
    fn appeal(&self, bite: Bite) -> i64 {
        let Ok(next) = self.play(bite) else { return 0 };
        let is_careless = !next.is_over() && next.is_one_line();
        if is_careless { 0 } else { (self.pieces() - next.pieces()) as i64 }
    }

    fn pieces(&self) -> u64 {
        self.rows.iter().sum::<usize>() as u64
    }

    fn layout(&self) -> String {
        let rows = self.rows.len();
        if self.is_whole() {
            format!("A bar of {} by {}", counted(rows, "row"), counted(self.rows[0], "column"))
        } else if rows <= MOST_ROWS_TOLD {
            format!("Rows of {}, from the poisoned one up", joined(&self.rows, ", "))
        } else {
            format!("A bitten bar of {} rows", grouped(rows))
        }
    }

    fn report(&self, _: &[SeatedPlayer; 2]) -> String {
        let rows = (1..).zip(&self.rows).map(|(row, length)| format!("row {row} has {length}"));
        format!("{}: {}", self.remaining(), joined(rows, ", "))
    }

    fn state(&self) -> serde_json::Value {
        json!({ "rows": self.rows })
    }

    fn notation(&self, Bite { row, column }: Bite) -> String {
        format!("{} {}", row + 1, column + 1)
    }

    fn parse_move(&self, text: &str) -> Result<Bite, Refusal> {
        let Some(&[row @ 1..=LARGEST_TYPED, column @ 1..=LARGEST_TYPED]) = typed_numbers(text).as_deref() else {
            return Err(Self::phrases().not_a_move());
        };
        Ok(Bite { row: row as usize - 1, column: column as usize - 1 })
    }

    fn describe(&self, Bite { row, column }: Bite) -> String {
        format!("at row {}, column {}", row + 1, column + 1)
    }

    /// The lesson on three rows finds the safe shapes only so far.
    fn suits_lesson(&self, lesson: &str) -> bool {
        lesson != "stealing" || (self.rows.len() == 3 && self.rows[0] <= LONGEST_TAUGHT)
    }

    fn has_a_reason(&self) -> bool {
        super::explain::has_a_rule(self)
    }

    fn explain(&self, _: Option<&str>) -> Explanation<Bite, Self::Picture> {
        super::explain::explain(self)
    }
}
