//! A table's rows, and the coins in one of its columns.

use std::io::Read;

use csv::{ReaderBuilder, StringRecord};

use super::{
    Reading,
    decode::Decoded,
    layout::Layout,
    purse::{Below, Purse},
    title, value,
};
use crate::text::{Refusal, quoted, refuse};

const TOTALS: [&str; 4] = ["total", "totals", "sum", "grand total"];

/// The rows of a text that ends with a line end, without those that are blank, comments or rules.
pub(super) struct Rows<R> {
    reader: csv::Reader<R>,
    delimiter: u8,
    record: StringRecord,
}

impl<R: Read> Rows<R> {
    pub(super) fn new(text: R, delimiter: u8) -> Self {
        let reader = ReaderBuilder::new().delimiter(delimiter).has_headers(false).flexible(true).from_reader(text);
        Self { reader, delimiter, record: StringRecord::new() }
    }

    /// Moves to the next row, and gives the line on which it ends.
    pub(super) fn advance(&mut self) -> Result<Option<usize>, Refusal> {
        loop {
            let read = self.reader.read_record(&mut self.record);
            let line = self.reader.position().line() as usize;
            match read {
                Ok(true) if self.is_decoration() => {}
                Ok(is_row) => return Ok(is_row.then_some(line - 1)),
                Err(error) => refuse!("line {line}: {error}"),
            }
        }
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = &str> {
        let cells = self.record.iter().map(|cell| cell.trim_matches(|c: char| c.is_whitespace() || value::is_quote(c)));
        // Spaces come in runs, to line the columns up.
        cells.filter(|cell| self.delimiter != b' ' || !cell.is_empty())
    }

    fn is_decoration(&self) -> bool {
        let first = self.cells().next().unwrap_or_default();
        // Alone in its cell, # heads the row numbers; and #1 is one of them.
        let is_comment = first.strip_prefix('#').is_some_and(|rest| {
            let is_cell = self.delimiter != b' ' && self.record.len() > 1 && rest.bytes().all(|c| c.is_ascii_digit());
            !is_cell && title::cell_error(first).is_none()
        });
        let is_rule = |cell: &str| cell.len() > 2 && cell.chars().all(|c| "-=:+".contains(c));
        is_comment || first.starts_with(title::FENCE) || self.cells().all(|cell| cell.is_empty() || is_rule(cell))
    }
}

pub(super) fn is_total(cell: &str) -> bool {
    TOTALS.iter().any(|total| cell.trim_end_matches(':').eq_ignore_ascii_case(total))
}

pub(super) fn read(text: Decoded<impl Read>, layout: &Layout, mut purse: Purse) -> Result<Reading, Refusal> {
    for (line, title) in &layout.titles {
        purse.adopt_unit(title, *line)?;
    }
    purse.notes.extend(layout.note.clone());
    let mut rows = Rows::new(text, layout.delimiter);
    // The first row without a coin: where the column ends, unless another coin follows.
    let mut end: Option<(usize, Refusal)> = None;
    while let Some(line) = rows.advance()? {
        rows.reader.get_mut().end_row();
        if line < layout.first_line {
            continue;
        }
        let cell = rows.cells().nth(layout.column).unwrap_or_default();
        if let Some(extra) = rows.cells().skip(layout.width).find(|cell| !cell.is_empty()) {
            refuse!("line {line}: {} is beyond the table's last column", quoted(extra));
        } else if rows.cells().any(is_total) {
            end.get_or_insert_with(|| {
                (line, Refusal::new(format!("line {line}: a total is among the coins; remove it")))
            });
        } else if cell.is_empty() {
            let is_footnote = rows.record.len() == 1 && !rows.cells().any(value::is_value);
            if !is_footnote && purse.options.column.is_none() {
                return Err(purse.hole(line));
            }
            end.get_or_insert_with(|| (line, purse.hole(line)));
        } else if let Some((_, fault)) = end {
            return Err(fault);
        } else {
            if let Some(unit) = layout.units.and_then(|column| rows.cells().nth(column)) {
                purse.adopt_unit(unit, line)?;
            }
            let value = value::parse_cell(cell, purse.scale()).map_err(|flaw| purse.flawed(line, cell, flaw))?;
            purse.push(line, cell, value)?;
        }
    }
    purse.notes.extend(end.map(|(line, _)| format!("the coins end above line {line}, which is left out")));
    purse.finish((layout.width == 1).then_some(Below::ManyLines))
}
