//! The limits on solving a rule, and the ways in which solving can fail.
//!
//! Work is counted in tried moves and never in time, so a rule is accepted or refused alike on every machine.
//! Only the page has limits of its own.

use super::piece::Piece;
use crate::{
    math::HAS_ONE_THREAD,
    text::{Refusal, grouped, joined},
};

/// A longer loop is shown with its middle left out.
const LONGEST_LOOP_SHOWN: usize = 8;
const ADVICE: &str = if HAS_ONE_THREAD {
    "try smaller numbers, or the terminal program, which goes further"
} else {
    "try smaller numbers"
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Limits {
    pub(crate) largest_number: u32,
    pub(super) most_tries: u64,
    /// A move that is tried alone, and not in a batch, counts as this many tries.
    pub(super) cost_alone: u64,
    pub(super) most_pieces: u64,
    pub(super) most_moves_of_a_piece: u64,
    pub(super) most_moves_of_a_table: u64,
}

impl Limits {
    /// For `solve` and `table`.
    pub(crate) const SCRIPT: Self = Self {
        largest_number: 1_000_000,
        most_tries: 2_000_000_000,
        cost_alone: 1,
        most_pieces: 10_000_000,
        most_moves_of_a_piece: 3_000_000,
        most_moves_of_a_table: 4_000_000,
    };
    /// About a second's work, or a few tenths of a second's in a page.
    pub(crate) const BOARD: Self = Self {
        largest_number: 9_999,
        most_tries: if HAS_ONE_THREAD { 20_000_000 } else { 300_000_000 },
        cost_alone: 8,
        most_pieces: if HAS_ONE_THREAD { 100_000 } else { 1_000_000 },
        most_moves_of_a_piece: 40_000,
        most_moves_of_a_table: 500_000,
    };
    /// For a picture that follows the typing.
    pub(crate) const PICTURE: Self = if HAS_ONE_THREAD {
        Self { most_tries: 3_000_000, most_pieces: 20_000, ..Self::BOARD }
    } else {
        Self { most_tries: 80_000_000, most_pieces: 200_000, ..Self::BOARD }
    };
    /// For work that is done between one key and the next.
    pub(crate) const GLANCE: Self = Self { most_tries: 2_000_000, ..Self::BOARD };
}

/// The count of the work done so far.
pub(super) struct Work {
    pub(super) limits: Limits,
    pub(super) tries: u64,
}

impl Work {
    pub(super) fn new(limits: Limits) -> Self {
        Self { limits, tries: 0 }
    }

    pub(super) fn spend(&mut self, tries: u64) -> Result<(), Trouble> {
        self.tries = self.tries.saturating_add(tries);
        if self.tries > self.limits.most_tries { Err(Trouble::TooMuchWork) } else { Ok(()) }
    }

    pub(super) fn spend_alone(&mut self, tries: u64) -> Result<(), Trouble> {
        self.spend(tries.saturating_mul(self.limits.cost_alone))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Trouble {
    /// Each of these pieces can become the next, and the last is the first again.
    Loop(Vec<Piece>),
    Grows {
        from: Piece,
        limit: u32,
    },
    HugeSum(Piece),
    TooManyMoves {
        from: Piece,
        limit: u64,
    },
    TooManyMovesInAll(u64),
    TooManyPieces(u64),
    TooMuchWork,
}

impl From<Trouble> for Refusal {
    fn from(trouble: Trouble) -> Self {
        Self::new(match trouble {
            Trouble::Loop(pieces) => describe_loop(&pieces),
            Trouble::Grows { from, limit } => {
                let limit = grouped(limit);
                format!("this game grows too large: a move from {from} makes a number past the limit of {limit}")
            }
            Trouble::HugeSum(piece) => format!("a sum in the rule is too large to work out for {piece}"),
            Trouble::TooManyMoves { from, limit } => {
                format!("{from} has too many moves: the limit is {}; try smaller numbers", grouped(limit))
            }
            Trouble::TooManyMovesInAll(limit) => {
                format!("these pieces have too many moves in all: the limit is {}; try fewer pieces", grouped(limit))
            }
            Trouble::TooManyPieces(limit) => {
                format!("this game has too many positions: the limit is {}; {ADVICE}", grouped(limit))
            }
            Trouble::TooMuchWork => format!("solving this is past the limit on moves to try; {ADVICE}"),
        })
    }
}

fn describe_loop(pieces: &[Piece]) -> String {
    let mut steps: Vec<String> = pieces.iter().map(Piece::to_string).collect();
    if steps.len() > LONGEST_LOOP_SHOWN {
        steps.splice(LONGEST_LOOP_SHOWN / 2..steps.len() - LONGEST_LOOP_SHOWN / 2 + 1, ["...".into()]);
    }
    let advice = if pieces[0].numbers() == [0] { "; add a condition, like if n > 0" } else { "" };
    format!("this game can go round in a loop for ever: {}{advice}", joined(steps, " -> "))
}
