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

/// The squares of one size, which lie side by side.
#[derive(Clone, Copy)]
pub(super) struct Run {
    pub(super) side: u64,
    pub(super) count: u64,
}

impl Rectangle {
    pub(super) fn new([one, other]: [u64; 2]) -> Self {
        Self { long: one.max(other), short: one.min(other) }
    }

    /// How many of the largest squares fit. A move can cut up to this many.
    pub(super) fn squares_that_fit(&self) -> u64 {
        self.long.checked_div(self.short).unwrap_or(0)
    }

    /// Every square that is still to be cut, largest first: the quotients of Euclid's algorithm.
    pub(super) fn runs(&self) -> Vec<Run> {
        let mut long = self.long;
        let mut short = self.short;
        let mut runs = Vec::new();
        while short > 0 {
            runs.push(Run { side: short, count: long / short });
            let remainder = long % short;
            long = short;
            short = remainder;
        }
        runs
    }

    /// How many moves are forced before a player has a choice, or can finish the game.
    pub(super) fn forced_moves(&self) -> usize {
        let mut runs = self.runs();
        // Whoever reaches the last run can cut all of it and win.
        runs.pop();
        runs.iter().take_while(|run| run.count == 1).count()
    }

    /// At most one move wins. It cuts either all the squares that fit, or all but one.
    pub(super) fn winning_move(&self) -> Option<u64> {
        let all = self.squares_that_fit();
        let all_but_one = all.saturating_sub(1);
        let wins = |&count: &u64| self.play(count).is_ok_and(|next| !next.mover_wins());
        [all, all_but_one].into_iter().find(wins)
    }
}

impl Impartial for Rectangle {
    type Move = u64;

    fn moves(&self) -> impl Iterator<Item = u64> {
        1..=self.squares_that_fit()
    }

    fn play(&self, count: u64) -> Result<Self, Refusal> {
        let most = self.squares_that_fit();
        if !(1..=most).contains(&count) {
            refuse!("you cannot cut {count}: this move cuts from 1 to {}", counted(most, "square"));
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
