//! Cheap ways to place things inside an area. Every result is cut to fit, so no window size can overflow.
//!
//! ratatui's `Layout` divides the window, but it is too slow to place every token and bar.

use std::ops::Range;

use ratatui::{
    buffer::{Buffer, Cell},
    layout::Rect,
};

/// Converts a count to a number of cells. One that does not fit becomes `u16::MAX`.
pub(crate) fn cells(count: impl TryInto<u16>) -> u16 {
    count.try_into().unwrap_or(u16::MAX)
}

/// The part of `area` that starts `x` and `y` from its top left corner.
pub(crate) fn part(area: Rect, x: u16, y: u16, width: u16, height: u16) -> Rect {
    let x = x.min(area.width);
    let y = y.min(area.height);
    let width = width.min(area.width - x);
    let height = height.min(area.height - y);
    Rect::new(area.x + x, area.y + y, width, height)
}

/// The row of `area` that is `y` below its top.
pub(crate) fn row(area: Rect, y: u16) -> Rect {
    part(area, 0, y, area.width, 1)
}

/// A rectangle of this size, centred in `area`.
pub(crate) fn middle(area: Rect, width: u16, height: u16) -> Rect {
    let x = area.width.saturating_sub(width) / 2;
    let y = area.height.saturating_sub(height) / 2;
    part(area, x, y, width, height)
}

/// Which of `count` items to show when only `room` of them fit, so that `marked` is near the middle.
pub(crate) fn window(count: usize, marked: usize, room: usize) -> Range<usize> {
    let centred_start = marked.saturating_sub(room / 2);
    let latest_start = count.saturating_sub(room);
    let start = centred_start.min(latest_start);
    start..count.min(start + room)
}

/// The buffer's cells within `area`, a row at a time. This is quicker than looking up each cell by its position.
pub(super) fn rows_mut(buf: &mut Buffer, area: Rect) -> impl Iterator<Item = &mut [Cell]> {
    let whole = buf.area;
    let area = if area.intersects(whole) { area.intersection(whole) } else { part(whole, 0, 0, 0, 0) };
    let left = usize::from(area.x - whole.x);
    let right = left + usize::from(area.width);
    let top = usize::from(area.y - whole.y);
    let whole_rows = buf.content.chunks_mut(whole.width.max(1).into());
    whole_rows.skip(top).take(area.height.into()).map(move |row| &mut row[left..right])
}
