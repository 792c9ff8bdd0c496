//! The queen's row and column, drawn as two heaps of tokens beside the chessboard.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::Line,
    widgets::{Paragraph, Widget},
};

use super::position::Queen;
use crate::{
    rules::BoardView,
    ui::{Ui, geometry::part, theme::Role},
};

pub(super) const HEAPS_WIDTH: u16 = 16;
const SPACED_TOKENS_A_LINE: u64 = 5;
const PACKED_TOKENS_A_LINE: u64 = 10;

struct Heap {
    name: &'static str,
    tokens: u64,
    /// How many of the tokens the marked move would take.
    taken: u64,
}

pub(super) fn draw_heaps(view: &BoardView<Queen>, area: Rect, buf: &mut Buffer) {
    let [row, column] = view.now.square;
    let [from_row, from_column] = view.showing.marked.map_or([0, 0], |slide| slide.taken());
    let row_heap = Heap { name: "row ", tokens: row, taken: from_row };
    let column_heap = Heap { name: "column ", tokens: column, taken: from_column };

    let half_height = area.height / 2;
    row_heap.draw(view.ui, part(area, 0, 0, area.width, half_height), buf);
    column_heap.draw(view.ui, part(area, 0, half_height, area.width, half_height), buf);
}

impl Heap {
    /// Draws the heading, and then the tokens if they fit.
    fn draw(&self, ui: &Ui, area: Rect, buf: &mut Buffer) {
        let fits = |tokens_a_line: u64| self.tokens.div_ceil(tokens_a_line) < u64::from(area.height);
        let mut lines = vec![self.heading(ui)];
        if fits(SPACED_TOKENS_A_LINE) {
            lines.extend(self.token_lines(ui, SPACED_TOKENS_A_LINE, " "));
        } else if fits(PACKED_TOKENS_A_LINE) {
            lines.extend(self.token_lines(ui, PACKED_TOKENS_A_LINE, ""));
        }
        Paragraph::new(lines).render(area, buf);
    }

    /// The name, the size, and the size after the marked move, like `row 9 → 4`.
    fn heading(&self, ui: &Ui) -> Line<'static> {
        let change = if self.taken > 0 { format!(" → {}", self.tokens - self.taken) } else { String::new() };
        Line::from(vec![
            ui.span(self.name, Role::Muted),
            ui.bold(self.tokens.to_string(), Role::Text),
            ui.bold(change, Role::Accent),
        ])
    }

    fn token_lines(&self, ui: &Ui, tokens_a_line: u64, gap: &str) -> Vec<Line<'static>> {
        let mut tokens = Vec::new();
        for index in 0..self.tokens {
            let stays = index + self.taken < self.tokens;
            let (sign, role) = if stays { ("●", Role::Token) } else { ("○", Role::Text) };
            tokens.push(ui.span(format!("{sign}{gap}"), role));
        }
        tokens.chunks(tokens_a_line as usize).map(|line| Line::from(line.to_vec())).collect()
    }
}
