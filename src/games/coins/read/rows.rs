//! Splits the text of a table into rows and cells. It skips blank rows, comments, code fences and ruled lines.

use std::io::Read;

use csv::{ReaderBuilder, StringRecord};

use super::{
    title,
    tokens::{CODE_FENCE, is_quote},
};
use crate::text::{Refusal, refuse};

const TOTAL_LABELS: [&str; 4] = ["total", "totals", "sum", "grand total"];

/// A cursor over the rows of a table. The text must end with a line feed.
pub(super) struct RowReader<R> {
    reader: csv::Reader<R>,
    delimiter: u8,
    current: StringRecord,
}

impl<R: Read> RowReader<R> {
    pub(super) fn new(text: R, delimiter: u8) -> Self {
        let reader = ReaderBuilder::new().delimiter(delimiter).has_headers(false).flexible(true).from_reader(text);
        Self { reader, delimiter, current: StringRecord::new() }
    }

    pub(super) fn text_mut(&mut self) -> &mut R {
        self.reader.get_mut()
    }

    /// Moves to the next row, and returns the number of the line on which it ends, or `None` after the last row.
    pub(super) fn advance(&mut self) -> Result<Option<usize>, Refusal> {
        loop {
            let found_row = self.reader.read_record(&mut self.current);
            let line = self.reader.position().line() as usize;
            match found_row {
                Err(error) => refuse!("line {line}: {error}"),
                Ok(false) => return Ok(None),
                Ok(true) if self.is_decoration() => {}
                // The reader has passed the row's line feed, and so is on the next line already.
                Ok(true) => return Ok(Some(line - 1)),
            }
        }
    }

    /// Lists the cells of the current row, without the spaces and quotes around them.
    pub(super) fn cells(&self) -> impl Iterator<Item = &str> {
        let cells = self.current.iter().map(|cell| cell.trim_matches(|c: char| c.is_whitespace() || is_quote(c)));
        // If spaces divide the columns, several in a row only line them up, and do not make empty cells.
        cells.filter(|cell| self.delimiter != b' ' || !cell.is_empty())
    }

    /// Whether the current row has a delimiter in it.
    pub(super) fn has_delimiter(&self) -> bool {
        self.current.len() > 1
    }

    fn is_decoration(&self) -> bool {
        let first_cell = self.cells().next().unwrap_or_default();
        self.starts_comment(first_cell)
            || first_cell.starts_with(CODE_FENCE)
            || self.cells().all(|cell| cell.is_empty() || is_ruled_line(cell))
    }

    fn starts_comment(&self, first_cell: &str) -> bool {
        let Some(after_hash) = first_cell.strip_prefix('#') else { return false };
        // In a cell of its own, `#` is the heading of the row numbers, and `#1` is one of them.
        let numbers_a_row =
            self.delimiter != b' ' && self.has_delimiter() && after_hash.bytes().all(|byte| byte.is_ascii_digit());
        !numbers_a_row && title::spreadsheet_error(first_cell).is_none()
    }
}

/// Whether a cell is part of a line like Markdown's `| --- | ---: |`.
fn is_ruled_line(cell: &str) -> bool {
    cell.len() > 2 && cell.chars().all(|c| "-=:+".contains(c))
}

/// Whether a cell labels its row as the total of the others.
pub(super) fn is_total(cell: &str) -> bool {
    let label = cell.trim_end_matches(':');
    TOTAL_LABELS.iter().any(|total| label.eq_ignore_ascii_case(total))
}
