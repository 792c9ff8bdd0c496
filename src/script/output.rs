//! Standard output, as plain text or as one JSON value.

use std::{
    fmt::Display,
    io::{
        BufWriter, Stdout, Write, {self},
    },
};

use super::Done;
use crate::text::ascii;

pub(crate) struct Output {
    writer: BufWriter<Stdout>,
    pub(crate) is_json: bool,
    is_ascii: bool,
}

impl Output {
    pub(crate) fn new(is_json: bool) -> Self {
        Self {
            writer: BufWriter::with_capacity(1 << 16, io::stdout()),
            is_json,
            is_ascii: super::locale::needs_ascii(&io::stdout()),
        }
    }

    /// One answer, in whichever form was asked for.
    pub(crate) fn answer(&mut self, plain: impl Display, json: impl FnOnce() -> serde_json::Value) -> Done {
        Ok(if self.is_json { writeln!(self, "{}", json()) } else { writeln!(self, "{plain}") }?)
    }

    /// Streams items, one to a line or as a JSON array. `write` gives each in the form asked for.
    pub(crate) fn list<T>(
        &mut self,
        items: impl Iterator<Item = T>,
        mut write: impl FnMut(&mut Self, T) -> io::Result<()>,
    ) -> io::Result<()> {
        let is_json = self.is_json;
        self.write_all(if is_json { b"[" } else { b"" })?;
        for (index, item) in items.enumerate() {
            self.write_all(if is_json && index > 0 { b"," } else { b"" })?;
            write(self, item)?;
            self.write_all(if is_json { b"" } else { b"\n" })?;
        }
        self.write_all(if is_json { b"]" } else { b"" })
    }

    /// A [`Self::list`] of numbers, which in JSON are strings.
    pub(crate) fn numbers(&mut self, numbers: impl Iterator<Item = impl Display>) -> Done {
        self.list(
            numbers,
            |out, number| if out.is_json { write!(out, "\"{number}\"") } else { write!(out, "{number}") },
        )?;
        self.end_json()
    }

    pub(crate) fn end_json(&mut self) -> Done {
        Ok(self.write_all(if self.is_json { b"\n" } else { b"" })?)
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        if self.is_ascii && !bytes.is_ascii() {
            return self.writer.write_all(ascii::reduced(&String::from_utf8_lossy(bytes)).as_bytes());
        }
        self.writer.write_all(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}
