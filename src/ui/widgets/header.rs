//! `ARCADE › Nim › Classic`, with a note on the right.

use ratatui::{
    buffer::Buffer,
    layout::{Margin, Rect},
    text::Line,
    widgets::Widget,
};

use super::Clipped;
use crate::ui::{
    Role, Ui,
    geometry::{cells, part},
};

/// The trail loses its start where the two do not fit.
pub(crate) struct Header<'a> {
    ui: &'a Ui,
    trail: &'a [&'a str],
    aside: Line<'a>,
}

impl<'a> Header<'a> {
    pub(crate) fn new(ui: &'a Ui, trail: &'a [&'a str]) -> Self {
        Self { ui, trail, aside: Line::default() }
    }

    pub(crate) fn aside(self, aside: impl Into<Line<'a>>) -> Self {
        Self { aside: aside.into(), ..self }
    }
}

impl Widget for Header<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { ui, trail, aside } = self;
        let area = area.inner(Margin::new((!ui.is_compact).into(), 0));
        let used = cells(aside.width());
        let room = part(area, 0, 0, area.width.saturating_sub(used + used.min(1)), 1);
        aside.right_aligned().render(area, buf);
        let mut line = Line::from(ui.bold("ARCADE", Role::Accent));
        line.extend(trail.iter().flat_map(|name| [ui.span(" › ", Role::Muted), ui.bold(*name, Role::Text)]));
        while line.spans.len() > 1 && line.width() > room.width.into() {
            line.spans.drain(..2);
        }
        Clipped::line(line).render(room, buf);
    }
}
