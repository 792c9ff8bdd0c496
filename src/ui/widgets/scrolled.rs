//! Text that scrolls: the position that a screen keeps, and the widget that draws the text there.

use std::ops::Range;

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    symbols::scrollbar,
    text::Line,
    widgets::{Paragraph, Scrollbar, ScrollbarOrientation, ScrollbarState, StatefulWidget, Widget},
};

use crate::ui::{
    Ui,
    drawn::Measures,
    keys::{Action, Binding},
    theme::Role,
};

pub(super) const SCROLL_LABEL: &str = "scroll";
const SCROLLBAR_SYMBOLS: scrollbar::Set = scrollbar::Set { track: "│", thumb: "┃", begin: "↑", end: "↓" };

/// How far a text has been scrolled.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Scroll {
    /// The first line in view. It may be past the end, so it is limited wherever it is used.
    first_line: usize,
}

impl Scroll {
    /// The keys that scroll. The footer shows them only if some of the text is out of view.
    pub(crate) fn binding() -> Binding {
        let jumps = [Action::PageUp, Action::PageDown, Action::Home, Action::End];
        Binding::new([Action::Up, Action::Down], SCROLL_LABEL, "scroll").also(jumps)
    }

    /// Applies an action, and returns whether it was one that scrolls.
    pub(crate) fn act(&mut self, action: Action, measures: Measures) -> bool {
        let current = self.first_line.min(measures.overflow);
        self.first_line = match action {
            Action::Up => current.saturating_sub(1),
            Action::Down => current + 1,
            Action::PageUp => current.saturating_sub(measures.rows),
            Action::PageDown => current + measures.rows,
            Action::Home => 0,
            Action::End => usize::MAX,
            _ => return false,
        };
        true
    }
}

/// Lines of text. If they do not all fit, a scrollbar is drawn just outside the right edge of the area.
pub(crate) struct Scrolled<'a> {
    pub(crate) ui: &'a Ui,
    pub(crate) lines: Vec<Line<'a>>,
    pub(crate) scroll: Scroll,
}

impl Widget for Scrolled<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let line_count = self.lines.len();
        let rows = usize::from(area.height);
        let overflow = line_count.saturating_sub(rows);
        let first = self.scroll.first_line.min(overflow);

        // `Paragraph::scroll` takes a `u16`, and a number written out in full can have more lines than that.
        let visible: Vec<Line> = self.lines.into_iter().skip(first).take(rows).collect();
        Paragraph::new(visible).render(area, buf);
        if overflow > 0 {
            let beside = Rect { x: area.right(), width: 1, ..area };
            draw_scrollbar(self.ui, line_count, first..first + rows, beside, buf);
        }
        self.ui.focus(area);
        self.ui.measure(Measures { columns: 1, rows, overflow });
    }
}

/// Draws a scrollbar in the last column of `area`, for `count` lines of which only some are `visible`.
pub(super) fn draw_scrollbar(ui: &Ui, count: usize, visible: Range<usize>, area: Rect, buf: &mut Buffer) {
    let area = area.intersection(buf.area);
    if area.is_empty() {
        return;
    }
    let positions = count - visible.len() + 1;
    let mut state = ScrollbarState::new(positions).position(visible.start).viewport_content_length(visible.len());
    Scrollbar::new(ScrollbarOrientation::VerticalRight)
        .symbols(SCROLLBAR_SYMBOLS)
        .style(ui.skin.style(Role::Accent))
        .track_style(ui.skin.style(Role::Border))
        .render(area, buf, &mut state);
}
