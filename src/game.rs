//! Nim and coins for other programs: their rules and their exact solutions.

use std::fmt::Debug;

pub use crate::rules::{Outcome, Seat, Value};
use crate::{rules, text::Refusal};

/// Coins in a line: take one from either end; the larger total wins.
pub mod coins {
    pub use crate::games::coins::{Coin, Coins, End, Solution, solve};
}

/// Nim: take tokens from one heap. The player who cannot move loses, or wins under misère.
pub mod nim {
    pub use crate::{
        games::nim::{Grundy, Nim, Take, Takes},
        math::period::Period,
    };
}

/// A position in a game for two, who move in turn, and that is exactly solved.
pub trait Game: Clone {
    /// One move.
    type Move: Copy + Eq + Debug;

    /// Whose move it is.
    fn turn(&self) -> Seat;

    /// Every legal move, in a fixed order. There is none once the game is over.
    fn moves(&self) -> impl Iterator<Item = Self::Move>;

    /// The position after a move.
    ///
    /// # Errors
    /// If the move is illegal.
    fn play(&self, chosen: Self::Move) -> Result<Self, Refusal>;

    /// How the game ended, if it has.
    fn outcome(&self) -> Option<Outcome>;

    /// The exact value for the player whose move it is.
    fn value(&self) -> Value;

    /// Every legal move, with its exact value for the player who makes it.
    fn values(&self) -> Vec<(Self::Move, Value)> {
        self.moves().filter_map(|option| Some((option, -self.play(option).ok()?.value()))).collect()
    }
}

impl Game for nim::Nim {
    type Move = nim::Take;

    fn turn(&self) -> Seat {
        self.mover()
    }

    fn moves(&self) -> impl Iterator<Item = nim::Take> {
        rules::Solved::moves(self)
    }

    fn play(&self, chosen: nim::Take) -> Result<Self, Refusal> {
        rules::Solved::play(self, chosen)
    }

    fn outcome(&self) -> Option<Outcome> {
        rules::Solved::outcome(self, self.mover())
    }

    fn value(&self) -> Value {
        rules::Solved::value(self)
    }
}

impl Game for coins::Coins {
    type Move = coins::End;

    fn turn(&self) -> Seat {
        self.mover()
    }

    fn moves(&self) -> impl Iterator<Item = coins::End> {
        rules::Solved::moves(self)
    }

    fn play(&self, chosen: coins::End) -> Result<Self, Refusal> {
        rules::Solved::play(self, chosen)
    }

    fn outcome(&self) -> Option<Outcome> {
        rules::Solved::outcome(self, self.mover())
    }

    fn value(&self) -> Value {
        rules::Solved::value(self)
    }
}
