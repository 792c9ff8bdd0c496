//! "Find the winning move" puzzles. Each is a random position that the game's solver has checked and graded.
//!
//! A date's daily puzzles must never change, so neither may anything that [`daily`] and [`bonus`] depend on, including
//! the order in which the dice are thrown. Tests pin both.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{
    catalog::{BONUS, DAILY},
    history::History,
    opponent::best_moves,
};
use crate::{
    math::dice::{Dice, Purpose, Seed},
    rules::{Kind, Move, Position, Value, Variant},
    text::{Refusal, refuse},
};

pub(crate) const TOP_GRADE: u8 = 5;
pub(crate) const DAILY_PUZZLES: usize = 5;
const TRIES_FOR_A_GRADE: usize = 200;
const TRIES_FOR_A_TWIN: usize = 500;
const TWINS_COMPARED: usize = 4;
/// A puzzle is one grade harder for each of these numbers of pieces that it exceeds.
const SIZE_THRESHOLDS: [u64; 2] = [8, 12];

/// A position in which the player to move has a move that wins, and also one that does not.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "SavedPuzzle", into = "SavedPuzzle")]
pub(crate) struct Puzzle {
    /// The puzzle is the current position of this game. One taken from a real game keeps the moves that led to it.
    history: History,
    /// The grade that the puzzle was shown with, if it was picked for a grade. It comes back with the same one.
    pub(crate) picked_for_grade: Option<u8>,
}

impl Puzzle {
    /// Returns `None` if the current position of `history` is not a puzzle.
    pub(crate) fn new(history: History) -> Option<Self> {
        is_puzzle(history.now()).then_some(Self { history, picked_for_grade: None })
    }

    fn from_variant(variant: &Variant) -> Option<Self> {
        Self::new(History::new(variant.deal(Seed(0))))
    }

    /// A random puzzle of `grade`, or of the nearest grade that a bounded number of tries finds.
    pub(crate) fn generate(kind: Kind, grade: u8, dice: &mut Dice) -> Self {
        let simplest = kind.simplest_puzzle();
        let mut nearest = Self::from_variant(&simplest).expect("the tests try each game's simplest puzzle");
        for _ in 0..TRIES_FOR_A_GRADE {
            let Some(puzzle) = Self::from_variant(&kind.puzzle(grade, dice)) else { continue };
            let distance = puzzle.grade().abs_diff(grade);
            if distance == 0 {
                return puzzle;
            }
            if distance <= nearest.grade().abs_diff(grade) {
                nearest = puzzle;
            }
        }
        nearest
    }

    pub(crate) fn history(&self) -> &History {
        &self.history
    }

    pub(crate) fn game(&self) -> &Position {
        self.history.now()
    }

    pub(crate) fn answers(&self) -> Vec<Move> {
        best_moves(self.game())
    }

    /// How hard the puzzle is, from 1 to [`TOP_GRADE`].
    ///
    /// It gains a grade for each of two obvious ways of choosing a move that goes wrong, and up to two for its size.
    pub(crate) fn grade(&self) -> u8 {
        let game = self.game();
        let answers = self.answers();
        let mut grade = 1;
        for obvious_move in [greediest_move(game), best_move_if_both_are_greedy(game)] {
            if obvious_move.is_some_and(|obvious| !answers.contains(&obvious)) {
                grade += 1;
            }
        }
        for threshold in SIZE_THRESHOLDS {
            if game.pieces() > threshold {
                grade += 1;
            }
        }
        grade
    }

    /// Another puzzle of about the same size that the same idea solves, or this one again if none is found.
    pub(crate) fn twin(&self, dice: &mut Dice) -> Self {
        let twins = (0..TWINS_COMPARED).map_while(|_| twin_of(self.game(), dice, is_puzzle));
        match twins.min_by_key(|twin| twin.pieces().abs_diff(self.game().pieces())) {
            Some(game) => Self { history: History::new(game), picked_for_grade: self.picked_for_grade },
            None => self.clone(),
        }
    }
}

impl PartialEq for Puzzle {
    fn eq(&self, other: &Self) -> bool {
        self.game().variant() == other.game().variant() && self.history.written() == other.history.written()
    }
}

fn is_puzzle(game: &Position) -> bool {
    game.value() > 0 && has_move_that_fails_to_win(game)
}

pub(super) fn has_move_that_fails_to_win(game: &Position) -> bool {
    game.values().iter().any(|&(_, value)| value <= 0)
}

/// A suitable position that differs from `pattern`, but has the same rules and is explained by the same idea.
pub(crate) fn twin_of(
    pattern: &Position,
    dice: &mut Dice,
    is_suitable: impl Fn(&Position) -> bool,
) -> Option<Position> {
    for _ in 0..TRIES_FOR_A_TWIN {
        let game = pattern.like(dice).deal(Seed(0));
        if game.outcome().is_none()
            && game.layout() != pattern.layout()
            && is_suitable(&game)
            && game.analysis().explanation.idea == pattern.analysis().explanation.idea
        {
            return Some(game);
        }
    }
    None
}

/// A date's puzzles, from easiest to hardest. They are the same for everyone.
pub(crate) fn daily(date: Date) -> Vec<Puzzle> {
    let mut dice = seed_of(date).dice(Purpose::Puzzle);
    DAILY.iter().map(|slot| Puzzle::generate(slot.game, slot.grade, &mut dice)).collect()
}

/// A date's extra puzzle, from one of the games that the daily set leaves out.
pub(crate) fn bonus(date: Date) -> Puzzle {
    let slot = &BONUS[date.day_of_year() as usize % BONUS.len()];
    let mut dice = seed_of(date).dice(Purpose::Series);
    Puzzle::generate(slot.game, slot.grade, &mut dice)
}

/// The date as the number YYYYMMDD.
pub(crate) fn seed_of(date: Date) -> Seed {
    let number = i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
    Seed(number as u64)
}

pub(super) fn greediest_move(game: &Position) -> Option<Move> {
    game.moves().into_iter().max_by_key(|&option| game.appeal(option))
}

/// The move that does best if every later move, by either player, is the greediest.
fn best_move_if_both_are_greedy(game: &Position) -> Option<Move> {
    game.moves().into_iter().max_by_key(|&option| {
        let result = game.play(option).map_or(0, |next| -greedy_result(&next));
        (result, game.appeal(option))
    })
}

/// What the player to move ends with if both players always make the greediest move.
fn greedy_result(game: &Position) -> Value {
    match greediest_move(game).and_then(|option| game.play(option).ok()) {
        Some(next) => -greedy_result(&next),
        None => game.value(),
    }
}

/// A puzzle as it is saved: the start of a game, and the moves that lead to the puzzle.
#[derive(Serialize, Deserialize)]
struct SavedPuzzle {
    start: Variant,
    #[serde(default)]
    moves: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    grade: Option<u8>,
}

impl From<Puzzle> for SavedPuzzle {
    fn from(puzzle: Puzzle) -> Self {
        Self {
            start: puzzle.history.start().variant(),
            moves: puzzle.history.written(),
            grade: puzzle.picked_for_grade,
        }
    }
}

impl TryFrom<SavedPuzzle> for Puzzle {
    type Error = Refusal;

    fn try_from(saved: SavedPuzzle) -> Result<Self, Refusal> {
        let history = History::replay(saved.start.deal(Seed(0)), &saved.moves)?;
        let Some(puzzle) = Self::new(history) else { refuse!("a puzzle has no answer") };
        Ok(Self { picked_for_grade: saved.grade, ..puzzle })
    }
}
