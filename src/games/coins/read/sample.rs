//! The first rows of a file, divided into cells by one delimiter, and what they suggest about each column.
//!
//! The rows are sorted into titles, a heading and the body. The body then shows which columns hold values, names, units
//! or row numbers, and whether the text is a table at all.

use super::{
    rows::{RowReader, is_total},
    title::is_missing_value,
    unit,
    value::{looks_like_coin, starts_as_coin},
};

const SAMPLE_ROWS: usize = 200;
const VALUE_HEADINGS: [&str; 6] = ["value", "values", "amount", "worth", "price", "denomination"];
/// The empty word is here for a heading that is blank, or is a symbol such as `#`.
const ROW_NUMBER_HEADINGS: [&str; 9] = ["", "no", "n", "id", "index", "row", "number", "position", "coin"];

pub(super) struct Row {
    pub(super) line: usize,
    pub(super) cells: Vec<String>,
}

impl Row {
    /// Returns the cell in `column`, which is empty if the row is too short.
    pub(super) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    fn any_cell(&self, test: impl Fn(&str) -> bool) -> bool {
        self.cells.iter().any(|cell| test(cell))
    }

    fn could_be_heading(&self, width: usize) -> bool {
        if self.cells.len() != width {
            return false;
        }
        // A spreadsheet pads a title with empty cells to the width of the table.
        let is_padded_title = width > 1 && self.cells[1..].iter().all(String::is_empty);
        !is_padded_title && !self.any_cell(is_missing_value) && !self.any_cell(starts_as_coin)
    }
}

pub(super) struct Sample {
    pub(super) delimiter: u8,
    /// The number of columns.
    pub(super) width: usize,
    pub(super) titles: Vec<Row>,
    pub(super) heading_row: Option<Row>,
    /// The rows under the heading, without any totals. There is at least one.
    pub(super) body: Vec<Row>,
}

impl Sample {
    /// Divides the start of a file by `delimiter`. Returns `None` if that gives no row with a value in it.
    pub(super) fn new(start: &str, delimiter: u8) -> Option<Self> {
        let mut rows = read_first_rows(start, delimiter)?;
        let first_value_row = find_first_value_row(&rows, delimiter)?;
        let above = &rows[..first_value_row];

        let mut width = rows[first_value_row].cells.len();
        // A numbered row that lacks its value is narrower than its heading, and then the heading gives the width.
        if delimiter != b' '
            && let Some(row) = above.last()
            && heads_numbered_values(row)
        {
            width = width.max(row.cells.len());
        }

        let heading_index = find_heading(above, width);
        // A first row whose value is mistyped or missing must not be skipped as a title.
        let is_body_row = |row: &Row| row.any_cell(is_missing_value) || starts_as_coin(row.cell(0));
        let body_start = match heading_index {
            Some(index) => index + 1,
            None => above.iter().position(is_body_row).unwrap_or(first_value_row),
        };

        let mut body = rows.split_off(body_start);
        body.retain(|row| !row.any_cell(is_total));
        if body.is_empty() {
            return None;
        }
        let heading_row = heading_index.map(|index| rows.remove(index));
        Some(Self { delimiter, width, titles: rows, heading_row, body })
    }

    /// Returns the heading of `column`, which is empty if it has none.
    pub(super) fn heading(&self, column: usize) -> &str {
        self.heading_row.as_ref().map_or("", |row| row.cell(column))
    }

    fn filled_cells(&self, column: usize) -> impl Iterator<Item = &str> {
        self.body.iter().map(move |row| row.cell(column)).filter(|cell| !cell.is_empty())
    }

    /// Lists the columns that have something in them.
    ///
    /// An empty column that is headed as the values is listed too, or the one beside it would be read in its place.
    pub(super) fn used_columns(&self) -> impl Iterator<Item = usize> {
        (0..self.width)
            .filter(|&column| self.filled_cells(column).next().is_some() || is_value_heading(self.heading(column)))
    }

    /// Whether a column is headed as the values, or at least half of its filled cells are values.
    fn holds_values(&self, column: usize) -> bool {
        let values = self.filled_cells(column).filter(|cell| looks_like_coin(cell)).count();
        2 * values >= self.filled_cells(column).count() || is_value_heading(self.heading(column))
    }

    /// Whether most rows have a name in this column.
    fn holds_names(&self, column: usize) -> bool {
        let is_name =
            |cell: &str| cell.contains(char::is_alphabetic) && !cell.starts_with('#') && !starts_as_coin(cell);
        let names = self.filled_cells(column).filter(|cell| is_name(cell)).count();
        !self.holds_values(column) && 2 * names > self.body.len()
    }

    /// Whether every filled cell of a column is one word that names a unit, such as `USD`.
    pub(super) fn holds_units(&self, column: usize) -> bool {
        let is_one_word = |cell: &str| !cell.contains(|c: char| c == ' ' || c.is_numeric());
        self.filled_cells(column).all(|cell| is_one_word(cell) && unit::named_in(cell).is_some())
    }

    /// Whether a column goes up by one from 0 or 1, for longer than coins would by chance.
    fn counts_rows(&self, column: usize) -> bool {
        let heading = self.heading(column);
        if is_value_heading(heading) || unit::named_in(heading).is_some() {
            return false;
        }
        // The less the heading says, the more rows it takes to rule out chance.
        let rows_needed = match self.heading_row {
            Some(_) if is_row_number_heading(heading) => 1,
            Some(_) => 2,
            None => 3,
        };
        let numbers: Vec<&str> = self
            .filled_cells(column)
            .filter(|cell| looks_like_coin(cell))
            .map(|cell| cell.trim_end_matches(".0"))
            .collect();
        let counts_from = |first: usize| numbers.iter().zip(first..).all(|(cell, number)| cell.parse() == Ok(number));
        numbers.len() >= rows_needed && (counts_from(0) || counts_from(1))
    }

    /// Finds the column of row numbers, if there is one.
    ///
    /// It is the first column, or else one whose heading says so, as long as another column can hold the values.
    pub(super) fn row_number_column(&self) -> Option<usize> {
        let columns: Vec<usize> = self.used_columns().collect();
        if columns.len() < 2 {
            return None;
        }
        let has_several_numeric_columns = columns.iter().filter(|&&column| self.holds_values(column)).count() > 1;
        for &column in &columns {
            let heading = self.heading(column);
            let is_headed_as_row_numbers = !heading.is_empty() && is_row_number_heading(heading);
            let is_candidate = column == columns[0] || (has_several_numeric_columns && is_headed_as_row_numbers);
            if is_candidate && self.counts_rows(column) {
                return Some(column);
            }
        }
        None
    }

    /// Lists the columns that could hold the coins.
    pub(super) fn value_columns(&self) -> Vec<usize> {
        let row_numbers = self.row_number_column();
        self.used_columns().filter(|&column| Some(column) != row_numbers && self.holds_values(column)).collect()
    }

    /// Whether the text is a table. Rows of nothing but coins, with no heading over each column, are a wrapped list.
    pub(super) fn is_table(&self) -> bool {
        let value_columns = self.value_columns();
        let has_one_value_column = value_columns.len() == 1;
        let has_several_rows = self.body.len() > 1;
        let is_rectangular = has_several_rows && self.body.iter().all(|row| row.cells.len() == self.width);
        let has_row_labels =
            self.row_number_column().is_some() || self.used_columns().any(|column| self.holds_names(column));

        if is_rectangular && self.has_plain_heading_with_value() {
            true
        } else if self.delimiter == b' ' {
            // Spaces also divide the words of a sentence, and a coin from its symbol, so they need more evidence.
            is_rectangular && has_row_labels && value_columns.last() == Some(&(self.width - 1))
        } else if self.heading_row.is_some() {
            has_row_labels || has_several_rows || has_one_value_column
        } else {
            has_row_labels && has_several_rows && (is_rectangular || has_one_value_column)
        }
    }

    /// Whether each heading is a single word, and one of them is "Value".
    fn has_plain_heading_with_value(&self) -> bool {
        let Some(row) = &self.heading_row else { return false };
        let are_single_words = row.cells.iter().all(|cell| cell.chars().all(char::is_alphabetic));
        are_single_words && row.any_cell(|cell| cell.eq_ignore_ascii_case("value"))
    }
}

fn read_first_rows(start: &str, delimiter: u8) -> Option<Vec<Row>> {
    let mut reader = RowReader::new(start.as_bytes(), delimiter);
    let mut rows = Vec::new();
    while rows.len() < SAMPLE_ROWS
        && let Some(line) = reader.advance().ok()?
    {
        rows.push(Row { line, cells: reader.cells().map(String::from).collect() });
    }
    Some(rows)
}

fn find_first_value_row(rows: &[Row], delimiter: u8) -> Option<usize> {
    let first = rows.iter().position(|row| row.any_cell(looks_like_coin))?;
    // Divided at its spaces, a title such as "Round 1" looks like a row. A number under its first word shows it is not.
    let is_title = delimiter == b' '
        && !starts_as_coin(rows[first].cell(0))
        && rows.get(first + 1).is_some_and(|next| looks_like_coin(next.cell(0)));
    Some(if is_title { first + 1 } else { first })
}

/// Returns the index of the heading among the rows above the first value.
fn find_heading(rows: &[Row], width: usize) -> Option<usize> {
    // A first row whose value is mistyped could pass for the heading, so a row that names the values is preferred.
    let naming_values = rows.iter().rposition(|row| row.could_be_heading(width) && row.any_cell(is_value_heading));
    naming_values.or_else(|| rows.iter().rposition(|row| row.could_be_heading(width)))
}

/// Whether a row is a heading like `No, Value`.
fn heads_numbered_values(row: &Row) -> bool {
    is_row_number_heading(row.cell(0)) && row.cells.last().is_some_and(|cell| is_value_heading(cell))
}

fn is_value_heading(heading: &str) -> bool {
    first_word_is_one_of(heading, &VALUE_HEADINGS)
}

fn is_row_number_heading(heading: &str) -> bool {
    first_word_is_one_of(heading, &ROW_NUMBER_HEADINGS)
}

fn first_word_is_one_of(heading: &str, words: &[&str]) -> bool {
    let first_word = heading.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    words.iter().any(|word| first_word.eq_ignore_ascii_case(word))
}
