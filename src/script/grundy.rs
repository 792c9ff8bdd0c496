//! A table of Grundy values, as any game prints it.

use std::io::Write;

use serde_json::json;

use super::{Done, output::Output};
use crate::math::period::Period;

pub(crate) struct GrundyTable<'a> {
    pub(crate) out: &'a mut Output,
    /// Only lines of an index and a value.
    pub(crate) is_bfile: bool,
}

impl GrundyTable<'_> {
    /// `remark` follows a heap's value in the text.
    pub(crate) fn values(&mut self, values: impl Iterator<Item = u64>, remark: impl Fn(u64) -> &'static str) -> Done {
        let is_bfile = self.is_bfile;
        self.out.write_all(if self.out.is_json { b"{\"grundy\":" } else { b"" })?;
        Ok(self.out.list((0u64..).zip(values), |out, (heap, value)| match out.is_json {
            true => write!(out, "{value}"),
            false => write!(out, "{heap} {value}{}", if is_bfile { "" } else { remark(value) }),
        })?)
    }

    /// Ends the table. `without` is said where there is no period.
    pub(crate) fn period(self, period: Option<Period>, without: &str) -> Done {
        let [start, length] =
            [period.map(|period| period.start), period.map(|period| period.length)].map(|number| json!(number));
        Ok(match period {
            _ if self.out.is_json => writeln!(self.out, ",\"preperiod\":{start},\"period\":{length}}}"),
            _ if self.is_bfile => Ok(()),
            Some(period) => writeln!(self.out, "The values repeat with {period}."),
            None => writeln!(self.out, "{without}"),
        }?)
    }
}
