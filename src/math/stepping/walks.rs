//! Counts walks along the digits of a base, where each step goes one digit up or one digit down.
//!
//! The counts form a table like Pascal's triangle, with a row for each number of steps and a column for each digit.
//! A walk reaches a digit from one of its two neighbours, so each count is the sum of their counts in the row before.

use std::sync::OnceLock;

use dashu_int::UBig;

use super::MOST_DIGITS;

/// Rows are computed on demand, this many at a time, so that short numbers do not pay for the rows of long ones.
const ROWS_PER_PAGE: usize = 32;

/// A count for each digit.
type Row = Vec<UBig>;

#[derive(Debug)]
pub(super) struct Walks {
    first_row: Row,
    pages: [OnceLock<Vec<Row>>; MOST_DIGITS.div_ceil(ROWS_PER_PAGE)],
}

impl Walks {
    /// Counts the walks that start at `lowest_start` or any higher digit of `base`.
    pub(super) fn new(base: u8, lowest_start: u8) -> Self {
        let first_row = (0..base).map(|digit| if digit >= lowest_start { UBig::ONE } else { UBig::ZERO }).collect();
        Self { first_row, pages: std::array::from_fn(|_| OnceLock::new()) }
    }

    /// Returns the number of walks of `steps` steps that end at each digit.
    pub(super) fn after(&self, steps: usize) -> &[UBig] {
        let page = steps / ROWS_PER_PAGE;
        let rows = self.pages[page].get_or_init(|| self.compute_page(page));
        &rows[steps % ROWS_PER_PAGE]
    }

    fn compute_page(&self, page: usize) -> Vec<Row> {
        let first_row = if page == 0 { self.first_row.clone() } else { next_row(self.after(page * ROWS_PER_PAGE - 1)) };
        let mut rows = vec![first_row];
        for previous in 0..ROWS_PER_PAGE - 1 {
            rows.push(next_row(&rows[previous]));
        }
        rows
    }
}

fn next_row(row: &[UBig]) -> Row {
    let mut next = vec![UBig::ZERO; row.len()];
    for (digit, count) in next.iter_mut().enumerate() {
        if digit > 0 {
            *count += &row[digit - 1];
        }
        if digit + 1 < row.len() {
            *count += &row[digit + 1];
        }
    }
    next
}
