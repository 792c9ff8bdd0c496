//! How much of the window to draw in, whatever size the terminal reports.

use std::env;

use ratatui::layout::Size;

/// For a terminal that does not know its size, as on a serial line.
const USUAL: Size = Size::new(80, 24);
/// Every cell costs memory and time, and no screen has a use for more.
const LARGEST: Size = Size::new(1000, 500);
/// No real window has more columns or rows.
const MOST_BELIEVED: u16 = 4000;

pub(super) fn size() -> Size {
    let (columns, rows) = crossterm::terminal::size().unwrap_or_default();
    let length = |reported, variable| believed(reported).or_else(|| believed(env::var(variable).ok()?.parse().ok()?));
    let width = length(columns, "COLUMNS").unwrap_or(USUAL.width);
    let height = length(rows, "LINES").unwrap_or(USUAL.height);
    Size::new(width.min(LARGEST.width), height.min(LARGEST.height))
}

fn believed(cells: u16) -> Option<u16> {
    (1..=MOST_BELIEVED).contains(&cells).then_some(cells)
}
