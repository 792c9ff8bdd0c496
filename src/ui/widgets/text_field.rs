//! The part of a field around its cursor.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Style,
    widgets::{Paragraph, Widget},
};
use unicode_width::UnicodeWidthChar;

use crate::ui::{
    Role, Ui,
    field::Field,
    geometry::{cells, part},
};

pub(crate) struct TextField<'a> {
    pub(crate) ui: &'a Ui,
    pub(crate) field: &'a Field,
}

impl Widget for TextField<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (Self { ui, field }, room) = (self, usize::from(area.width.max(1)));
        let (before, after) = if field.is_selected { ("", field.text()) } else { field.around_cursor() };
        let first = before.char_indices().rev().take(room - 1).last().map_or(before.len(), |(at, _)| at);
        let before = &before[first..];
        // Nothing wide is ever valid here, and a stand-in keeps the cursor where it belongs.
        let shown = before.chars().chain(after.chars()).take(room).map(|c| if c.width() == Some(1) { c } else { '?' });
        let text = ui.bold(shown.collect::<String>(), Role::Text);
        let (x, width) = if field.is_selected { (0, text.width()) } else { (before.chars().count(), 1) };
        Paragraph::new(text).style(Style::new().underlined()).render(area, buf);
        buf.set_style(part(area, cells(x), 0, cells(width), 1), ui.skin.marked());
    }
}
