//! The list of games. Each is a folder here, which describes itself in its `ENTRY`.

mod chomp;
pub(crate) mod coins;
mod euclid;
mod fibonacci;
mod in_words;
mod kayles;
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
];

#[cfg(test)]
pub(crate) mod tests;
