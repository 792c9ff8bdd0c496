//! Prints a table of Grundy values and their period, in the same form for every game.
//!
//! The text has a line for each heap. The JSON is one object, with the keys `grundy`, `preperiod` and `period`.

use std::io::Write;

use serde_json::json;

use super::{failure::Done, output::Output};
use crate::math::period::Period;

/// To print a table, call [`Self::values`] and then [`Self::period`].
pub(crate) struct GrundyTable<'a> {
    pub(crate) out: &'a mut Output,
    /// Whether to print an OEIS b-file, which has nothing but lines of an index and a value.
    pub(crate) is_bfile: bool,
}

impl GrundyTable<'_> {
    /// Prints the values of the heaps from 0 up. In the text, `remark` gives the words that follow a value.
    pub(crate) fn values(&mut self, values: impl Iterator<Item = u64>, remark: impl Fn(u64) -> &'static str) -> Done {
        if self.out.is_json {
            self.out.write_all(b"{\"grundy\":")?;
        }
        let is_bfile = self.is_bfile;
        self.out.list((0u64..).zip(values), |out, (heap, value)| {
            if out.is_json {
                write!(out, "{value}")
            } else if is_bfile {
                write!(out, "{heap} {value}")
            } else {
                write!(out, "{heap} {value}{}", remark(value))
            }
        })?;
        Ok(())
    }

    /// Ends the table with its period. If there is none, the text ends with `no_period_message`.
    pub(crate) fn period(self, period: Option<Period>, no_period_message: &str) -> Done {
        if self.out.is_json {
            let start = json!(period.map(|period| period.start));
            let length = json!(period.map(|period| period.length));
            writeln!(self.out, ",\"preperiod\":{start},\"period\":{length}}}")?;
        } else if !self.is_bfile {
            match period {
                Some(period) => writeln!(self.out, "The values repeat with {period}.")?,
                None => writeln!(self.out, "{no_period_message}")?,
            }
        }
        Ok(())
    }
}
