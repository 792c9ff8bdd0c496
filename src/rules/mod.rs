//! The traits that a game implements, and the types through which the rest of the program plays any game.
//!
//! A game's position implements [`Solved`] or [`Impartial`] for its mathematics, [`Playable`] for its words, and
//! [`Board`] for its pictures and keys. Another type implements [`Rules`], which reads the game's parameters and deals
//! the first position. An [`Entry`] declares the game to the program.
//!
//! No other code knows a game's own types. It uses [`Kind`], [`Variant`], [`Position`] and [`Move`], which hide them.

mod board;
mod drill;
mod entry;
mod figure;
pub(crate) mod fresh;
pub(crate) mod heaps;
mod impartial;
mod notebook;
mod pack;
mod pairing;
mod parameters;
mod phrases;
mod position;
mod solution;
mod solved;
mod typed;
mod variant;
mod words;

pub(crate) use board::{Board, BoardCursor, BoardShape, BoardView, SeatedPlayer, Showing, Steered, TABLES_ON_A_BOARD};
pub(crate) use drill::{Detail, Drill, MARKED, NamedDrill, Tile, Tiling};
pub(crate) use entry::{Command, Engine, Entry, Kind};
pub(crate) use figure::{Mark, Outline};
#[cfg(test)]
pub(crate) use impartial::grundy_by_search;
pub(crate) use impartial::{Impartial, smallest_missing};
pub(crate) use notebook::{Pencil, Sheet};
pub(crate) use pack::{Pack, Packed};
pub(crate) use pairing::{bundles_of, heap_to_lower, nim_sum, odd_one_out, unpaired};
pub(crate) use parameters::{Arguments, Input, Parameter, ParameterError, Setting, Stored, Values};
pub(crate) use phrases::{Phrases, Verb};
pub(crate) use position::{Cursor, Move, Position};
pub(crate) use solution::Solution;
pub(crate) use solved::Solved;
pub(crate) use variant::{Rules, SizeLimit, Variant};
pub(crate) use words::{Explanation, Playable};

/// A player, by the order of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    /// Makes the first move.
    First,
    /// Makes the second move.
    Second,
}

impl Seat {
    pub(crate) const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// The opponent.
    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// This player won.
    Won(Seat),
    /// Neither player won.
    Drawn,
}

/// What a player ends with if both play their best: above zero a win, below it a loss.
/// In Nim it is 1 or −1; in coins it is the final lead in pence.
pub type Value = i64;
