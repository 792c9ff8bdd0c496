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
        let first = if field.is_selected { 0 } else { (field.cursor() + 1).saturating_sub(room) };
        // Nothing wide is ever valid here, and a stand-in keeps the cursor where it belongs.
        let shown = field.text().chars().skip(first).take(room).map(|c| if c.width() == Some(1) { c } else { '?' });
        let text = ui.bold(shown.collect::<String>(), Role::Text);
        let (x, width) = if field.is_selected { (0, text.width()) } else { (field.cursor() - first, 1) };
        Paragraph::new(text).style(Style::new().underlined()).render(area, buf);
        buf.set_style(part(area, cells(x), 0, cells(width), 1), ui.skin.marked());
    }
}
