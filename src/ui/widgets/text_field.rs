//! Draws a [`Field`]. A text that is too long is scrolled to keep the cursor in view.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Style,
    widgets::{Paragraph, Widget},
};
use unicode_width::UnicodeWidthChar;

use crate::ui::{
    Ui,
    field::Field,
    geometry::{cells, part},
    theme::Role,
};

pub(crate) struct TextField<'a> {
    pub(crate) ui: &'a Ui,
    pub(crate) field: &'a Field,
}

impl Widget for TextField<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { ui, field } = self;
        let width = usize::from(area.width.max(1));
        let (before_cursor, from_cursor) = if field.is_selected { ("", field.text()) } else { field.around_cursor() };
        // One cell is kept for the cursor.
        let before_cursor = last_characters(before_cursor, width - 1);
        let visible: String = before_cursor.chars().chain(from_cursor.chars()).take(width).map(one_cell_wide).collect();
        let text = ui.bold(visible, Role::Text);

        let highlight = if field.is_selected {
            part(area, 0, 0, cells(text.width()), 1)
        } else {
            part(area, cells(before_cursor.chars().count()), 0, 1, 1)
        };
        Paragraph::new(text).style(Style::new().underlined()).render(area, buf);
        buf.set_style(highlight, ui.skin.marked());
    }
}

fn last_characters(text: &str, count: usize) -> &str {
    match text.char_indices().rev().take(count).last() {
        Some((start, _)) => &text[start..],
        None => "",
    }
}

/// Replaces a character that is not one cell wide, so that the cursor's column can be found by counting characters.
fn one_cell_wide(c: char) -> char {
    if c.width() == Some(1) { c } else { '?' }
}
