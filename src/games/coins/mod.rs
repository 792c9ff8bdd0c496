//! Coins in a line: take one from either end; the larger total wins.

mod explain;
mod money;
mod read;
mod solve;
mod title;

use std::{ops::Range, sync::Arc};

pub(crate) use explain::{Picture, explain};
pub(crate) use money::Money;
pub(crate) use read::{MOST_FILE_BYTES, TOO_LARGE, parse_line, read_file};
pub use solve::{Solution, solve};

use crate::{
    rules::{Explanation, Game, Outcome, Playable, Seat, Value},
    text::{Refusal, counted, refuse},
};

/// A coin's worth in pence.
pub type Coin = i32;

pub(crate) const CLASSIC_LINE: [Coin; 8] = [100, 50, 1, 10, 5, 20, 200, 2];

/// A move: the end of the line to take from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// The first coin.
    Left,
    /// The last coin.
    Right,
}

impl End {
    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::Left => "left",
            Self::Right => "right",
        }
    }
}

/// A position in the coin game.
#[derive(Clone, Debug)]
pub struct Coins {
    line: Arc<[Coin]>,
    left: Range<usize>,
    totals: [i64; 2],
    turn: Seat,
}

impl Coins {
    /// The start of a game.
    pub fn new(line: &[Coin]) -> Self {
        Self { line: line.into(), left: 0..line.len(), totals: [0; 2], turn: Seat::First }
    }

    /// The coins still in the line.
    pub fn coins(&self) -> &[Coin] {
        &self.line[self.left.clone()]
    }

    /// What a player has taken so far, in pence.
    pub fn total(&self, seat: Seat) -> i64 {
        self.totals[seat as usize]
    }

    /// The line as it was at the start.
    pub(crate) fn whole_line(&self) -> &[Coin] {
        &self.line
    }

    /// The places in the whole line that still hold a coin.
    pub(crate) fn places(&self) -> Range<usize> {
        self.left.clone()
    }

    pub(crate) fn place_at(&self, end: End) -> Option<usize> {
        match end {
            End::Left => self.places().next(),
            End::Right => self.places().next_back(),
        }
    }

    pub(crate) fn coin_at(&self, end: End) -> Option<Coin> {
        self.place_at(end).map(|place| self.line[place])
    }

    fn lead(&self) -> i64 {
        self.total(self.turn) - self.total(self.turn.other())
    }
}

impl Game for Coins {
    type Move = End;

    fn turn(&self) -> Seat {
        self.turn
    }

    fn moves(&self) -> impl Iterator<Item = End> {
        [End::Left, End::Right].into_iter().filter(|_| !self.left.is_empty())
    }

    fn play(&self, end: End) -> Result<Self, Refusal> {
        let Some(coin) = self.coin_at(end) else { refuse!("there is no coin left to take") };
        let mut next = self.clone();
        match end {
            End::Left => next.left.start += 1,
            End::Right => next.left.end -= 1,
        }
        next.totals[self.turn as usize] += i64::from(coin);
        next.turn = self.turn.other();
        Ok(next)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.left.is_empty().then(|| match self.lead() {
            0 => Outcome::Drawn,
            1.. => Outcome::Won(self.turn),
            _ => Outcome::Won(self.turn.other()),
        })
    }

    fn value(&self) -> Value {
        self.lead() + solve::margin(self.coins())
    }
}

impl Playable for Coins {
    fn appeal(&self, end: End) -> i64 {
        self.coin_at(end).map_or(0, i64::from)
    }

    fn pieces(&self) -> u64 {
        self.left.len() as u64
    }

    fn remaining(&self) -> String {
        counted(self.pieces(), "coin") + " left"
    }

    fn rules(&self) -> String {
        "Take a coin from either end. Most money wins.".into()
    }

    fn notation(&self, end: End) -> String {
        end.word()[..1].into()
    }

    fn parse_move(&self, text: &str) -> Result<End, Refusal> {
        match text.trim().to_lowercase().as_str() {
            "l" | "left" => Ok(End::Left),
            "r" | "right" => Ok(End::Right),
            _ => refuse!("type l for the left coin or r for the right"),
        }
    }

    fn describe(&self, end: End) -> String {
        format!("{} from the {}", Money(self.appeal(end)), end.word())
    }

    fn verdict(&self, value: Value) -> String {
        match value {
            0 => "ties".into(),
            1.. => format!("wins by {}", Money(value)),
            _ => format!("loses by {}", Money(-value)),
        }
    }

    fn explain(&self) -> Explanation<End> {
        explain(self, &self.values())
    }
}
