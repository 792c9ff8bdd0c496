//! The rectangle, and the squares that can be cut from it.

use crate::{
    rules::Impartial,
    text::{Refusal, counted, refuse},
};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Rectangle {
    pub(super) long: u64,
    pub(super) short: u64,
}

/// The squares of one size.
#[derive(Clone, Copy)]
pub(super) struct Run {
    pub(super) side: u64,
    pub(super) count: u64,
}

impl Rectangle {
    pub(super) fn new([one, other]: [u64; 2]) -> Self {
        Self { long: one.max(other), short: one.min(other) }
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
            .find(|&count| self.play(count).is_ok_and(|next| !next.mover_wins()))
    }
}

impl Impartial for Rectangle {
    type Move = u64;

    fn moves(&self) -> impl Iterator<Item = u64> {
        1..=self.most()
    }

    fn play(&self, count: u64) -> Result<Self, Refusal> {
        if !(1..=self.most()).contains(&count) {
            refuse!("you cannot cut {count}: this move cuts from 1 to {}", counted(self.most(), "square"));
        }
        Ok(Self::new([self.long - count * self.short, self.short]))
    }

    /// The player to move wins a square, and any rectangle whose sides' ratio is above the golden ratio.
    fn mover_wins(&self) -> bool {
        let long = u128::from(self.long);
        let short = u128::from(self.short);
        // The golden ratio φ is the number for which φ² = φ + 1, so whole numbers are enough to compare with it.
        let is_above_golden = long * long > long * short + short * short;
        short > 0 && (long == short || is_above_golden)
    }
}
