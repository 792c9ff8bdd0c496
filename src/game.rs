//! The games: their rules and their exact solutions.

pub use crate::rules::{Game, Outcome, Seat, Value};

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
