//! Decides whether a file is a table and, if it is, which of its columns holds the coins.
//!
//! The start of the file is divided by each possible delimiter in turn, until one gives a [`Sample`] that looks like a
//! table. The user may name the column. Otherwise exactly one column must look like the values.

use super::sample::Sample;
use crate::text::{Refusal, one_of, quoted, refuse};

/// The delimiters to try, starting with the one that is least likely to occur in other text.
const DELIMITERS: [u8; 5] = *b"\t;|, ";
/// A message lists at most this many columns.
const MOST_COLUMNS_LISTED: usize = 8;

/// Where the coins are in a table. Columns are counted from 0, and lines from 1.
pub(super) struct Layout {
    pub(super) delimiter: u8,
    /// The number of columns.
    pub(super) width: usize,
    /// The first line that may hold a coin.
    pub(super) first_line: usize,
    pub(super) value_column: usize,
    /// The column that gives each value's unit, if there is one.
    pub(super) unit_column: Option<usize>,
    /// The titles above the table, and then the heading of the values. Any of them may name the unit.
    pub(super) titles: Vec<Title>,
    /// A message for the user, if the choice of column was a guess.
    pub(super) note: Option<String>,
}

pub(super) struct Title {
    pub(super) line: usize,
    pub(super) text: String,
}

/// Finds the layout of the table that `start` begins, or returns `None` if the text is a plain list.
pub(super) fn find(start: &str, wanted_column: Option<&str>) -> Result<Option<Layout>, Refusal> {
    let mut samples = DELIMITERS
        .into_iter()
        .filter(|delimiter| start.as_bytes().contains(delimiter))
        .filter_map(|delimiter| Sample::new(start, delimiter))
        .filter(|sample| sample.width > 1);

    if let Some(wanted) = wanted_column {
        // Naming a column says that the text is a table, even if it has only that column.
        let Some(sample) = samples.next().or_else(|| Sample::new(start, b'\t')) else {
            refuse!("--column needs a table with coins in it");
        };
        let column = find_named_column(&sample, wanted)?;
        return Ok(Some(Layout::new(&sample, column)));
    }

    let Some(sample) = samples.find(Sample::is_table) else { return Ok(None) };
    let column = find_only_value_column(&sample)?;
    let mut layout = Layout::new(&sample, column);
    if sample.heading_row.is_none() && sample.row_number_column().is_some() {
        layout.note = Some(format!("the first column is read as row numbers, and column {} as the coins", column + 1));
    }
    Ok(Some(layout))
}

impl Layout {
    fn new(sample: &Sample, value_column: usize) -> Self {
        let mut titles: Vec<Title> =
            sample.titles.iter().map(|row| Title { line: row.line, text: row.cells.join(" ") }).collect();
        let mut first_line = sample.body[0].line;
        if let Some(heading) = &sample.heading_row {
            titles.push(Title { line: heading.line, text: heading.cell(value_column).into() });
            first_line = heading.line + 1;
        }
        Self {
            delimiter: sample.delimiter,
            width: sample.width,
            first_line,
            value_column,
            unit_column: sample.used_columns().find(|&column| column != value_column && sample.holds_units(column)),
            titles,
            note: None,
        }
    }
}

fn find_only_value_column(sample: &Sample) -> Result<usize, Refusal> {
    let columns = sample.value_columns();
    match columns[..] {
        [column] => Ok(column),
        [] => {
            let choices = list_columns(sample, sample.used_columns());
            refuse!("no column of the table plainly holds coins; choose {choices} with --column")
        }
        _ => refuse!("the coins could be in column {}; choose one with --column", list_columns(sample, columns)),
    }
}

/// Finds the column that the user named: by its number from 1, by its heading, or by its heading without the unit.
fn find_named_column(sample: &Sample, wanted: &str) -> Result<usize, Refusal> {
    let name = wanted.trim().to_lowercase();
    if let Ok(number) = name.parse::<usize>()
        && (1..=sample.width).contains(&number)
    {
        return Ok(number - 1);
    }
    let all_columns = || 0..sample.width;
    let is_the_name = |heading: &str| heading.to_lowercase() == name;
    let mut columns: Vec<usize> = all_columns().filter(|&column| is_the_name(sample.heading(column))).collect();
    if columns.is_empty() {
        columns = all_columns().filter(|&column| is_the_name(without_unit(sample.heading(column)))).collect();
    }
    match columns[..] {
        [column] => Ok(column),
        [] => refuse!("there is no column {}; give --column {}", quoted(wanted), list_columns(sample, all_columns())),
        _ => refuse!("{} could be column {}; give --column its number", quoted(wanted), list_columns(sample, columns)),
    }
}

/// Shortens `Value ($)` to `Value`.
fn without_unit(heading: &str) -> &str {
    heading.split(['(', '[']).next().unwrap_or_default().trim()
}

/// Lists columns for a message: `2 ('Value') or 3 ('Weight')`.
fn list_columns(sample: &Sample, columns: impl IntoIterator<Item = usize>) -> String {
    let describe = |column: usize| match sample.heading(column) {
        "" => (column + 1).to_string(),
        heading => format!("{} ({})", column + 1, quoted(heading)),
    };
    let mut descriptions: Vec<String> = columns.into_iter().map(describe).collect();
    if descriptions.len() > MOST_COLUMNS_LISTED {
        descriptions.truncate(MOST_COLUMNS_LISTED);
        descriptions.push("a later one".into());
    }
    one_of(descriptions)
}
