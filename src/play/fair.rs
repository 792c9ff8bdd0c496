//! Questions that do not repeat, and that no rule of thumb answers better than chance.
//!
//! A puzzle's answer is made to fall at a place, drawn beforehand, in the order from the smallest take to the largest.

use std::{
    cmp,
    cmp::Reverse,
    collections::{BTreeMap, HashSet},
    fmt,
    ops::Range,
    str::FromStr,
};

use super::{
    history::History,
    puzzle::{Puzzle, TOP_GRADE},
};
use crate::{
    math::dice::{Dice, Seed},
    rules::{Kind, Move, Position},
    text::{Refusal, refuse},
};

/// Each time so many tries fail, the positions grow, since a low grade has only so many.
const TRIES_AT_A_SIZE: u64 = 150;
const MOST_GROWTH: u64 = 24;
/// From this grade on, the answer is not one that ends the game.
const LEAST_WITH_A_PLAN: u8 = 3;
const PLACES_TRIED: usize = 4;
const PLACES: u64 = 1 << 16;

/// From 1 to 5, by the size of the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Grades {
    least: u8,
    most: u8,
}

impl Grades {
    pub(crate) const ALL: Self = Self { least: 1, most: TOP_GRADE };

    /// The grade of question `number`, from 0, where they rise over `count` questions.
    pub(crate) fn rising(self, number: usize, count: usize) -> u8 {
        let steps = number * usize::from(self.most - self.least + 1) / count;
        self.least + steps.min((self.most - self.least).into()) as u8
    }
}

impl FromStr for Grades {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let (least, most) = text.split_once('-').unwrap_or((text, text));
        match [least, most].map(|grade| grade.trim().parse()) {
            [Ok(least @ 1..), Ok(most @ ..=TOP_GRADE)] if least <= most => Ok(Self { least, most }),
            _ => refuse!("use a grade from 1 to {TOP_GRADE}, or a range like 1-2"),
        }
    }
}

impl fmt::Display for Grades {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}-{}", self.least, self.most)
    }
}

/// Remembers what it has set.
#[derive(Clone, Default)]
pub(crate) struct QuestionPicker {
    set: HashSet<String>,
    /// How far each game and grade last had to grow.
    grown: BTreeMap<(Kind, u8), u64>,
}

impl QuestionPicker {
    /// `None` once the game has no more.
    pub(crate) fn puzzle(&mut self, kind: Kind, grade: u8, dice: &mut Dice) -> Option<Puzzle> {
        // At a given size the answer may never fall at some places, so a few are tried before the positions grow.
        for growth in self.growths(kind, grade).flat_map(|growth| [growth; PLACES_TRIED]) {
            let place = dice.below(PLACES);
            let is_fair = |game: &Position| {
                let moves = smallest_first(game);
                let at_the_place = moves[(place * moves.len() as u64 / PLACES) as usize];
                game.play(at_the_place)
                    .is_ok_and(|next| next.value() < 0 && (grade < LEAST_WITH_A_PLAN || next.outcome().is_none()))
                    && game.values().iter().any(|&(_, value)| value <= 0)
            };
            if let Some(game) = self.find(kind, grade, growth, dice, is_fair) {
                return Puzzle::new(History::new(game));
            }
        }
        None
    }

    /// A position for "first or second?".
    pub(crate) fn side(&mut self, kind: Kind, grade: u8, first_wins: bool, dice: &mut Dice) -> Option<Position> {
        let suits = |game: &Position| game.value().signum() == if first_wins { 1 } else { -1 };
        self.growths(kind, grade).find_map(|growth| self.find(kind, grade, growth, dice, suits))
    }

    fn growths(&self, kind: Kind, grade: u8) -> Range<u64> {
        self.grown.get(&(kind, grade)).map_or(0, |grown| grown.saturating_sub(1))..MOST_GROWTH
    }

    fn find(
        &mut self,
        kind: Kind,
        grade: u8,
        growth: u64,
        dice: &mut Dice,
        suits: impl Fn(&Position) -> bool,
    ) -> Option<Position> {
        for _ in 0..TRIES_AT_A_SIZE {
            // A game's own tries at a high grade include small positions, so the largest of several is taken.
            let mut game =
                (0..grade).map(|_| kind.puzzle(grade, dice).deal(Seed(0))).max_by_key(|game| game.pieces())?;
            for _ in 0..dice.within(0..=growth * growth) {
                game = cmp::max_by_key(game.like(dice).deal(Seed(0)), game, |game| game.pieces());
            }
            // The largest of many is of one shape, such as a square.
            if growth > 0 {
                game = game.like(dice).deal(Seed(0));
            }
            if game.outcome().is_none() && suits(&game) && self.set.insert(game.variant().to_string()) {
                self.grown.insert((kind, grade), growth);
                return Some(game);
            }
        }
        None
    }
}

/// By how many pieces they take, and then by how much those are worth.
pub(crate) fn smallest_first(game: &Position) -> Vec<Move> {
    let mut moves = game.moves();
    // Of equals the first comes last, since that is the one that a greedy player takes.
    moves.reverse();
    moves.sort_by_cached_key(|&option| {
        (Reverse(game.play(option).map_or(0, |next| next.pieces())), game.appeal(option))
    });
    moves
}
