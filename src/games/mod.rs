//! The list of games. Each is a folder here, which describes itself in its `ENTRY`.

mod chomp;
pub(crate) mod coins;
mod euclid;
mod fibonacci;
pub(crate) mod in_words;
mod invent;
mod kayles;
mod medley;
pub(crate) mod nim;
mod wythoff;

use crate::rules::Kind;

/// In the order of the menu.
pub(crate) const GAMES: &[Kind] = &[
    Kind(&nim::ENTRY),
    Kind(&coins::ENTRY),
    Kind(&wythoff::ENTRY),
    Kind(&kayles::ENTRY),
    Kind(&chomp::ENTRY),
    Kind(&euclid::ENTRY),
    Kind(&fibonacci::ENTRY),
    Kind(&medley::ENTRY),
    Kind(&invent::ENTRY),
];

/// The games that existed when seeds first chose among games, and when a class's table got its columns.
/// What a seed asks, and the order of those columns, must not change when a game is added.
pub(crate) const FIRST_GAMES: &[Kind] = GAMES.split_at(7).0;

#[cfg(test)]
pub(crate) mod tests;
