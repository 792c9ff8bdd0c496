//! Reads a line of coins as people type and save it. Anything that could mean two things is refused, not guessed.
//!
//! A file is decoded (`decode`), and its start is searched for a table (`layout`). If there is one, its column of
//! values is read (`table`). Otherwise the whole text is read as a list (`list`). Either way, each coin is parsed
//! (`value`) and handed to a collector, which checks that the coins agree with each other (`collector`).

mod amount;
mod collector;
mod decode;
mod grouping;
mod layout;
mod list;
mod rows;
mod sample;
mod table;
mod title;
mod tokens;
mod unit;
mod value;

use std::io::Read;

pub(super) use decode::{MOST_FILE_BYTES, TOO_LARGE};

use self::{collector::Collector, decode::DecodedText, list::ListReader};
use super::{Coin, money::Currency};
use crate::text::Refusal;

/// What the flags and settings say about the text.
#[derive(Clone, Copy, Default)]
pub(super) struct Options<'a> {
    /// The currency of numbers that have no symbol.
    pub(super) unit: Currency,
    /// Whether coins in any other currency are refused.
    pub(super) insists_on_unit: bool,
    /// Whether the first number of a file is the count of the coins, and not a coin.
    pub(super) count_first: bool,
    /// The heading or the number of the table's column that holds the coins.
    pub(super) column: Option<&'a str>,
}

#[derive(Debug)]
pub(super) struct Reading {
    pub(super) coins: Vec<Coin>,
    pub(super) currency: Currency,
    /// Messages that tell the user how the text was understood, where it could have been meant otherwise.
    pub(super) notes: Vec<String>,
}

/// Reads a line that was typed in a flag, a setting or the editor.
pub(super) fn parse_line(text: &str, options: Options) -> Result<Reading, Refusal> {
    let mut list = ListReader::new(Collector::for_typed_line(options));
    list.scan(&decode::normalise(text), false)?;
    list.finish()
}

/// Reads a file of coins, which may also hold comments, a title, a count or a table.
pub(super) fn read_file(source: impl Read, options: Options) -> Result<Reading, Refusal> {
    let mut text = DecodedText::new(source)?;
    let collector = Collector::for_file(options);
    if let Some(layout) = layout::find(text.complete_lines(), options.column)? {
        return table::read(text, &layout, collector);
    }
    let mut list = ListReader::new(collector);
    loop {
        let bytes_used = list.scan(text.buffer(), text.has_more())?;
        if !text.has_more() {
            return list.finish();
        }
        text.advance(bytes_used)?;
    }
}

#[cfg(test)]
mod tests;
