//! What is wrong with the text of a rule, and where.

use std::fmt;

use crate::text::{Refusal, quoted};

/// This many characters before a fault are quoted, to show where it is.
const CHARACTERS_QUOTED: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fault {
    /// The line, counted from 0 with blank lines included. There is none if the whole rule is at fault.
    pub(crate) line: Option<usize>,
    /// How many characters of that line come before the fault.
    pub(crate) column: usize,
    pub(crate) why: String,
    /// The text just before the fault.
    before: String,
}

impl Fault {
    pub(super) fn of_whole(why: impl Into<String>) -> Self {
        Self::at(0, why)
    }

    pub(super) fn at(column: usize, why: impl Into<String>) -> Self {
        Self { line: None, column, why: why.into(), before: String::new() }
    }

    pub(super) fn on_line(self, line: usize, text: &str) -> Self {
        let skipped = self.column.saturating_sub(CHARACTERS_QUOTED);
        let before: String = text.chars().take(self.column).skip(skipped).collect();
        let indent = text.chars().take_while(|c| c.is_whitespace()).count();
        Self { line: Some(line), column: self.column.max(indent), before: before.trim().into(), ..self }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {}, column {}", line + 1, self.column + 1)?;
            if !self.before.is_empty() {
                write!(f, ", after {}", quoted(&self.before))?;
            }
            f.write_str(": ")?;
        }
        f.write_str(&self.why)
    }
}

impl From<Fault> for Refusal {
    fn from(fault: Fault) -> Self {
        Self::new(fault.to_string())
    }
}
