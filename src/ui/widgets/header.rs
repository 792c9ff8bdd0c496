//! The top row of every screen: a trail such as `ARCADE › Nim › Classic` on the left, and a note on the right.

use ratatui::{
    buffer::Buffer,
    layout::{Margin, Rect},
    text::Line,
    widgets::Widget,
};

use super::Clipped;
use crate::ui::{
    Ui,
    geometry::{cells, part},
    theme::Role,
};

/// Where the trail and the note do not both fit, the trail loses names from its start.
pub(crate) struct Header<'a> {
    ui: &'a Ui,
    trail: &'a [&'a str],
    aside: Line<'a>,
}

impl<'a> Header<'a> {
    pub(crate) fn new(ui: &'a Ui, trail: &'a [&'a str]) -> Self {
        Self { ui, trail, aside: Line::default() }
    }

    /// Sets the note on the right.
    pub(crate) fn aside(self, aside: impl Into<Line<'a>>) -> Self {
        Self { aside: aside.into(), ..self }
    }
}

impl Widget for Header<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { ui, trail, aside } = self;
        let margin = if ui.is_compact { 0 } else { 1 };
        let area = area.inner(Margin::new(margin, 0));
        let aside_width = cells(aside.width());
        aside.right_aligned().render(area, buf);

        let gap = if aside_width > 0 { 1 } else { 0 };
        let trail_area = part(area, 0, 0, area.width.saturating_sub(aside_width + gap), 1);
        let mut line = Line::from(ui.bold("ARCADE", Role::Accent));
        for &name in trail {
            line.push_span(ui.span(" › ", Role::Muted));
            line.push_span(ui.bold(name, Role::Text));
        }
        while line.spans.len() > 1 && line.width() > trail_area.width.into() {
            // The first name goes, and its separator with it.
            line.spans.drain(..2);
        }
        Clipped::line(line).render(trail_area, buf);
    }
}
