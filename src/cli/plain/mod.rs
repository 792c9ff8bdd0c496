//! A dialogue of plain lines, for screen readers and pipes.

mod game;
mod lesson;

use std::io::{BufRead, Read, Write};

use crate::{
    play::opponent::Levels,
    script::{Failure, Output, warn},
    store::Data,
};

const LONGEST_ANSWER: u64 = 1 << 20;

pub(super) struct Dialogue<'a, R> {
    pub(super) input: R,
    pub(super) out: &'a mut Output,
    pub(super) data: &'a mut Data,
    pub(super) levels: Levels,
}

impl<R: BufRead> Dialogue<'_, R> {
    /// The next answer, trimmed and in lower case; `None` at the end of the input, or on `quit`.
    pub(super) fn ask(&mut self, question: &str) -> Result<Option<String>, Failure> {
        writeln!(self.out, "{question}")?;
        self.out.flush()?;
        let mut line = Vec::new();
        if self.input.by_ref().take(LONGEST_ANSWER).read_until(b'\n', &mut line)? as u64 == LONGEST_ANSWER {
            return Err(Failure::Input("the limit for a line of input is 1 MiB".into()));
        }
        let answer = String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim().to_lowercase();
        Ok((!line.is_empty() && !matches!(answer.as_str(), "q" | "quit" | "exit")).then_some(answer))
    }

    pub(super) fn write(&mut self) {
        self.data.write();
        self.data.take_problems().iter().for_each(warn);
    }
}
