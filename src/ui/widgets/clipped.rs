//! Lines of text that show where they have been cut.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::Line,
    widgets::{Fill, Paragraph, Widget},
};
use unicode_width::UnicodeWidthStr;

use crate::ui::geometry::{cells, middle, part};

/// A line that is too wide ends in `…`. So does the last visible line, if there are more below it.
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

    /// Centres the text in its area, both across and down.
    pub(crate) fn centred(self) -> Self {
        Self { is_centred: true, ..self }
    }
}

impl Widget for Clipped<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let line_count = cells(self.lines.len());
        let area = if self.is_centred { middle(area, area.width, line_count) } else { area };
        for (y, line) in (0..area.height).zip(self.lines) {
            let width = cells(line.width());
            let indent = if self.is_centred { area.width.saturating_sub(width) / 2 } else { 0 };
            Paragraph::new(line).render(part(area, indent, y, width, 1), buf);

            let is_too_wide = width > area.width;
            let hides_lines_below = y + 1 == area.height && line_count > area.height;
            if is_too_wide || hides_lines_below {
                let x = (indent + width).min(area.width.saturating_sub(1));
                // A wide character just before the mark would cover it.
                let before = part(area, x.saturating_sub(1), y, 1, 1);
                let is_covered = buf.cell(before.as_position()).is_some_and(|cell| cell.symbol().width() > 1);
                let mark = if is_covered { before } else { part(area, x, y, 1, 1) };
                Fill::new("…").render(mark, buf);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wide_text_that_is_cut_keeps_its_mark() {
        for width in [5, 6] {
            let mut buf = Buffer::empty(Rect::new(0, 0, width, 1));
            Clipped::line("数学游戏机").render(buf.area, &mut buf);
            assert_eq!(buf, Buffer::with_lines([format!("数学…{}", " ".repeat(usize::from(width) - 5))]));
        }
    }
}
