//! A paragraph that shows where it has been cut.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::Line,
    widgets::{Fill, Paragraph, Widget},
};

use crate::ui::geometry::{cells, middle, part};

/// Lines that do not fit end in `…`.
pub(crate) struct Clipped<'a> {
    lines: Vec<Line<'a>>,
    is_centred: bool,
}

impl<'a> Clipped<'a> {
    pub(crate) fn new(lines: Vec<Line<'a>>) -> Self {
        Self { lines, is_centred: false }
    }

    pub(crate) fn line(line: impl Into<Line<'a>>) -> Self {
        Self::new(vec![line.into()])
    }

    /// In the middle of its area, both ways.
    pub(crate) fn centred(self) -> Self {
        Self { is_centred: true, ..self }
    }
}

impl Widget for Clipped<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let count = cells(self.lines.len());
        let area = if self.is_centred { middle(area, area.width, count) } else { area };
        for (y, line) in (0..area.height).zip(self.lines) {
            let width = cells(line.width());
            let indent = if self.is_centred { area.width.saturating_sub(width) / 2 } else { 0 };
            Paragraph::new(line).render(part(area, indent, y, width, 1), buf);
            if width > area.width || (y + 1 == area.height && count > area.height) {
                Fill::new("…").render(part(area, (indent + width).min(area.width.saturating_sub(1)), y, 1, 1), buf);
            }
        }
    }
}
