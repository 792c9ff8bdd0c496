//! Lines of coins as people type and save them. What could mean two things is refused.
//!
//! A file is decoded, and its start is searched for a table. The values of that table's one column, or else all
//! the values as a list, are read one by one into a purse, which sees that they agree.

mod decode;
mod layout;
mod list;
mod purse;
mod table;
mod title;
mod value;

use std::io::Read;

pub(super) use decode::{MOST_FILE_BYTES, TOO_LARGE};

use super::{Coin, money::Currency};
use crate::text::Refusal;

/// What the flags and settings say about the text.
#[derive(Clone, Copy, Default)]
pub(super) struct Options<'a> {
    /// What bare numbers are.
    pub(super) unit: Currency,
    /// Whether coins in any other currency are refused.
    pub(super) insists_on_unit: bool,
    pub(super) count_first: bool,
    pub(super) column: Option<&'a str>,
}

#[derive(Debug)]
pub(super) struct Reading {
    pub(super) coins: Vec<Coin>,
    pub(super) currency: Currency,
    /// How the text was taken, where it could have been meant otherwise.
    pub(super) notes: Vec<String>,
}

/// A line typed in a flag, a setting or the editor.
pub(super) fn parse_line(text: &str, options: Options) -> Result<Reading, Refusal> {
    let mut list = list::List::new(purse::Purse::new(options, false));
    list.scan(&decode::plain(text), false)?;
    list.finish()
}

/// A file of coins, which may also hold comments, a title, a count or a table.
pub(super) fn read_file(source: impl Read, options: Options) -> Result<Reading, Refusal> {
    let (mut text, purse) = (decode::Decoded::new(source)?, purse::Purse::new(options, true));
    if let Some(layout) = layout::find(text.whole_lines(), options.column)? {
        return table::read(text, &layout, purse);
    }
    let mut list = list::List::new(purse);
    loop {
        let used = list.scan(text.in_view(), text.has_more())?;
        if !text.has_more() {
            return list.finish();
        }
        text.advance(used)?;
    }
}

#[cfg(test)]
mod tests;
