//! Parts that several screens share: lists, text fields, bars and scrolling text.

use ratatui::{layout::Rect, style::Style, text::Span};
use unicode_width::UnicodeWidthChar;

use super::canvas::Canvas;
use crate::ui::{
    area::Area,
    drawn::Target,
    field::Field,
    geometry::{cells, window},
    theme::Role,
};

/// Rows of which one is marked, spaced out where there is room and scrolled where there is not.
pub(crate) fn list(
    canvas: &mut Canvas,
    area: Rect,
    count: usize,
    marked: usize,
    mut draw_row: impl FnMut(&mut Canvas, usize, Rect),
) {
    let spacing = if usize::from(area.height) + 1 >= 2 * count { 2 } else { 1 };
    let shown = window(count, marked, area.height.into());
    let area = area.middle(area.width, (cells(shown.len()) * spacing).saturating_sub(spacing - 1));
    for (y, row) in (0..).zip(shown.clone()) {
        let mut line = area.row(y * spacing);
        canvas.target(line, Target::Row(row));
        let pointer = match row {
            _ if row == marked => canvas.bold("▸", Role::Accent),
            _ if row == shown.start && row > 0 => canvas.span("↑", Role::Muted),
            _ if row + 1 == shown.end && shown.end < count => canvas.span("↓", Role::Muted),
            _ => Span::default(),
        };
        canvas.left(line.cut_left(2), pointer);
        draw_row(canvas, row, line);
    }
}

/// The part of a field around its cursor.
pub(crate) fn field(canvas: &mut Canvas, area: Rect, field: &Field) {
    let room = usize::from(area.width.max(1));
    let first = if field.is_selected { 0 } else { (field.cursor() + 1).saturating_sub(room) };
    // Nothing wide is ever valid here, and a stand-in keeps the cursor where it belongs.
    let shown = field.text().chars().skip(first).take(room).map(|c| if c.width() == Some(1) { c } else { '?' });
    canvas.restyle(area, Style::new().underlined());
    let text = canvas.left(area, canvas.bold(shown.collect::<String>(), Role::Text));
    let cursor = if field.is_selected { text } else { area.part(cells(field.cursor() - first), 0, 1, 1) };
    canvas.restyle(cursor, canvas.skin.marked());
}

/// A bar from the bottom of `area`, in eighths of a cell. Anything above zero shows.
pub(crate) fn bar(canvas: &mut Canvas, area: Rect, share: f64, style: Style) -> u16 {
    const EIGHTHS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let eighths = ((share.min(1.0) * f64::from(area.height) * 8.0).round() as usize).max((share > 0.0).into());
    let rows = cells(eighths.div_ceil(8)).min(area.height);
    for row in 0..rows {
        canvas.fill(area.row(area.height - 1 - row), EIGHTHS[(eighths - usize::from(row) * 8).min(8) - 1], style);
    }
    rows
}

/// `★☆`.
pub(crate) fn stars(earned: u8, most: u8) -> String {
    (0..most).map(|star| if star < earned { '★' } else { '☆' }).collect()
}
