//! What a command prints: its answer on standard output, as plain text or one JSON value, and its warnings.

use std::{
    fmt::Display,
    io::{self, BufWriter, Stdout, Write},
};

use super::{failure::Done, locale};
use crate::text::{ascii, printable_lines};

const BUFFER_BYTES: usize = 1 << 16;

/// Buffered standard output. What is written is reduced to ASCII for a terminal that needs that.
pub(crate) struct Output {
    writer: BufWriter<Stdout>,
    pub(crate) is_json: bool,
    needs_ascii: bool,
}

impl Output {
    pub(crate) fn new(is_json: bool) -> Self {
        Self {
            writer: BufWriter::with_capacity(BUFFER_BYTES, io::stdout()),
            is_json,
            needs_ascii: locale::needs_ascii(&io::stdout()),
        }
    }

    /// Prints one answer, in whichever of its two forms was asked for.
    pub(crate) fn answer(&mut self, plain: impl Display, json: impl FnOnce() -> serde_json::Value) -> Done {
        if self.is_json {
            writeln!(self, "{}", json())?;
        } else {
            writeln!(self, "{plain}")?;
        }
        Ok(())
    }

    /// Prints items as they come, one to a line or as a JSON array. `write_item` writes one, in the form asked for.
    pub(crate) fn list<T>(
        &mut self,
        items: impl Iterator<Item = T>,
        mut write_item: impl FnMut(&mut Self, T) -> io::Result<()>,
    ) -> io::Result<()> {
        if self.is_json {
            self.write_all(b"[")?;
            for (index, item) in items.enumerate() {
                if index > 0 {
                    self.write_all(b",")?;
                }
                write_item(self, item)?;
            }
            self.write_all(b"]")?;
        } else {
            for item in items {
                write_item(self, item)?;
                self.write_all(b"\n")?;
            }
        }
        Ok(())
    }

    /// Prints a list of numbers as the whole answer. In JSON they are strings, since they may be of any size.
    pub(crate) fn numbers(&mut self, numbers: impl Iterator<Item = impl Display>) -> Done {
        if self.is_json {
            self.list(numbers, |out, number| write!(out, "\"{number}\""))?;
        } else {
            self.list(numbers, |out, number| write!(out, "{number}"))?;
        }
        self.end_json()
    }

    /// Ends the line after a JSON value. In plain text it does nothing.
    pub(crate) fn end_json(&mut self) -> Done {
        if self.is_json {
            self.write_all(b"\n")?;
        }
        Ok(())
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes)?;
        Ok(bytes.len())
    }

    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        if self.needs_ascii && !bytes.is_ascii() {
            let reduced = ascii::to_ascii(&String::from_utf8_lossy(bytes));
            self.writer.write_all(reduced.as_bytes())
        } else {
            self.writer.write_all(bytes)
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

/// Prints a message on standard error, after the program's name.
pub(crate) fn warn(message: impl Display) {
    let mut message = printable_lines(&message.to_string());
    if locale::needs_ascii(&io::stderr()) {
        message = ascii::to_ascii(&message);
    }
    writeln!(io::stderr(), "arcade: {message}").ok();
}
