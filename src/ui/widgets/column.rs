//! One bar, for charts that place and mark each bar themselves.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Style,
    widgets::{Fill, Widget},
};

use crate::ui::geometry::{cells, row};

const EIGHTHS: [&str; 8] = ["▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];

/// Stands on the bottom of its area. Any share above zero shows.
#[derive(Clone, Copy)]
pub(crate) struct Column {
    pub(crate) share: f64,
    pub(crate) style: Style,
}

impl Column {
    fn eighths(self, area: Rect) -> usize {
        ((self.share.min(1.0) * f64::from(area.height) * 8.0).round() as usize).max((self.share > 0.0).into())
    }

    /// How many rows of `area` it reaches into.
    pub(crate) fn rows(self, area: Rect) -> u16 {
        cells(self.eighths(area).div_ceil(8)).min(area.height)
    }
}

impl Widget for Column {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let eighths = self.eighths(area);
        for up in 0..self.rows(area) {
            let glyph = EIGHTHS[(eighths - usize::from(up) * 8).min(8) - 1];
            Fill::new(glyph).style(self.style).render(row(area, area.height - 1 - up), buf);
        }
    }
}
