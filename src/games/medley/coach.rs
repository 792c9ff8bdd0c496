//! The coach's picture of a medley: under each table, the Nim heap that it plays like, packed into bundles.

use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    style::Style,
    text::{Line, Span},
    widgets::Widget,
};

use super::position::{Medley, letter};
use crate::{
    rules::{BoardView, Solved, bundles_of, nim_sum, odd_one_out},
    text::{all_of, joined},
    ui::{
        Ui,
        colour::Rgb,
        geometry::{cells, middle, part, row},
        paint::{TINTS, Token},
        theme::Role,
        widgets::Clipped,
    },
};

/// Above the tokens is the size of the heap. Below them are its verdict, and what the marked move would leave.
const ROWS_OF_WORDS: u16 = 3;
/// The space between two bundles.
const GAP: u16 = 2;
/// Behind a bundle that has no partner.
const LONELY: Rgb = [150, 45, 45];

pub(super) struct Heaps<'a> {
    ui: &'a Ui,
    heaps: &'a [u64],
    /// The heaps after the marked move.
    after: Option<Vec<u64>>,
    /// The size of a token. There is none if the heaps are too large to draw, and bundles are then numbers.
    token: Option<Size>,
    /// The rows for tokens. With none, the heaps are only numbers beside the tables' titles.
    token_rows: u16,
}

impl<'a> Heaps<'a> {
    /// The picture for a board of this height with its tables in these columns, if the coach is on.
    pub(super) fn of(view: &BoardView<'a, Medley>, columns: &[Rect], height: u16) -> Option<Self> {
        let heaps = view.picture?;
        let next = view.showing.marked.and_then(|marked| view.now.play(marked).ok());
        let most_token_rows = match height {
            ..10 => 0,
            10..15 => 1,
            15..28 => 2,
            _ => 3,
        };
        let token = largest_token(heaps, columns, most_token_rows);
        let token_rows = token.map_or(1, |token| token.height).min(most_token_rows);
        Some(Self { ui: view.ui, heaps, after: next.map(|next| next.heaps()), token, token_rows })
    }

    pub(super) fn height(&self) -> u16 {
        if self.token_rows == 0 { 0 } else { self.token_rows + ROWS_OF_WORDS }
    }

    /// ` = 4 ✗`, where there is no room to draw the heap.
    pub(super) fn beside_title(&self, table: usize) -> Span<'static> {
        if self.token_rows > 0 {
            Span::default()
        } else if self.lonely_bundles(table).is_empty() {
            self.ui.bold(format!(" = {}", self.heaps[table]), Role::Good)
        } else {
            self.ui.bold(format!(" = {}✗", self.heaps[table]), Role::Bad)
        }
    }

    /// Draws each heap in its table's column of `area`.
    pub(super) fn render(&self, columns: &[Rect], area: Rect, buf: &mut Buffer) {
        for (table, column) in columns.iter().enumerate() {
            let column = column.intersection(area);
            Clipped::line(self.caption(table, column.width)).centred().render(row(column, 0), buf);
            let tokens = part(column, 0, 1, column.width, self.token_rows);
            match self.token {
                Some(token) => self.bundles_as_tokens(table, token, tokens, buf),
                None => Clipped::line(self.bundles_as_numbers(table)).centred().render(tokens, buf),
            }
            Clipped::line(self.verdict(table, column.width)).centred().render(row(column, 1 + self.token_rows), buf);
        }
        Clipped::line(self.after_the_move(area.width)).centred().render(row(area, 2 + self.token_rows), buf);
    }

    /// The bundles of this table that are shown as having no partner.
    fn lonely_bundles(&self, table: usize) -> Vec<u64> {
        bundles_of(self.heaps[table]).filter(|&bundle| odd_one_out(self.heaps, bundle) == Some(table)).collect()
    }

    fn caption(&self, table: usize, width: u16) -> Span<'static> {
        let heap = self.heaps[table];
        let long = format!("plays like a heap of {heap}");
        let words = if long.len() <= width.into() { long } else { format!("{} is like {heap}", letter(table)) };
        self.ui.span(words, Role::Text)
    }

    fn bundles_as_tokens(&self, table: usize, token: Size, area: Rect, buf: &mut Buffer) {
        let ui = self.ui;
        let heap = self.heaps[table];
        let lonely = self.lonely_bundles(table);
        let area = middle(area, width_of(heap, token), token.height);
        let mut x = 0;
        for bundle in bundles_of(heap) {
            let tray = part(area, x, 0, cells(bundle) * token.width, token.height);
            if let Some(ground) = ui.skin.paint(LONELY).filter(|_| lonely.contains(&bundle)) {
                buf.set_style(tray, Style::new().bg(ground));
            }
            for place in 0..cells(bundle) {
                // In one row, a token is a dot at the start of its slot.
                let width = if token.height == 1 { 1 } else { token.width };
                let slot = part(tray, place * token.width, 0, width, token.height);
                Token { ui, tint: Some(tint_of(bundle)), is_marked: false }.render(slot, buf);
            }
            x += tray.width + GAP;
        }
    }

    /// `16 + 4 + 1`.
    fn bundles_as_numbers(&self, table: usize) -> Span<'static> {
        self.ui.bold(joined(bundles_of(self.heaps[table]), " + "), Role::Gold)
    }

    fn verdict(&self, table: usize, width: u16) -> Span<'static> {
        let heap = self.heaps[table];
        let lonely = self.lonely_bundles(table);
        if heap == 0 {
            return self.ui.bold("empty ✓", Role::Good);
        }
        if lonely.is_empty() {
            return self.ui.bold("paired ✓", Role::Good);
        }
        let naming_them = without_partners(&lonely);
        let fits = naming_them.chars().count() < width.into();
        self.ui.bold(if fits { naming_them } else { "no partner ✗".into() }, Role::Bad)
    }

    fn after_the_move(&self, width: u16) -> Line<'static> {
        let Some(after) = &self.after else { return Line::default() };
        let heaps = joined(after, ", ");
        let verdict = match nim_sum(after) {
            0 => self.ui.bold("every bundle has a partner ✓", Role::Good),
            sum => self.ui.bold(without_partners(&bundles_of(sum).collect::<Vec<u64>>()), Role::Bad),
        };
        let long = format!("The marked move leaves heaps of {heaps}: ");
        let start = if long.len() + verdict.width() <= width.into() { long } else { format!("Then {heaps}: ") };
        Line::from(vec![self.ui.span(start, Role::Text), verdict])
    }
}

/// The largest token at which every heap fits its column.
fn largest_token(heaps: &[u64], columns: &[Rect], most_rows: u16) -> Option<Size> {
    let balls = (2..=most_rows).rev().map(|height| Size::new(2 * height, height));
    let dots = [Size::new(2, 1), Size::new(1, 1)];
    let fits = |token: &Size| heaps.iter().zip(columns).all(|(&heap, column)| width_of(heap, *token) <= column.width);
    balls.chain(dots).find(fits)
}

/// The width of a heap's tokens, with a gap between its bundles.
fn width_of(heap: u64, token: Size) -> u16 {
    let gaps = cells(heap.count_ones()).saturating_sub(1);
    cells(heap).saturating_mul(token.width).saturating_add(gaps * GAP)
}

/// Bundles of one size have one colour, as they do on Nim's own board.
fn tint_of(bundle: u64) -> (Rgb, Role) {
    TINTS[bundle.ilog2() as usize % TINTS.len()]
}

fn without_partners(bundles: &[u64]) -> String {
    let verb = if bundles.len() == 1 { "has" } else { "have" };
    format!("{} {verb} no partner ✗", all_of(bundles))
}
