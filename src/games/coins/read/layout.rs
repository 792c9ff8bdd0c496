//! Finding a table at the start of a file, and its one column of values.

use super::{
    table::{Rows, is_total},
    title::{is_missing_value, stated_unit},
    value::{is_value, starts_as_coin},
};
use crate::text::{Refusal, one_of, quoted, refuse};

/// The rarest in other text comes first.
const DELIMITERS: [u8; 5] = *b"\t;|, ";
const SAMPLE_ROWS: usize = 200;
const MOST_COLUMNS_NAMED: usize = 8;
/// With no heading, fewer rows may begin 1, 2 by chance.
const LEAST_NUMBERED_ROWS: usize = 3;
const VALUE_HEADINGS: [&str; 6] = ["value", "values", "amount", "worth", "price", "denomination"];
const NUMBER_HEADINGS: [&str; 9] = ["", "no", "n", "id", "index", "row", "number", "position", "coin"];

pub(super) struct Layout {
    pub(super) delimiter: u8,
    pub(super) width: usize,
    pub(super) first_line: usize,
    pub(super) column: usize,
    /// A column that gives each value's unit.
    pub(super) units: Option<usize>,
    /// What is written above the column, by line.
    pub(super) titles: Vec<(usize, String)>,
    pub(super) note: Option<String>,
}

struct Row {
    line: usize,
    cells: Vec<String>,
}

impl Row {
    fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }
}

/// The first rows, as one delimiter divides them.
struct Sample {
    delimiter: u8,
    width: usize,
    titles: Vec<Row>,
    heading: Option<Row>,
    rows: Vec<Row>,
}

/// `None` where the text is a plain list.
pub(super) fn find(start: &str, wanted: Option<&str>) -> Result<Option<Layout>, Refusal> {
    let delimiters = DELIMITERS.into_iter().filter(|delimiter| start.as_bytes().contains(delimiter));
    let mut samples = delimiters.filter_map(|delimiter| Sample::of(start, delimiter)).filter(|sample| sample.width > 1);
    let Some(wanted) = wanted else {
        return samples.find(Sample::is_table).map(|table| table.layout_unasked()).transpose();
    };
    let Some(table) = samples.next().or_else(|| Sample::of(start, b'\t')) else {
        refuse!("--column needs a table with coins in it")
    };
    Ok(Some(table.layout(table.column_called(wanted)?, None)))
}

fn begins_with(heading: &str, any: &[&str]) -> bool {
    let word = heading.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    any.iter().any(|known| word.eq_ignore_ascii_case(known))
}

impl Sample {
    fn of(start: &str, delimiter: u8) -> Option<Self> {
        let (mut reader, mut titles) = (Rows::new(start.as_bytes(), delimiter), Vec::new());
        while titles.len() < SAMPLE_ROWS
            && let Some(line) = reader.advance().ok()?
        {
            titles.push(Row { line, cells: reader.cells().map(String::from).collect() });
        }
        let holds_a_value = |row: &Row| row.cells.iter().any(|cell| is_value(cell));
        let mut first = titles.iter().position(holds_a_value)?;
        // Under spaces, a title such as "Round 1" looks like a row; only numbers under it show that it is not.
        if delimiter == b' ' && titles.get(first + 1).is_some_and(|row| is_value(row.cell(0))) {
            first += usize::from(!starts_as_coin(titles[first].cell(0)));
        }
        // A numbered row that lacks its value is narrower than its heading.
        let heads_numbered_values = |row: &&Row| {
            delimiter != b' '
                && begins_with(row.cell(0), &NUMBER_HEADINGS)
                && row.cells.last().is_some_and(|cell| begins_with(cell, &VALUE_HEADINGS))
        };
        let heading_width = titles[..first].last().filter(heads_numbered_values).map_or(0, |row| row.cells.len());
        let width = titles[first].cells.len().max(heading_width);
        let may_head = |&place: &usize| {
            let cells = &titles[place].cells;
            cells.len() == width
                && (width == 1 || cells[1..].iter().any(|cell| !cell.is_empty()))
                && !cells.iter().any(|cell| is_missing_value(cell) || starts_as_coin(cell))
        };
        // A first row whose value is mistyped must not be taken for the heading.
        let names_values = |&place: &usize| titles[place].cells.iter().any(|cell| begins_with(cell, &VALUE_HEADINGS));
        let heading = (0..first).filter(may_head).rfind(names_values).or((0..first).rfind(may_head));
        let first = heading.map_or(first, |place| place + 1);
        // Nor may one be skipped as a title.
        let is_row = |row: &Row| row.cells.iter().any(|cell| is_missing_value(cell)) || starts_as_coin(row.cell(0));
        let first = if heading.is_none() { titles[..first].iter().position(is_row).unwrap_or(first) } else { first };
        let mut rows = titles.split_off(first);
        rows.retain(|row| !row.cells.iter().any(|cell| is_total(cell)));
        let heading = heading.and_then(|_| titles.pop());
        (!rows.is_empty()).then_some(Self { delimiter, width, titles, heading, rows })
    }

    fn heading(&self, column: usize) -> &str {
        self.heading.as_ref().map_or("", |heading| heading.cell(column))
    }

    fn filled(&self, column: usize) -> impl Iterator<Item = &str> {
        self.rows.iter().map(move |row| row.cell(column)).filter(|cell| !cell.is_empty())
    }

    /// An empty column of values counts, or the one beside it would be read in its place.
    fn used_columns(&self) -> impl Iterator<Item = usize> {
        (0..self.width).filter(|&column| {
            self.filled(column).next().is_some() || begins_with(self.heading(column), &VALUE_HEADINGS)
        })
    }

    fn holds_values(&self, column: usize) -> bool {
        let values = self.filled(column).filter(|cell| is_value(cell)).count();
        2 * values >= self.filled(column).count() || begins_with(self.heading(column), &VALUE_HEADINGS)
    }

    fn holds_names(&self, column: usize) -> bool {
        let is_name = |cell: &str| cell.contains(char::is_alphabetic) && !cell.starts_with('#');
        let names = self.filled(column).filter(|cell| is_name(cell) && !starts_as_coin(cell)).count();
        !self.holds_values(column) && 2 * names > self.rows.len()
    }

    fn holds_units(&self, column: usize) -> bool {
        self.filled(column)
            .all(|cell| !cell.contains(|c: char| c == ' ' || c.is_numeric()) && stated_unit(cell).is_some())
    }

    /// Whether a column goes up by one from 0 or 1, for longer than coins would by chance.
    fn counts_rows(&self, column: usize) -> bool {
        let heading = self.heading(column);
        let least = match self.heading {
            Some(_) if begins_with(heading, &NUMBER_HEADINGS) => 1,
            Some(_) => 2,
            None => LEAST_NUMBERED_ROWS,
        };
        let numbers = || self.filled(column).filter(|cell| is_value(cell)).map(|cell| cell.trim_end_matches(".0"));
        let counts_from = |first: usize| numbers().zip(first..).all(|(cell, number)| cell.parse() == Ok(number));
        let is_money = begins_with(heading, &VALUE_HEADINGS) || stated_unit(heading).is_some();
        !is_money && numbers().count() >= least && (counts_from(0) || counts_from(1))
    }

    /// They come first, or else have a heading that says what they are and values beside them.
    fn row_numbers(&self) -> Option<usize> {
        let first = self.used_columns().next().filter(|_| self.used_columns().count() > 1)?;
        let has_rivals = self.used_columns().filter(|&column| self.holds_values(column)).count() > 1;
        let is_so_headed = |heading: &str| !heading.is_empty() && begins_with(heading, &NUMBER_HEADINGS);
        self.used_columns()
            .filter(|&column| column == first || (has_rivals && is_so_headed(self.heading(column))))
            .find(|&column| self.counts_rows(column))
    }

    fn value_columns(&self) -> Vec<usize> {
        let row_numbers = self.row_numbers();
        self.used_columns().filter(|&column| Some(column) != row_numbers && self.holds_values(column)).collect()
    }

    /// Rows of nothing but coins, with no heading over each column, are a list that has been wrapped.
    fn is_table(&self) -> bool {
        let (is_numbered, values) = (self.row_numbers().is_some(), self.value_columns());
        let is_even = self.rows.len() > 1 && self.rows.iter().all(|row| row.cells.len() == self.width);
        let is_labelled = is_numbered || self.used_columns().any(|column| self.holds_names(column));
        let is_a_word = |cell: &String| cell.chars().all(char::is_alphabetic);
        match &self.heading {
            Some(Row { cells, .. })
                if is_even
                    && cells.iter().all(is_a_word)
                    && cells.iter().any(|cell| cell.eq_ignore_ascii_case("value")) =>
            {
                true
            }
            // Spaces also divide a sentence, and a coin from its unit.
            _ if self.delimiter == b' ' => is_even && is_labelled && values.last() == Some(&(self.width - 1)),
            Some(_) => is_labelled || self.rows.len() > 1 || values.len() == 1,
            None => is_labelled && self.rows.len() > 1 && (is_even || values.len() == 1),
        }
    }

    fn layout_unasked(&self) -> Result<Layout, Refusal> {
        match self.value_columns()[..] {
            [column] => {
                let is_guess = self.heading.is_none() && self.row_numbers().is_some();
                let note =
                    || format!("the first column is read as row numbers, and column {} as the coins", column + 1);
                Ok(self.layout(column, is_guess.then(note)))
            }
            [] => refuse!(
                "no column of the table plainly holds coins; choose {} with --column",
                self.named(self.used_columns())
            ),
            ref columns => {
                refuse!(
                    "the coins could be in column {}; choose one with --column",
                    self.named(columns.iter().copied())
                )
            }
        }
    }

    fn column_called(&self, wanted: &str) -> Result<usize, Refusal> {
        let name = wanted.trim().to_lowercase();
        if let Ok(number) = name.parse::<usize>()
            && (1..=self.width).contains(&number)
        {
            return Ok(number - 1);
        }
        let called = |shorten: fn(&str) -> &str| -> Vec<usize> {
            (0..self.width).filter(|&column| shorten(self.heading(column)).to_lowercase() == name).collect()
        };
        let mut columns = called(|whole| whole);
        if columns.is_empty() {
            columns = called(|with_unit| with_unit.split(['(', '[']).next().unwrap_or_default().trim());
        }
        match columns[..] {
            [column] => Ok(column),
            [] => refuse!("there is no column {}; give --column {}", quoted(wanted), self.named(0..self.width)),
            _ => refuse!(
                "{} could be column {}; give --column its number",
                quoted(wanted),
                self.named(columns.into_iter())
            ),
        }
    }

    /// `2 ('Value') or 3 ('Weight')`.
    fn named(&self, columns: impl Iterator<Item = usize>) -> String {
        let mut names: Vec<String> = columns
            .map(|column| match self.heading(column) {
                "" => (column + 1).to_string(),
                heading => format!("{} ({})", column + 1, quoted(heading)),
            })
            .collect();
        if names.len() > MOST_COLUMNS_NAMED {
            names.truncate(MOST_COLUMNS_NAMED);
            names.push("a later one".into());
        }
        one_of(names)
    }

    fn layout(&self, column: usize, note: Option<String>) -> Layout {
        let mut titles: Vec<_> = self.titles.iter().map(|title| (title.line, title.cells.join(" "))).collect();
        titles.extend(self.heading.iter().map(|heading| (heading.line, heading.cell(column).into())));
        Layout {
            delimiter: self.delimiter,
            width: self.width,
            first_line: self.heading.as_ref().map_or(self.rows[0].line, |heading| heading.line + 1),
            column,
            units: self.used_columns().find(|&other| other != column && self.holds_units(other)),
            titles,
            note,
        }
    }
}
