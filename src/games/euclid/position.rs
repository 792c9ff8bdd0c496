//! The rectangle, and the squares that can be cut from it.

use crate::{
    rules::{Game, Outcome, Seat, Value},
    text::{Refusal, counted, refuse},
};

#[derive(Clone, Debug)]
pub(super) struct Rectangle {
    pub(super) long: u64,
    pub(super) short: u64,
    turn: Seat,
}

/// The squares of one size.
#[derive(Clone, Copy)]
pub(super) struct Run {
    pub(super) side: u64,
    pub(super) count: u64,
}

impl Rectangle {
    pub(super) fn new([one, other]: [u64; 2]) -> Self {
        Self { long: one.max(other), short: one.min(other), turn: Seat::First }
    }

    /// How many squares fit.
    pub(super) fn most(&self) -> u64 {
        self.long.checked_div(self.short).unwrap_or(0)
    }

    /// Every square that is still to be cut, largest first: the quotients of Euclid's algorithm.
    pub(super) fn runs(&self) -> Vec<Run> {
        let (mut long, mut short, mut runs) = (self.long, self.short, Vec::new());
        while short > 0 {
            runs.push(Run { side: short, count: long / short });
            (long, short) = (short, long % short);
        }
        runs
    }

    /// There is at most one: all the squares that fit, or all but one.
    pub(super) fn winning_move(&self) -> Option<u64> {
        [self.most(), self.most().saturating_sub(1)]
            .into_iter()
            .find(|&count| self.play(count).is_ok_and(|next| next.value() < 0))
    }
}

impl Game for Rectangle {
    type Move = u64;

    fn turn(&self) -> Seat {
        self.turn
    }

    fn moves(&self) -> impl Iterator<Item = u64> {
        1..=self.most()
    }

    fn play(&self, count: u64) -> Result<Self, Refusal> {
        if !(1..=self.most()).contains(&count) {
            refuse!("you cannot cut {count}: this move cuts from 1 to {}", counted(self.most(), "square"));
        }
        Ok(Self { turn: self.turn.other(), ..Self::new([self.long - count * self.short, self.short]) })
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.short == 0).then(|| Outcome::Won(self.turn.other()))
    }

    /// The mover wins a square, or where the sides' ratio is above the golden one, φ, for which φ² = φ + 1.
    fn value(&self) -> Value {
        let [long, short] = [self.long, self.short].map(u128::from);
        if short > 0 && (long == short || long * long > long * short + short * short) { 1 } else { -1 }
    }
}
