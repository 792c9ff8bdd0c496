//! A question that fills a screen's body, before something is erased for good.

use ratatui::{buffer::Buffer, layout::Rect, text::Line, widgets::Widget};

use super::Clipped;
use crate::ui::{Ui, keys::Action, theme::Role};

pub(crate) struct Confirmation<'a> {
    pub(crate) ui: &'a Ui,
    pub(crate) question: &'a str,
    /// What the key for yes does, such as `erases`.
    pub(crate) verb: &'a str,
}

impl Widget for Confirmation<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { ui, question, verb } = self;
        let area = ui.framed(area, buf);
        let keys = format!("{} {verb} them; {} keeps them.", ui.keys.key(Action::Confirm), ui.keys.key(Action::Cancel));
        let mut lines = ui.wrapped(&format!("{question} This cannot be undone."), Role::Bad, area.width);
        lines.push(Line::default());
        lines.push(ui.span(keys, Role::Text).into());
        Clipped::new(lines).centred().render(area, buf);
    }
}
