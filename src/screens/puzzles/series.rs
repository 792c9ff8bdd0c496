//! The endless series of puzzles: which game and grade comes next, and when a missed puzzle is practised.

use crate::{
    games::{FIRST_GAMES, GAMES},
    math::dice::{Purpose, Seed},
    play::{
        fair::{Grades, QuestionPicker},
        progress::Progress,
        puzzle::Puzzle,
    },
    rules::Kind,
    screens::requests::Requests,
};

/// One puzzle in this many is practice for a puzzle that was missed, if there is any.
const PRACTICE_EVERY: usize = 3;
/// A series that does not adapt to the player reaches its top grade within this many puzzles.
const RISING_OVER: usize = 20;

/// Which puzzles the player asked for.
#[derive(Clone, Default)]
pub(crate) struct Selection {
    /// With a seed everyone gets the same puzzles, whatever they have done before.
    pub(crate) seed: Option<Seed>,
    /// An empty list stands for all the games.
    pub(crate) games: Vec<Kind>,
    pub(crate) grades: Option<Grades>,
}

#[derive(Clone)]
pub(super) struct Series {
    selection: Selection,
    /// The seed of the next puzzle. Each puzzle's dice give the seed of the one after it.
    next_seed: Seed,
    /// How many puzzles have been served.
    served: usize,
    picker: QuestionPicker,
}

/// A puzzle of the series.
pub(super) struct Served {
    pub(super) puzzle: Puzzle,
    pub(super) grade: u8,
    /// The missed puzzle that this one is practice for.
    pub(super) practised: Option<Puzzle>,
}

impl Series {
    pub(super) fn new(mut selection: Selection, ask: &mut Requests) -> Self {
        if selection.games.is_empty() {
            // The puzzles of a seed must not change when a game is added.
            let games = if selection.seed.is_some() { FIRST_GAMES } else { GAMES };
            selection.games = games.into();
        }
        let next_seed = selection.seed.unwrap_or_else(|| ask.seed());
        Self { selection, next_seed, served: 0, picker: QuestionPicker::default() }
    }

    pub(super) fn serve(&mut self, progress: &Progress) -> Served {
        let mut dice = self.next_seed.dice(Purpose::Puzzle);
        let served = if let Some(missed) = self.due_for_practice(progress) {
            let grade = missed.picked_for_grade.unwrap_or_else(|| missed.grade());
            Served { puzzle: missed.twin(&mut dice), grade, practised: Some(missed.clone()) }
        } else {
            let games = &self.selection.games;
            let kind = games[self.served % games.len()];
            let grade = self.next_grade(progress);
            let picked = self.picker.puzzle(kind, grade, &mut dice);
            let mut puzzle = picked.unwrap_or_else(|| Puzzle::generate(kind, grade, &mut dice));
            puzzle.picked_for_grade = Some(grade);
            Served { puzzle, grade, practised: None }
        };
        self.next_seed = dice.seed();
        self.served += 1;
        served
    }

    /// Whether the series follows the player's own record. It does unless a seed or some grades were asked for.
    pub(super) fn adapts_to_player(&self) -> bool {
        self.selection.seed.is_none() && self.selection.grades.is_none()
    }

    fn due_for_practice<'a>(&self, progress: &'a Progress) -> Option<&'a Puzzle> {
        if !self.adapts_to_player() || !self.served.is_multiple_of(PRACTICE_EVERY) {
            return None;
        }
        progress.puzzles.practice.iter().find(|puzzle| self.selection.games.contains(&puzzle.game().kind()))
    }

    fn next_grade(&self, progress: &Progress) -> u8 {
        if self.adapts_to_player() {
            progress.puzzles.grade()
        } else {
            self.selection.grades.unwrap_or(Grades::ALL).rising(self.served, RISING_OVER)
        }
    }
}
