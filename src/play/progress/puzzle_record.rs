//! The player's results in puzzles, which also decide how hard the next puzzle is and which ones come back.

use serde::{Deserialize, Serialize};

use super::{Streak, keep_last};
use crate::play::puzzle::{Puzzle, TOP_GRADE};

const MAX_PRACTICE_PUZZLES: usize = 40;
const RATING_PER_GRADE: u8 = 3;
const MAX_RATING: u8 = TOP_GRADE * RATING_PER_GRADE - 1;
const RATING_GAINED_BY_SOLVING: u8 = 1;
const RATING_LOST_BY_MISSING: u8 = 2;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct PuzzleRecord {
    pub(crate) solved: u32,
    pub(crate) missed: u32,
    pub(crate) streak: Streak,
    /// Rises with each puzzle solved and falls with each one missed. It sets the grade of the next puzzle.
    rating: u8,
    /// The queue of missed puzzles and of blunders from games, which are to be asked again.
    pub(crate) practice: Vec<Puzzle>,
}

impl PuzzleRecord {
    /// The grade of puzzle that suits the player.
    pub(crate) fn grade(&self) -> u8 {
        (1 + self.rating / RATING_PER_GRADE).min(TOP_GRADE)
    }

    pub(super) fn record_answer(&mut self, puzzle: &Puzzle, is_solved: bool) {
        if is_solved {
            self.solved = self.solved.saturating_add(1);
            self.rating = self.rating.saturating_add(RATING_GAINED_BY_SOLVING);
        } else {
            self.missed = self.missed.saturating_add(1);
            self.rating = self.rating.saturating_sub(RATING_LOST_BY_MISSING);
        }
        self.rating = self.rating.min(MAX_RATING);
        self.streak.record(is_solved);
        self.update_practice(puzzle, is_solved);
    }

    /// A solved puzzle leaves the practice queue, and a missed one goes to the back of it.
    pub(super) fn update_practice(&mut self, puzzle: &Puzzle, is_solved: bool) {
        self.practice.retain(|waiting| waiting != puzzle);
        if !is_solved {
            self.practice.push(puzzle.clone());
        }
        keep_last(&mut self.practice, MAX_PRACTICE_PUZZLES);
    }
}
