//! Reads the coins in one column of a table, once its layout is known.

use std::io::Read;

use super::{
    Reading,
    collector::{BelowFirst, Collector},
    decode::DecodedText,
    layout::Layout,
    rows::{RowReader, is_total},
    value,
};
use crate::text::{Refusal, quoted, refuse};

/// The first row that has no coin, such as a total or a footnote.
struct ColumnEnd {
    line: usize,
    /// The error to report if a coin comes after this row, which shows that the column did not end there.
    error: Refusal,
}

pub(super) fn read(
    text: DecodedText<impl Read>,
    layout: &Layout,
    mut collector: Collector,
) -> Result<Reading, Refusal> {
    for title in &layout.titles {
        collector.adopt_unit(&title.text, title.line)?;
    }
    if let Some(note) = &layout.note {
        collector.notes.push(note.clone());
    }

    let mut rows = RowReader::new(text, layout.delimiter);
    let mut end: Option<ColumnEnd> = None;
    while let Some(line) = rows.advance()? {
        rows.text_mut().end_row();
        if line < layout.first_line {
            continue;
        }
        if let Some(extra) = rows.cells().skip(layout.width).find(|cell| !cell.is_empty()) {
            refuse!("line {line}: {} is beyond the table's last column", quoted(extra));
        }
        let cell = rows.cells().nth(layout.value_column).unwrap_or_default();
        if rows.cells().any(is_total) {
            let error = Refusal::new(format!("line {line}: a total is among the coins; remove it"));
            end.get_or_insert(ColumnEnd { line, error });
        } else if cell.is_empty() {
            let is_footnote = !rows.has_delimiter() && !rows.cells().any(value::looks_like_coin);
            // A column that was asked for may be shorter than the others. One that was guessed may not.
            if !is_footnote && collector.options.column.is_none() {
                return Err(collector.missing_coin_error(line));
            }
            end.get_or_insert_with(|| ColumnEnd { line, error: collector.missing_coin_error(line) });
        } else if let Some(end) = end {
            return Err(end.error);
        } else {
            if let Some(unit) = layout.unit_column.and_then(|column| rows.cells().nth(column)) {
                collector.adopt_unit(unit, line)?;
            }
            let parsed = value::parse_cell(cell, collector.default_scale());
            let value = parsed.map_err(|error| collector.parse_error(line, cell, error))?;
            collector.push(line, cell, value)?;
        }
    }

    if let Some(ColumnEnd { line, .. }) = end {
        collector.notes.push(format!("the coins end above line {line}, which is left out"));
    } else {
        collector.note_a_likely_total(2);
    }
    let first_has_own_line = layout.width == 1;
    collector.finish(first_has_own_line.then_some(BelowFirst::ManyLines))
}
