//! One vertical bar, for charts that place and mark each bar themselves.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Style,
    widgets::{Fill, Widget},
};

use crate::ui::geometry::{cells, row};

/// The blocks that fill from one to eight eighths of a cell.
const BLOCKS: [&str; 8] = ["▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];

/// A bar that stands on the bottom of its area.
#[derive(Clone, Copy)]
pub(crate) struct Column {
    /// How much of the area's height the bar fills, from 0 to 1. Any share above 0 is visible.
    pub(crate) share: f64,
    pub(crate) style: Style,
}

impl Column {
    /// The bar's height in eighths of a cell.
    fn eighths(self, area: Rect) -> usize {
        let rounded = (self.share.min(1.0) * f64::from(area.height) * 8.0).round() as usize;
        if self.share > 0.0 { rounded.max(1) } else { rounded }
    }

    /// How many rows of `area` the bar reaches into.
    pub(crate) fn rows(self, area: Rect) -> u16 {
        cells(self.eighths(area).div_ceil(8)).min(area.height)
    }
}

impl Widget for Column {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let eighths = self.eighths(area);
        for rows_below in 0..self.rows(area) {
            let eighths_in_row = (eighths - 8 * usize::from(rows_below)).min(8);
            let y = area.height - 1 - rows_below;
            Fill::new(BLOCKS[eighths_in_row - 1]).style(self.style).render(row(area, y), buf);
        }
    }
}
