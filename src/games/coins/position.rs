//! A line of coins part of the way through a game.

use std::{ops::Range, sync::Arc};

use super::money::{Currency, Money};
use crate::{
    rules::{Pack, Packed, Seat, Solved, Value},
    text::{Refusal, refuse},
};

/// A coin's worth, in pence or another smallest unit.
pub type Coin = i32;

/// A move: the end of the line to take from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// The first coin.
    Left,
    /// The last coin.
    Right,
}

impl Pack for End {
    fn pack(self) -> Packed {
        (self as u64).pack()
    }

    fn unpack(packed: Packed) -> Self {
        if packed == Self::Left.pack() { Self::Left } else { Self::Right }
    }
}

impl End {
    pub(super) const BOTH: [Self; 2] = [Self::Left, Self::Right];

    pub(super) fn other(self) -> Self {
        if self == Self::Left { Self::Right } else { Self::Left }
    }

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
    /// The line as it was at the start. A place is an index into this.
    line: Arc<Vec<Coin>>,
    currency: Currency,
    /// The places that still hold a coin.
    remaining: Range<usize>,
    /// What each seat has taken.
    totals: [i64; 2],
    turn: Seat,
}

impl Coins {
    /// The start of a game.
    pub fn new(line: &[Coin]) -> Self {
        Self::in_currency(line.into(), Currency::default())
    }

    pub(super) fn in_currency(line: Vec<Coin>, currency: Currency) -> Self {
        Self { remaining: 0..line.len(), line: line.into(), currency, totals: [0; 2], turn: Seat::First }
    }

    pub(crate) fn mover(&self) -> Seat {
        self.turn
    }

    pub(super) fn currency(&self) -> Currency {
        self.currency
    }

    /// An amount as this game shows it.
    pub(super) fn money(&self, amount: impl Into<i64>) -> Money {
        self.currency.money(amount)
    }

    /// The coins still in the line.
    pub fn coins(&self) -> &[Coin] {
        &self.line[self.remaining.clone()]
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
    pub(crate) fn remaining_places(&self) -> Range<usize> {
        self.remaining.clone()
    }

    pub(crate) fn place_at(&self, end: End) -> Option<usize> {
        match end {
            End::Left => self.remaining_places().next(),
            End::Right => self.remaining_places().next_back(),
        }
    }

    pub(crate) fn coin_at(&self, end: End) -> Option<Coin> {
        self.place_at(end).map(|place| self.line[place])
    }

    /// How far the player to move is ahead so far.
    pub(super) fn lead(&self) -> i64 {
        self.total(self.turn) - self.total(self.turn.other())
    }
}

impl Solved for Coins {
    type Move = End;

    fn moves(&self) -> impl Iterator<Item = End> {
        End::BOTH.into_iter().filter(|_| !self.remaining.is_empty())
    }

    fn play(&self, end: End) -> Result<Self, Refusal> {
        let Some(coin) = self.coin_at(end) else { refuse!("there is no coin left to take") };
        let mut next = self.clone();
        match end {
            End::Left => next.remaining.start += 1,
            End::Right => next.remaining.end -= 1,
        }
        next.totals[self.turn as usize] += i64::from(coin);
        next.turn = self.turn.other();
        Ok(next)
    }

    fn grundy(&self) -> Option<u64> {
        None
    }

    fn check_impartial(&self) -> Result<(), Refusal> {
        refuse!("coins is won by the larger total, and a medley is won by the last move")
    }

    fn value(&self) -> Value {
        self.lead() + super::solve::margin(self.coins())
    }
}
