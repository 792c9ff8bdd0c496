//! Text that scrolls.

/// The first line in view.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Scroll(usize);

impl Scroll {
    pub(crate) fn binding(measures: Measures) -> Binding {
        let label = if measures.overflow > 0 { "scroll" } else { "" };
        Binding::new([Action::Up, Action::Down], label, "scroll").also([
            Action::PageUp,
            Action::PageDown,
            Action::Home,
            Action::End,
        ])
    }

    /// Whether the action was one that scrolls.
    pub(crate) fn act(&mut self, action: Action, measures: Measures) -> bool {
        let last = measures.overflow;
        self.0 = match action {
            Action::Up | Action::Down => self.0.min(last).saturating_add_signed(action.step()),
            Action::PageUp | Action::PageDown => {
                self.0.min(last).saturating_add_signed(action.step() * measures.rows as isize)
            }
            Action::Home => 0,
            Action::End => usize::MAX,
            _ => return false,
        };
        true
    }
}

use std::ops::Range;

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::Line,
    widgets::{Paragraph, Scrollbar, ScrollbarOrientation, ScrollbarState, StatefulWidget, Widget},
};

use crate::ui::{
    Measures, Role, Ui,
    keys::{Action, Binding},
};
/// While there is more to see, a scrollbar stands just to the right of its area.
pub(crate) struct Scrolled<'a> {
    pub(crate) ui: &'a Ui,
    pub(crate) lines: Vec<Line<'a>>,
    pub(crate) scroll: Scroll,
}

impl Widget for Scrolled<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (count, rows) = (self.lines.len(), usize::from(area.height));
        let overflow = count.saturating_sub(rows);
        let first = self.scroll.0.min(overflow);
        // A number written out can have more lines than a paragraph can scroll by.
        Paragraph::new(self.lines.into_iter().skip(first).take(rows).collect::<Vec<_>>()).render(area, buf);
        scrollbar(self.ui, count, first..first + rows, Rect { x: area.right(), width: 1, ..area }, buf);
        self.ui.measure(Measures { columns: 1, rows, overflow });
    }
}

/// Nothing, if all `count` lines are `shown`.
pub(super) fn scrollbar(ui: &Ui, count: usize, shown: Range<usize>, area: Rect, buf: &mut Buffer) {
    let area = area.intersection(buf.area);
    if count > shown.len() && !area.is_empty() {
        let mut state =
            ScrollbarState::new(count - shown.len() + 1).position(shown.start).viewport_content_length(shown.len());
        let bar = Scrollbar::new(ScrollbarOrientation::VerticalRight)
            .symbols(ratatui::symbols::scrollbar::Set { track: "│", thumb: "┃", begin: "↑", end: "↓" })
            .style(ui.skin.style(Role::Accent))
            .track_style(ui.skin.style(Role::Border));
        bar.render(area, buf, &mut state);
    }
}
