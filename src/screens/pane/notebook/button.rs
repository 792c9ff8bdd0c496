//! The button on the table that opens the notebook.

use ratatui::{buffer::Buffer, layout::Rect, text::Line, widgets::Widget};

use super::Notebook;
use crate::ui::{
    Ui,
    drawn::Target,
    geometry::{cells, part},
    keys::Action,
    theme::Role,
};

impl Notebook {
    /// While the notebook is put away, this draws the button that opens it at the right of `area`, if it fits.
    pub(in crate::screens::pane) fn draw_button(&self, area: Rect, buf: &mut Buffer, ui: &Ui) {
        if self.is_open() || !self.is_of_use() {
            return;
        }
        let mut button = Line::from(ui.span(" notebook ", Role::Muted));
        if let Some(key) = ui.keys.own_key(Action::Notebook) {
            button.spans.insert(0, ui.bold(format!(" {key}"), Role::Accent));
        }
        if let Some(left) = area.width.checked_sub(cells(button.width())) {
            let place = part(area, left, 0, area.width, 1);
            button.render(place, buf);
            ui.target(place, Target::Action(Action::Notebook));
        }
    }
}
