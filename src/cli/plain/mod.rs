//! The `--plain` dialogue: games and lessons as lines of text on standard input and output, for screen readers and pipes.

mod game;
mod lesson;
mod tower;

use std::io::{BufRead, Read, Write};

use crate::{
    play::opponent::Levels,
    script::{Done, Failure, Output, warn},
    store::Data,
    text::{Refusal, counted},
};

const MAX_LINE_BYTES: u64 = 1 << 20;
const BYTE_ORDER_MARK: char = '\u{feff}';

pub(super) struct Dialogue<'a, R> {
    pub(super) input: R,
    pub(super) out: &'a mut Output,
    pub(super) data: &'a mut Data,
    pub(super) levels: Levels,
}

impl<R: BufRead> Dialogue<'_, R> {
    /// Prints a question and reads the answer, trimmed and in lower case.
    /// Returns `None` if the input has ended or the user quits.
    fn ask(&mut self, question: &str) -> Result<Option<String>, Failure> {
        let answer = self.ask_as_typed(question)?.map(|line| line.to_lowercase());
        Ok(answer.filter(|answer| !means_quit(answer)))
    }

    /// Prints a question and reads one line, trimmed. Returns `None` if the input has ended.
    fn ask_as_typed(&mut self, question: &str) -> Result<Option<String>, Failure> {
        writeln!(self.out, "{question}")?;
        self.out.flush()?;
        let mut line = Vec::new();
        let length = self.input.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line)?;
        if length == 0 {
            return Ok(None);
        }
        if length as u64 == MAX_LINE_BYTES {
            return Err(Failure::Input("the limit for a line of input is 1 MiB".into()));
        }
        Ok(Some(String::from_utf8_lossy(&line).trim_start_matches(BYTE_ORDER_MARK).trim().into()))
    }

    fn print_refusal(&mut self, why: &Refusal) -> Done {
        writeln!(self.out, "{}", why.as_sentence())?;
        Ok(())
    }

    /// Ends the dialogue with a last try at saving. It fails if a result is lost although there is a folder for it.
    fn finish(&mut self, outcome: Done) -> Done {
        self.data.write_before_exit();
        self.data.take_problems().iter().for_each(warn);
        let lost = self.data.unwritten_results();
        if lost > 0 && self.data.has_folder() {
            return Err(Failure::Impossible(format!("{} could not be saved", counted(lost, "result"))));
        }
        outcome
    }

    /// Writes any unsaved changes to disk, and warns of whatever goes wrong.
    fn write_data(&mut self) {
        self.data.write();
        self.data.take_problems().iter().for_each(warn);
    }
}

fn means_quit(answer: &str) -> bool {
    matches!(answer, "q" | "quit" | "exit")
}
