//! Finds the size to draw at, even when the terminal reports no size or an absurd one.

use std::{env, ops::RangeInclusive};

use ratatui::layout::Size;

/// The size to assume for a terminal that does not know its own, as on a serial line.
const DEFAULT_SIZE: Size = Size::new(80, 24);
/// Every cell costs memory and time, and no screen has a use for more than this.
const LARGEST_SIZE: Size = Size::new(1000, 500);
/// The numbers of columns or rows that a real window can have.
const PLAUSIBLE_LENGTHS: RangeInclusive<u16> = 1..=4000;

pub(super) fn size() -> Size {
    let (columns, rows) = crossterm::terminal::size().unwrap_or_default();
    let width = plausible_length(columns, "COLUMNS").unwrap_or(DEFAULT_SIZE.width);
    let height = plausible_length(rows, "LINES").unwrap_or(DEFAULT_SIZE.height);
    Size::new(width.min(LARGEST_SIZE.width), height.min(LARGEST_SIZE.height))
}

/// The length that the terminal reported, or else the one in an environment variable, if either is plausible.
fn plausible_length(reported: u16, variable: &str) -> Option<u16> {
    if PLAUSIBLE_LENGTHS.contains(&reported) {
        return Some(reported);
    }
    let length = env::var(variable).ok()?.parse().ok()?;
    PLAUSIBLE_LENGTHS.contains(&length).then_some(length)
}
