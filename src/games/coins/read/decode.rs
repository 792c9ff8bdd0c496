//! Turns the bytes of a file into normalised text, a chunk at a time, so that a huge file needs little memory.

use std::{
    borrow::Cow,
    io::{self, Read},
};

use crate::text::{Refusal, encoding::TextReader};

pub(crate) const MOST_FILE_BYTES: u64 = 200_000_000;
pub(crate) const TOO_LARGE: &str = "the limit for a file of coins is 200 MB";
/// The CSV reader holds a whole row in memory, so a row that never ends must be stopped.
const MOST_ROW_BYTES: usize = 1 << 20;

/// Makes every line end a line feed, and replaces full-width characters with the ordinary ones.
pub(super) fn normalise(text: &str) -> Cow<'_, str> {
    let mut text = Cow::from(text);
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n").into();
    }
    if !text.is_ascii() {
        text = text.chars().map(from_full_width).collect();
    }
    text
}

fn from_full_width(c: char) -> char {
    match c {
        '！'..='～' => {
            let offset = u32::from(c) - u32::from('！');
            char::from(b'!' + offset as u8)
        }
        '￡' => '£',
        '￠' => '¢',
        '、' => ',',
        '\u{3000}' => ' ',
        _ => c,
    }
}

/// A window onto the normalised text of a file. A line feed is added at the end of the file.
///
/// A list is read with [`Self::buffer`] and [`Self::advance`]. A table is read through [`Read`].
pub(super) struct DecodedText<R> {
    reader: TextReader<R>,
    buffer: String,
    /// Text that is decoded but not yet normalised. A final carriage return waits here for its line feed.
    pending: String,
    has_more: bool,
    /// How much of the buffer has been handed out through [`Read`].
    read_position: usize,
    /// How much has been handed out through [`Read`] since the last [`Self::end_row`].
    row_bytes: usize,
}

impl<R: Read> DecodedText<R> {
    /// Reads the first chunk into the buffer.
    pub(super) fn new(source: R) -> Result<Self, Refusal> {
        let mut text = Self {
            reader: TextReader::new(source, MOST_FILE_BYTES),
            buffer: String::new(),
            pending: String::new(),
            has_more: true,
            read_position: 0,
            row_bytes: 0,
        };
        text.advance(0)?;
        Ok(text)
    }

    pub(super) fn buffer(&self) -> &str {
        &self.buffer
    }

    /// Returns the buffer without its unfinished last line.
    pub(super) fn complete_lines(&self) -> &str {
        match self.buffer.rfind('\n') {
            Some(last_line_feed) => &self.buffer[..=last_line_feed],
            None => "",
        }
    }

    /// Whether the file may go on after the buffer.
    pub(super) fn has_more(&self) -> bool {
        self.has_more
    }

    /// Drops `bytes_used` bytes from the start of the buffer, and appends the next chunk.
    pub(super) fn advance(&mut self, bytes_used: usize) -> Result<(), Refusal> {
        self.has_more = self.reader.read_into(&mut self.pending).map_err(|error| match error.kind() {
            io::ErrorKind::FileTooLarge => Refusal::new(TOO_LARGE),
            _ => Refusal::new(error.to_string()),
        })?;
        if !self.has_more {
            self.pending.push('\n');
        }
        let ready = self.pending.strip_suffix('\r').unwrap_or(&self.pending);
        self.buffer.drain(..bytes_used);
        self.buffer.push_str(&normalise(ready));
        self.pending.drain(..ready.len());
        Ok(())
    }

    /// Records that a row of a table has ended, so that the limit on a row's length starts again.
    pub(super) fn end_row(&mut self) {
        self.row_bytes = 0;
    }
}

impl<R: Read> Read for DecodedText<R> {
    fn read(&mut self, destination: &mut [u8]) -> io::Result<usize> {
        if self.row_bytes > MOST_ROW_BYTES {
            return Err(io::Error::other("the row is too long; a quote may not be closed"));
        }
        while self.read_position == self.buffer.len() && self.has_more {
            self.advance(self.read_position).map_err(io::Error::other)?;
            self.read_position = 0;
        }
        let mut unread = &self.buffer.as_bytes()[self.read_position..];
        let length = unread.read(destination)?;
        self.read_position += length;
        self.row_bytes += length;
        Ok(length)
    }
}
