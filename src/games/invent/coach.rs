//! What the coach draws under the pieces: the safe sizes of one heap, or the labels and bundles of several pieces.
//! On a chessboard, the safe squares of one piece are on the board itself.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Style,
    text::{Line, Span},
    widgets::Widget,
};

use super::position::Table;
use crate::{
    math::rule::Piece,
    rules::{BoardView, Solved, bundles_of, odd_one_out},
    ui::{
        geometry::{cells, middle, part, row, window},
        paint::TINTS,
        theme::Role,
        widgets::{
            Clipped,
            squares::{LIT, MARKED, SAFE, WOOD},
        },
    },
};

const HEIGHT_FOR_TWO_ROWS: u16 = 8;
/// A larger bundle is written as a number.
const LARGEST_BUNDLE_DRAWN: u64 = 4;
const WIDTH_OF_A_LABEL: u16 = 16;

pub(super) struct Coach<'a> {
    view: &'a BoardView<'a, Table>,
    /// The pieces that can still move.
    live: Vec<Piece>,
}

impl<'a> Coach<'a> {
    /// There is none if the coach is off, or has nothing to add to the picture.
    pub(super) fn of(view: &'a BoardView<'a, Table>) -> Option<Self> {
        view.picture?;
        let live = view.now.live_pieces();
        let has_picture = if live.len() == 1 { view.now.width() == 1 } else { !view.now.game.is_misere };
        has_picture.then_some(Self { view, live })
    }

    pub(super) fn rows(board_height: u16) -> u16 {
        if board_height >= HEIGHT_FOR_TWO_ROWS { 2 } else { 1 }
    }

    /// A tile for each size. Those that a move can reach are lit, and the safe ones are green.
    fn draw_sizes(&self, heap: Piece, area: Rect, buf: &mut Buffer) {
        let BoardView { ui, now, showing, .. } = *self.view;
        let results = now.game.results(heap);
        let marked = showing.marked.and_then(|change| now.parts_of(change)).map(|(_, result)| result);
        let largest = results.iter().flatten().fold(heap, |largest, &piece| largest.max(piece)).largest();
        let focus = marked.as_ref().map_or(heap, |result| result[0]).largest();
        let digits = largest.to_string().len();
        let pitch = cells(digits.max(2)) + 1;
        let shown = window(largest as usize + 1, focus as usize, (area.width / pitch).into());
        let area = middle(area, cells(shown.len()) * pitch, area.height);

        for (position, size) in (0..).zip(shown) {
            let piece = Piece::new([size as u32]);
            let is_safe = now.game.is_safe(piece);
            let (colour, role) = match () {
                () if marked.as_deref() == Some(&[piece]) => (MARKED, Role::Accent),
                () if is_safe => (SAFE, Role::Good),
                () if results.binary_search(&vec![piece]).is_ok() => (LIT[0], Role::Text),
                () => (WOOD[0], Role::Muted),
            };
            let style = ui.skin.paint(colour).map_or(ui.skin.style(role), |ground| ui.skin.style(Role::Ink).bg(ground));
            let sign = match () {
                () if is_safe => "◆",
                () if piece == heap => "▲",
                () => "",
            };
            let tile = part(area, position * pitch, 0, pitch - 1, area.height);
            buf.set_style(tile, style);
            Span::styled(size.to_string(), style).into_right_aligned_line().render(row(tile, 0), buf);
            Span::styled(sign, style).into_right_aligned_line().render(row(tile, 1), buf);
        }
    }

    /// Each piece's label, over its bundles.
    fn draw_labels(&self, area: Rect, buf: &mut Buffer) {
        let BoardView { ui, now, showing, .. } = *self.view;
        let labels = now.labels(&self.live);
        let marked = showing.cursor.and_then(|cursor| now.pieces.get(cursor.place));
        let focus = self.live.iter().position(|piece| Some(piece) == marked).unwrap_or(0);
        let width = WIDTH_OF_A_LABEL + cells(self.live.iter().map(|piece| piece.to_string().len()).max().unwrap_or(0));
        let shown = window(self.live.len(), focus, usize::from(area.width / width).max(1));
        let area = middle(area, cells(shown.len()) * width, area.height);
        for (position, index) in (0..).zip(shown) {
            let column = part(area, position * width, 0, width, area.height);
            let caption = ui.span(format!("{} has label {}", self.live[index], labels[index]), Role::Text);
            Clipped::line(caption).centred().render(row(column, 0), buf);
            Clipped::line(self.bundles(&labels, index)).centred().render(row(column, 1), buf);
        }
    }

    fn bundles(&self, labels: &[u64], index: usize) -> Line<'static> {
        let ui = self.view.ui;
        let mut line = Line::default();
        for bundle in bundles_of(labels[index]) {
            let (colour, role) = TINTS[bundle.ilog2() as usize % TINTS.len()];
            let text =
                if bundle <= LARGEST_BUNDLE_DRAWN { "●".repeat(bundle as usize) } else { format!("[{bundle}]") };
            line.push_span(Span::styled(format!(" {text}"), Style::new().fg(ui.skin.paint_or(colour, role))));
            let is_lonely = odd_one_out(labels, bundle) == Some(index);
            line.push_span(if is_lonely { ui.bold("✗", Role::Bad) } else { ui.bold("✓", Role::Good) });
        }
        line
    }
}

impl Widget for Coach<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let area = Rect { height: area.height.min(2), ..area };
        match self.live[..] {
            [heap] => self.draw_sizes(heap, area, buf),
            _ if self.view.now.is_over() => {}
            _ => self.draw_labels(area, buf),
        }
    }
}
