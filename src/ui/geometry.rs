//! Placing pieces within an area. `Layout` divides the window; it is too slow to place every token and bar.

use ratatui::layout::Rect;

/// A count of cells, however large the count.
pub(crate) fn cells(count: impl TryInto<u16>) -> u16 {
    count.try_into().unwrap_or(u16::MAX)
}

/// The part of `area` at an offset from its corner, cut to fit.
pub(crate) fn part(area: Rect, x: u16, y: u16, width: u16, height: u16) -> Rect {
    let (x, y) = (x.min(area.width), y.min(area.height));
    Rect::new(area.x + x, area.y + y, width.min(area.width - x), height.min(area.height - y))
}

pub(crate) fn row(area: Rect, y: u16) -> Rect {
    part(area, 0, y, area.width, 1)
}

pub(crate) fn middle(area: Rect, width: u16, height: u16) -> Rect {
    part(area, area.width.saturating_sub(width) / 2, area.height.saturating_sub(height) / 2, width, height)
}

/// Which of `count` items to show in `room`, so that `marked` is near the middle.
pub(crate) fn window(count: usize, marked: usize, room: usize) -> std::ops::Range<usize> {
    let first = marked.saturating_sub(room / 2).min(count.saturating_sub(room));
    first..count.min(first + room)
}
