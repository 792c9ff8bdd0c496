//! Bytes as plain text, a piece at a time: one kind of line end, and no full-width forms.

use std::{
    borrow::Cow,
    io::{self, Read},
};

use crate::text::{Refusal, encoding::TextReader};

pub(crate) const MOST_FILE_BYTES: u64 = 200_000_000;
pub(crate) const TOO_LARGE: &str = "the limit for a file of coins is 200 MB";
const LONGEST_ROW: usize = 1 << 20;

pub(super) fn plain(text: &str) -> Cow<'_, str> {
    let mut text = Cow::from(text);
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n").into();
    }
    if !text.is_ascii() {
        text = text.chars().map(narrow).collect();
    }
    text
}

fn narrow(c: char) -> char {
    match c {
        '！'..='～' => char::from((u32::from(c) - u32::from('！')) as u8 + b'!'),
        '￡' => '£',
        '￠' => '¢',
        '、' => ',',
        '\u{3000}' => ' ',
        _ => c,
    }
}

/// The text always ends with a line end.
pub(super) struct Decoded<R> {
    reader: TextReader<R>,
    text: String,
    /// Decoded, but not yet in `text`: a carriage return waits here for its line feed.
    piece: String,
    has_more: bool,
    /// How much of `text` has gone out through [`Read`], and how much in all since [`Self::end_row`].
    given: usize,
    row_length: usize,
}

impl<R: Read> Decoded<R> {
    pub(super) fn new(source: R) -> Result<Self, Refusal> {
        let reader = TextReader::new(source, MOST_FILE_BYTES);
        let mut decoded =
            Self { reader, text: String::new(), piece: String::new(), has_more: true, given: 0, row_length: 0 };
        decoded.advance(0)?;
        Ok(decoded)
    }

    pub(super) fn in_view(&self) -> &str {
        &self.text
    }

    pub(super) fn whole_lines(&self) -> &str {
        &self.text[..self.text.rfind('\n').map_or(0, |end| end + 1)]
    }

    pub(super) fn has_more(&self) -> bool {
        self.has_more
    }

    /// Drops the `used` bytes, and brings the next piece into view.
    pub(super) fn advance(&mut self, used: usize) -> Result<(), Refusal> {
        self.has_more = self.reader.read_into(&mut self.piece).map_err(|error| match error.kind() {
            io::ErrorKind::FileTooLarge => Refusal::new(TOO_LARGE),
            _ => Refusal::new(error.to_string()),
        })?;
        if !self.has_more {
            self.piece.push('\n');
        }
        let ready = self.piece.strip_suffix('\r').unwrap_or(&self.piece).len();
        self.text.drain(..used);
        self.text.push_str(&plain(&self.piece[..ready]));
        self.piece.drain(..ready);
        Ok(())
    }

    /// A table's reader holds a whole row, so one that never ends must be stopped.
    pub(super) fn end_row(&mut self) {
        self.row_length = 0;
    }
}

impl<R: Read> Read for Decoded<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.row_length > LONGEST_ROW {
            return Err(io::Error::other("the row is too long; a quote may not be closed"));
        }
        while self.given == self.text.len() && self.has_more {
            self.advance(self.given).map_err(io::Error::other)?;
            self.given = 0;
        }
        let length = (&self.text.as_bytes()[self.given..]).read(buffer)?;
        self.given += length;
        self.row_length += length;
        Ok(length)
    }
}
