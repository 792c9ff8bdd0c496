//! Draws a [`Field`]. A text that is too long is scrolled to keep the cursor in view.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Style,
    widgets::{Paragraph, Widget},
};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::{
    text::fitting_start,
    ui::{
        Ui,
        field::Field,
        geometry::{cells, part},
        theme::Role,
    },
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
        let before_cursor = fitting_end(before_cursor, width - 1);
        let from_cursor = fitting_start(from_cursor, width - before_cursor.width().min(width));
        let text = ui.bold(format!("{before_cursor}{from_cursor}"), Role::Text);

        let highlight = if field.is_selected {
            part(area, 0, 0, cells(text.width()), 1)
        } else {
            part(area, cells(before_cursor.width()), 0, 1, 1)
        };
        Paragraph::new(text).style(Style::new().underlined()).render(area, buf);
        buf.set_style(highlight, ui.skin.marked());
        ui.focus(highlight);
    }
}

/// The longest end of `text` that fits in `width` cells.
fn fitting_end(text: &str, width: usize) -> &str {
    let mut used = 0;
    for (offset, grapheme) in text.grapheme_indices(true).rev() {
        used += grapheme.width();
        if used > width {
            return &text[offset + grapheme.len()..];
        }
    }
    text
}
