//! "Find the winning move": positions made and checked by the solvers.
//!
//! The daily set must never change, so neither may anything here that [`daily`] depends on. Tests pin it.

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
const MOST_TRIES: usize = 200;
const TRIES_FOR_A_TWIN: usize = 500;

/// A position that the player to move can win, and can also throw away.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "SavedPuzzle", into = "SavedPuzzle")]
pub(crate) struct Puzzle(History);

impl Puzzle {
    pub(crate) fn new(history: History) -> Option<Self> {
        let game = history.now();
        (game.value() > 0 && game.values().iter().any(|&(_, value)| value <= 0)).then_some(Self(history))
    }

    pub(crate) fn history(&self) -> &History {
        &self.0
    }

    pub(crate) fn game(&self) -> &Position {
        self.0.now()
    }

    pub(crate) fn answers(&self) -> Vec<Move> {
        best_moves(self.game())
    }

    /// From 1 to 5: a point for each of two obvious ways of choosing that goes wrong, and up to two for size.
    pub(crate) fn grade(&self) -> u8 {
        let (game, answers) = (self.game(), self.answers());
        let misleads = |choice: Option<Move>| choice.is_some_and(|choice| !answers.contains(&choice));
        let by_greedy_play = game
            .moves()
            .into_iter()
            .max_by_key(|&option| (game.play(option).map_or(0, |next| -greedy_result(next)), game.appeal(option)));
        let points = [misleads(greediest(game)), misleads(by_greedy_play), game.pieces() > 8, game.pieces() > 12];
        1 + points.into_iter().map(u8::from).sum::<u8>()
    }

    /// The nearest to `grade` that a bounded number of tries finds.
    pub(crate) fn generate(kind: Kind, grade: u8, dice: &mut Dice) -> Self {
        let mut nearest = Self::at_start(&kind.simplest_puzzle()).expect("the tests try each game's simplest puzzle");
        for _ in 0..MOST_TRIES {
            let Some(puzzle) = Self::at_start(&kind.puzzle(grade, dice)) else { continue };
            if puzzle.grade() == grade {
                return puzzle;
            }
            if puzzle.grade().abs_diff(grade) <= nearest.grade().abs_diff(grade) {
                nearest = puzzle;
            }
        }
        nearest
    }

    /// Another that turns on the same idea, or this one again if no try finds any.
    pub(crate) fn twin(&self, dice: &mut Dice) -> Self {
        let twin = twin_of(self.game(), dice, |game| Self::new(History::new(game.clone())).is_some());
        twin.map_or_else(|| self.clone(), |game| Self(History::new(game)))
    }

    fn at_start(variant: &Variant) -> Option<Self> {
        Self::new(History::new(variant.deal(Seed(0))))
    }
}

/// A different position with the rules of `pattern` that `suits`, and that the same idea explains.
pub(crate) fn twin_of(pattern: &Position, dice: &mut Dice, suits: impl Fn(&Position) -> bool) -> Option<Position> {
    let idea = |game: &Position| game.analysis().explanation.idea;
    (0..TRIES_FOR_A_TWIN).map(|_| pattern.like(dice).deal(Seed(0))).find(|game| {
        game.outcome().is_none() && game.layout() != pattern.layout() && suits(game) && idea(game) == idea(pattern)
    })
}

/// The same puzzles for everyone on a date, from easiest to hardest.
pub(crate) fn daily(date: Date) -> Vec<Puzzle> {
    let mut dice = seed_of(date).dice(Purpose::Puzzle);
    DAILY.iter().map(|slot| Puzzle::generate(slot.game, slot.grade, &mut dice)).collect()
}

/// A date's sixth puzzle, from one of the games that the five leave out.
pub(crate) fn bonus(date: Date) -> Puzzle {
    let slot = &BONUS[date.day_of_year() as usize % BONUS.len()];
    Puzzle::generate(slot.game, slot.grade, &mut seed_of(date).dice(Purpose::Series))
}

fn seed_of(date: Date) -> Seed {
    Seed((i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day())) as u64)
}

fn greediest(game: &Position) -> Option<Move> {
    game.moves().into_iter().max_by_key(|&option| game.appeal(option))
}

/// What the mover ends with if both sides always grab.
fn greedy_result(game: Position) -> Value {
    match greediest(&game).and_then(|option| game.play(option).ok()) {
        Some(next) => -greedy_result(next),
        None => game.value(),
    }
}

#[derive(Serialize, Deserialize)]
struct SavedPuzzle {
    start: Variant,
    #[serde(default)]
    moves: Vec<String>,
}

impl PartialEq for Puzzle {
    fn eq(&self, other: &Self) -> bool {
        self.game().variant() == other.game().variant() && self.0.written() == other.0.written()
    }
}

impl From<Puzzle> for SavedPuzzle {
    fn from(Puzzle(history): Puzzle) -> Self {
        Self { start: history.start().variant(), moves: history.written() }
    }
}

impl TryFrom<SavedPuzzle> for Puzzle {
    type Error = Refusal;

    fn try_from(saved: SavedPuzzle) -> Result<Self, Refusal> {
        let Some(puzzle) = Self::new(History::replay(saved.start.deal(Seed(0)), &saved.moves)?) else {
            refuse!("a puzzle has no answer")
        };
        Ok(puzzle)
    }
}
