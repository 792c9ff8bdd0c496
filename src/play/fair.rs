//! Picks questions that never repeat, and that no rule of thumb answers better than chance.
//!
//! In random positions the winning move is often the smallest or the largest take, so a guesser would do well. To
//! prevent that, the picker first draws where the answer is to lie in the list of moves, sorted from the smallest take
//! to the largest. It then deals positions until one has a winning move there.
//!
//! A grade has only so many positions. When no new one turns up, the picker raises the `growth`, which makes the
//! positions that it deals larger.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashSet},
    fmt,
    ops::Range,
    str::FromStr,
};

use super::{
    history::History,
    puzzle::{Puzzle, TOP_GRADE, has_move_that_fails_to_win},
};
use crate::{
    math::dice::{Dice, Seed},
    rules::{Kind, Move, Position},
    text::{Refusal, refuse},
};

/// How many positions one search deals before it gives up.
const TRIES_PER_SEARCH: u64 = 150;
const GROWTH_LIMIT: u64 = 24;
/// From this grade up, the answer may not be a move that ends the game.
const LOWEST_GRADE_NEEDING_A_PLAN: u8 = 3;
/// At a given size the answer may never lie in some parts of the list, so several are tried before the positions grow.
const SEARCHES_PER_GROWTH: usize = 4;
/// Where the answer lies in the list of moves is drawn as a fraction with this denominator.
const FRACTION_SCALE: u64 = 1 << 16;

/// A range of grades, within 1 to [`TOP_GRADE`]. A higher grade has larger positions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Grades {
    lowest: u8,
    highest: u8,
}

impl Grades {
    pub(crate) const ALL: Self = Self { lowest: 1, highest: TOP_GRADE };

    /// The grade of question `number`, counted from 0, when the grades rise evenly over `count` questions.
    pub(crate) fn rising(self, number: usize, count: usize) -> u8 {
        let total_rise = usize::from(self.highest - self.lowest);
        let rise = number * (total_rise + 1) / count;
        self.lowest + rise.min(total_rise) as u8
    }
}

impl FromStr for Grades {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let (lowest, highest) = text.split_once('-').unwrap_or((text, text));
        if let Ok(lowest) = lowest.trim().parse()
            && let Ok(highest) = highest.trim().parse()
            && 1 <= lowest
            && lowest <= highest
            && highest <= TOP_GRADE
        {
            return Ok(Self { lowest, highest });
        }
        refuse!("use a grade from 1 to {TOP_GRADE}, or a range like 1-2")
    }
}

impl fmt::Display for Grades {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}-{}", self.lowest, self.highest)
    }
}

/// Picks positions for questions, and never the same one twice.
#[derive(Clone, Default)]
pub(crate) struct QuestionPicker {
    /// The positions that have been picked, in words.
    picked: HashSet<String>,
    /// For each game and grade, the growth at which the last position was found.
    last_growth: BTreeMap<(Kind, u8), u64>,
}

impl QuestionPicker {
    /// A "find the winning move" question, or `None` once the game has no more of them.
    pub(crate) fn puzzle(&mut self, kind: Kind, grade: u8, dice: &mut Dice) -> Option<Puzzle> {
        for growth in self.growths_to_try(kind, grade) {
            for _ in 0..SEARCHES_PER_GROWTH {
                let fraction = dice.below(FRACTION_SCALE);
                let is_fair = |game: &Position| has_answer_at(game, fraction, grade);
                if let Some(game) = self.search(kind, grade, growth, dice, is_fair) {
                    return Puzzle::new(History::new(game));
                }
            }
        }
        None
    }

    /// A position for the question "would you go first or second?".
    pub(crate) fn side(&mut self, kind: Kind, grade: u8, first_wins: bool, dice: &mut Dice) -> Option<Position> {
        let has_wanted_winner = |game: &Position| if first_wins { game.value() > 0 } else { game.value() < 0 };
        self.growths_to_try(kind, grade).find_map(|growth| self.search(kind, grade, growth, dice, has_wanted_winner))
    }

    /// Starts one below the growth that last worked, since smaller positions have probably run out.
    fn growths_to_try(&self, kind: Kind, grade: u8) -> Range<u64> {
        let last = self.last_growth.get(&(kind, grade)).copied().unwrap_or(0);
        last.saturating_sub(1)..GROWTH_LIMIT
    }

    /// Deals positions until one is suitable and has not been picked before.
    fn search(
        &mut self,
        kind: Kind,
        grade: u8,
        growth: u64,
        dice: &mut Dice,
        is_suitable: impl Fn(&Position) -> bool,
    ) -> Option<Position> {
        for _ in 0..TRIES_PER_SEARCH {
            let game = deal_candidate(kind, grade, growth, dice)?;
            if game.outcome().is_some() || !is_suitable(&game) {
                continue;
            }
            let is_new = self.picked.insert(game.variant().to_string());
            if is_new {
                self.last_growth.insert((kind, grade), growth);
                return Some(game);
            }
        }
        None
    }
}

/// A random position whose size rises with `grade` and with `growth`.
fn deal_candidate(kind: Kind, grade: u8, growth: u64, dice: &mut Dice) -> Option<Position> {
    // Even at a high grade a game deals some small positions, so the largest of several is taken.
    let dealt = (0..grade).map(|_| kind.puzzle(grade, dice).deal(Seed(0)));
    let mut game = dealt.max_by_key(|game| game.pieces())?;

    let tries_to_grow = dice.within(0..=growth * growth);
    for _ in 0..tries_to_grow {
        let similar = game.like(dice).deal(Seed(0));
        if similar.pieces() > game.pieces() {
            game = similar;
        }
    }

    // The largest of many positions tends to have one shape, such as a square. One more deal restores the variety.
    if growth > 0 {
        game = game.like(dice).deal(Seed(0));
    }
    Some(game)
}

/// Whether `game` is a puzzle with an answer `fraction` of the way through [`smallest_first`].
fn has_answer_at(game: &Position, fraction: u64, grade: u8) -> bool {
    let moves = smallest_first(game);
    let index = fraction * moves.len() as u64 / FRACTION_SCALE;
    let Ok(next) = game.play(moves[index as usize]) else { return false };
    let wins = next.value() < 0;
    let is_too_easy = grade >= LOWEST_GRADE_NEEDING_A_PLAN && next.outcome().is_some();
    wins && !is_too_easy && has_move_that_fails_to_win(game)
}

/// The legal moves, sorted by how many pieces they take, and then by how much those pieces are worth.
pub(crate) fn smallest_first(game: &Position) -> Vec<Move> {
    let mut moves = game.moves();
    // Among equal moves a greedy player takes the first listed, so that one must sort last. The sort is stable.
    moves.reverse();
    moves.sort_by_cached_key(|&option| {
        let pieces_left = game.play(option).map_or(0, |next| next.pieces());
        (Reverse(pieces_left), game.appeal(option))
    });
    moves
}
