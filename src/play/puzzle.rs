//! "Find the winning move": positions made and checked by the solvers.
//!
//! The daily set must never change, so neither may anything here that [`daily`] depends on. Tests pin it.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{
    any::{AnyGame, AnyMove, Kind},
    history::History,
    opponent::best_moves,
    variant::{Recipe, Variant, random_coins},
};
use crate::{
    games::nim::Takes,
    math::dice::{Dice, Purpose, Seed},
    rules::{Game, Playable, Value},
    text::{Refusal, refuse},
};

pub(crate) const TOP_GRADE: u8 = 5;
pub(crate) const DAILY_PUZZLES: usize = 5;
const MOST_TRIES: usize = 200;
const TRIES_FOR_A_NEW_ONE: usize = 10;

/// A position that the player to move can win, and can also throw away.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "SavedPuzzle", into = "SavedPuzzle")]
pub(crate) struct Puzzle(History<AnyGame>);

impl Puzzle {
    pub(crate) fn new(history: History<AnyGame>) -> Option<Self> {
        let game = history.now();
        (game.value() > 0 && game.values().iter().any(|&(_, value)| value <= 0)).then_some(Self(history))
    }

    pub(crate) fn history(&self) -> &History<AnyGame> {
        &self.0
    }

    pub(crate) fn game(&self) -> &AnyGame {
        self.0.now()
    }

    pub(crate) fn answers(&self) -> Vec<AnyMove> {
        best_moves(self.game())
    }

    /// From 1 to 5: a point for each of two obvious ways of choosing that goes wrong, and up to two for size.
    pub(crate) fn grade(&self) -> u8 {
        let (game, answers) = (self.game(), self.answers());
        let misleads = |choice: Option<AnyMove>| choice.is_some_and(|choice| !answers.contains(&choice));
        let by_greedy_play = game
            .moves()
            .max_by_key(|&option| (game.play(option).map_or(0, |next| -greedy_result(next)), game.appeal(option)));
        let points = [misleads(greediest(game)), misleads(by_greedy_play), game.pieces() > 8, game.pieces() > 12];
        1 + points.into_iter().map(u8::from).sum::<u8>()
    }

    /// The nearest to `grade` that a bounded number of tries finds.
    pub(crate) fn generate(kind: Kind, grade: u8, dice: &mut Dice) -> Self {
        let mut nearest = Self::simplest(kind);
        for _ in 0..MOST_TRIES {
            let Some(puzzle) = Self::from_recipe(random_recipe(kind, grade, dice)) else { continue };
            if puzzle.grade() == grade {
                return puzzle;
            }
            if puzzle.grade().abs_diff(grade) <= nearest.grade().abs_diff(grade) {
                nearest = puzzle;
            }
        }
        nearest
    }

    /// Like [`Self::generate`], but none of `known`, if a few tries can avoid them.
    pub(crate) fn unlike(known: &[Self], kind: Kind, grade: u8, dice: &mut Dice) -> Self {
        let new =
            (0..TRIES_FOR_A_NEW_ONE).map(|_| Self::generate(kind, grade, dice)).find(|puzzle| !known.contains(puzzle));
        new.unwrap_or_else(|| Self::generate(kind, grade, dice))
    }

    fn simplest(kind: Kind) -> Self {
        let recipe = match kind {
            Kind::Nim => Recipe::Nim { heaps: vec![5], take: Takes::default(), misere: false },
            Kind::Coins => Recipe::Coins { line: vec![5, 20, 10, 1], shuffle: false },
        };
        Self::from_recipe(recipe).expect("each has one winning move among others")
    }

    fn from_recipe(recipe: Recipe) -> Option<Self> {
        Self::new(History::new(Variant::try_from(recipe).ok()?.deal(Seed(0))))
    }
}

/// The same puzzles for everyone on a date, from easiest to hardest.
pub(crate) fn daily(date: Date) -> Vec<Puzzle> {
    let number = i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
    let mut dice = Seed(number as u64).dice(Purpose::Puzzle);
    let set: [_; DAILY_PUZZLES] = [(Kind::Nim, 2), (Kind::Coins, 2), (Kind::Nim, 3), (Kind::Coins, 4), (Kind::Nim, 5)];
    set.into_iter().map(|(kind, grade)| Puzzle::generate(kind, grade, &mut dice)).collect()
}

fn greediest(game: &AnyGame) -> Option<AnyMove> {
    game.moves().max_by_key(|&option| game.appeal(option))
}

/// What the mover ends with if both sides always grab.
fn greedy_result(game: AnyGame) -> Value {
    match greediest(&game).and_then(|option| game.play(option).ok()) {
        Some(next) => -greedy_result(next),
        None => game.value(),
    }
}

fn random_recipe(kind: Kind, grade: u8, dice: &mut Dice) -> Recipe {
    let grade = u64::from(grade);
    if kind == Kind::Coins {
        return Recipe::Coins {
            line: random_coins(dice.within((2 * grade).max(4)..=2 * grade + 4) as usize, dice),
            shuffle: false,
        };
    }
    let (heaps, takes): (u64, &[&str]) = match (grade, dice.chance(1, 2)) {
        (..=2, true) => (1, &["1-2", "1-3", "1-4"]),
        (..=2, false) => (2, &["any"]),
        (3, true) => (1, &["1-3", "1-4", "2-3", "1,3,4"]),
        (3, false) => (3, &["any"]),
        (_, true) => (2, &["1-3", "1,3,4", "2-3", "1,4,5"]),
        (_, false) => (grade - 1, &["any"]),
    };
    let largest = (6 + 5 * grade) / heaps + 1;
    Recipe::Nim {
        heaps: (0..heaps).map(|_| dice.within([5, 2, 1, 1][heaps as usize - 1]..=largest)).collect(),
        take: dice.pick(takes).and_then(|takes| takes.parse().ok()).unwrap_or_default(),
        misere: grade >= 3 && dice.chance(1, 4),
    }
}

#[derive(Serialize, Deserialize)]
struct SavedPuzzle {
    start: Variant,
    moves: Vec<String>,
}

impl PartialEq for Puzzle {
    fn eq(&self, other: &Self) -> bool {
        Variant::fixed(self.0.start()) == Variant::fixed(other.0.start()) && self.0.written() == other.0.written()
    }
}

impl From<Puzzle> for SavedPuzzle {
    fn from(Puzzle(history): Puzzle) -> Self {
        Self { start: Variant::fixed(history.start()), moves: history.written() }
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
