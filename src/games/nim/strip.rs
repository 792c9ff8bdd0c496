//! Draws the sizes that a heap can come down to, with the safe ones marked and an arrow for each move.
//!
//! ```text
//!   -3    -2    -1
//!   ╭─────┬─────┬─────╮
//!   ▼     ▼     ▼     │
//!   4     5     6     7
//!  safe
//! ```
//!
//! A short strip has no arrowheads, and writes the takes on the line that joins them.

use ratatui::{buffer::Buffer, layout::Rect, style::Style, text::Span, widgets::Widget};

use super::position::{Nim, Take};
use crate::{
    rules::{BoardView, Solved},
    ui::{
        colour::Rgb,
        geometry::{cells, middle, part, row},
        theme::Role,
    },
};

const SAFE: Rgb = [110, 205, 120];
const NARROWEST_COLUMN: u16 = 3;
const WIDEST_COLUMN: u16 = 6;
/// A narrower column has a tick in place of the word `safe`.
const WIDTH_FOR_A_WORD: u16 = 5;
const SHORT_STRIP: u16 = 3;
const TALL_STRIP: u16 = 5;

pub(super) struct Strip<'a> {
    pub(super) view: &'a BoardView<'a, Nim>,
    pub(super) heap: usize,
}

/// The cells of one size's column.
struct Column {
    whole: Rect,
    take: Rect,
    line: Rect,
    arrowhead: Option<Rect>,
    size: Rect,
    remark: Rect,
}

impl Column {
    fn new(whole: Rect) -> Self {
        let at = |y: u16| row(whole, y);
        if whole.height >= TALL_STRIP {
            Self { whole, take: at(0), line: at(1), arrowhead: Some(at(2)), size: at(3), remark: at(4) }
        } else {
            Self { whole, take: at(0), line: at(0), arrowhead: None, size: at(1), remark: at(2) }
        }
    }
}

impl Widget for Strip<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let tokens = self.tokens();
        let size_count = tokens + 1;
        let column_width = (area.width / cells(size_count)).clamp(NARROWEST_COLUMN, WIDEST_COLUMN);
        let most_columns = u64::from((area.width / column_width).max(1));

        // The strip ends at the heap's own size, unless that would hide where the marked move lands.
        let landing = tokens - self.view.showing.marked.map_or(0, |take| take.count);
        let first = size_count.saturating_sub(most_columns).min(landing);
        let end = size_count.min(first + most_columns);

        let area = middle(area, cells(end - first) * column_width, area.height);
        let largest_take = self.view.now.takes().within(tokens).last().unwrap_or(0);
        for size in first..end {
            let x = cells(size - first) * column_width;
            let column = Column::new(part(area, x, 0, column_width, area.height));
            let line = line_segment(tokens - size, largest_take, self.move_to(size).is_some(), column_width);
            self.view.ui.span(line, Role::Text).render(column.line, buf);
            self.draw_arrow(size, &column, buf);
            self.draw_size(size, column_width, &column, buf);
        }
    }
}

impl Strip<'_> {
    /// The strip is tall if that leaves at least half of the board for the heaps.
    pub(super) fn height(board: Rect) -> u16 {
        if board.height >= 2 * TALL_STRIP { TALL_STRIP } else { SHORT_STRIP }
    }

    fn tokens(&self) -> u64 {
        self.view.now.heaps()[self.heap]
    }

    /// The move that leaves this many tokens, if there is one.
    fn move_to(&self, size: u64) -> Option<Take> {
        let take = Take { heap: self.heap, count: self.tokens() - size };
        self.view.now.play(take).is_ok().then_some(take)
    }

    /// Whether the marked move leaves this many tokens.
    fn is_marked(&self, size: u64) -> bool {
        let Some(marked) = self.view.showing.marked else { return false };
        self.move_to(size).is_some_and(|take| take.count == marked.count)
    }

    fn draw_arrow(&self, size: u64, column: &Column, buf: &mut Buffer) {
        let ui = self.view.ui;
        let take = self.move_to(size);
        if let Some(take) = take {
            let style = if self.is_marked(size) { ui.skin.marked() } else { ui.skin.style(Role::Text) };
            Span::styled(format!("-{}", take.count), style).into_centered_line().render(column.take, buf);
            self.view.offer(column.whole, take);
        }
        let Some(area) = column.arrowhead else { return };
        if take.is_some() {
            ui.span("▼", Role::Text).into_centered_line().render(area, buf);
        } else if size == self.tokens() {
            ui.span("│", Role::Text).into_centered_line().render(area, buf);
        }
    }

    fn draw_size(&self, size: u64, width: u16, column: &Column, buf: &mut Buffer) {
        let &BoardView { ui, now, .. } = self.view;
        let number = format!("{size:^width$}", width = usize::from(width));
        Span::styled(number, self.size_style(size).bold()).render(column.size, buf);

        let remark = if now.is_safe(size) {
            ui.bold(if width >= WIDTH_FOR_A_WORD { "safe" } else { "✓" }, Role::Good)
        } else if self.is_marked(size) {
            ui.bold("✗", Role::Bad)
        } else {
            Span::default()
        };
        remark.into_centered_line().render(column.remark, buf);
    }

    fn size_style(&self, size: u64) -> Style {
        let skin = &self.view.ui.skin;
        if self.view.now.is_safe(size) {
            match skin.paint(SAFE) {
                Some(background) => skin.style(Role::Ink).bg(background),
                None => skin.style(Role::Good),
            }
        } else if size == self.tokens() {
            skin.style(Role::Text)
        } else {
            skin.style(Role::Muted)
        }
    }
}

/// One column's piece of the line that joins the arrows. The column is `count` below the heap's own size.
fn line_segment(count: u64, largest_take: u64, is_move: bool, width: u16) -> String {
    let left_width = usize::from(width - 1) / 2;
    let left = "─".repeat(left_width);
    let right = "─".repeat(usize::from(width) / 2);
    if count == 0 {
        format!("{left}╮")
    } else if count > largest_take {
        String::new()
    } else if count == largest_take {
        format!("{}╭{right}", " ".repeat(left_width))
    } else if is_move {
        format!("{left}┬{right}")
    } else {
        format!("{left}─{right}")
    }
}
