//! Draws numbers as heaps of tokens. A piece of one number is a heap, and a piece of three or more is a row of columns.
//! Numbers that are too large for tokens are only written.

use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    text::Span,
    widgets::Widget,
};

use super::position::{Change, Table};
use crate::{
    math::rule::{Piece, pieces_in_words},
    rules::{Board, BoardView},
    ui::{
        geometry::{cells, middle, part, row, window},
        paint::{TINTS, Token},
        theme::Role,
        widgets::{Banner, Clipped},
    },
};

const MOST_TOKENS: u32 = 400;
const TALLEST_TOKEN: u16 = 5;
/// Tokens of this width are clear enough that the opponent's face need not give way to them.
const CLEAR_TOKEN_WIDTH: u16 = 4;
const NARROWEST_GAP: u16 = 3;
/// A heap is at least this wide, to hold its number.
const NARROWEST_HEAP: u16 = 3;
const HEIGHT_FOR_LARGE_FIGURES: u16 = 5;

/// One number, as it is drawn.
struct Heap {
    tokens: u32,
    /// The place on the table of the piece that it belongs to.
    place: usize,
    /// If the marked move changes it, the sizes that it would become.
    becomes: Option<Vec<u32>>,
}

/// Tokens are stacked from the bottom, and a heap that is taller than `rows` goes on in another column.
#[derive(Clone, Copy)]
struct Stacking {
    token: Size,
    rows: u16,
}

impl Stacking {
    /// The largest tokens that fit, in the fewest rows. Columns are kept in one stack each if they can be.
    fn fitting(sizes: &[u32], are_columns: bool, room: Size) -> Option<Self> {
        let largest = cells(sizes.iter().copied().max().filter(|&largest| largest <= MOST_TOKENS)?).max(1);
        let balls = (2..=TALLEST_TOKEN).rev().map(|height| Size::new(2 * height, height));
        let tokens = balls.chain([Size::new(3, 2), Size::new(2, 1), Size::new(1, 1)]);
        let fits = |stacking: &Self| {
            stacking.rows * stacking.token.height <= room.height && stacking.width(sizes) <= room.width.into()
        };
        let in_one_stack = tokens.clone().map(|token| Self { token, rows: largest }).find(fits).filter(|_| are_columns);
        in_one_stack.or_else(|| {
            tokens.flat_map(|token| (1..=largest.min(room.height)).map(move |rows| Self { token, rows })).find(fits)
        })
    }

    fn pitch(self) -> u16 {
        self.token.width + 1
    }

    /// The space between two heaps.
    fn gap(self) -> u16 {
        (self.token.width * 3 / 4).max(NARROWEST_GAP)
    }

    fn heap_width(self, tokens: u32) -> u16 {
        (cells(tokens).div_ceil(self.rows) * self.pitch()).saturating_sub(1).max(NARROWEST_HEAP)
    }

    fn width(self, sizes: &[u32]) -> u32 {
        let with_gaps: u32 = sizes.iter().map(|&tokens| u32::from(self.heap_width(tokens) + self.gap())).sum();
        with_gaps.saturating_sub(self.gap().into())
    }
}

pub(super) fn piece_size(table: &Table, room: Rect) -> u16 {
    let sizes: Vec<u32> = heaps_of(table, None).iter().map(|heap| heap.tokens).collect();
    let stacking = Stacking::fitting(&sizes, table.width() > 1, Size::new(room.width, room.height.saturating_sub(1)));
    stacking.map_or(0, |stacking| stacking.token.width.min(CLEAR_TOKEN_WIDTH))
}

/// Empty heaps are left out. Of several pieces of columns, only the marked one is drawn.
fn heaps_of(table: &Table, marked: Option<Change>) -> Vec<Heap> {
    let result = marked.and_then(|change| table.parts_of(change)).map(|(_, result)| result);
    let result_at = |place: usize| result.as_ref().filter(|_| marked.is_some_and(|change| change.place == place));
    let mut heaps = Vec::new();
    let focus = marked.or_else(|| table.place_cursor(None)).map_or(0, |change| change.place);
    for (place, piece) in table.pieces.iter().enumerate() {
        let is_drawn = if table.width() == 1 { piece.total() > 0 || place == focus } else { place == focus };
        for (index, &tokens) in piece.numbers().iter().enumerate().filter(|_| is_drawn) {
            let becomes = result_at(place).map(|result| result.iter().map(|piece| piece.numbers()[index]).collect());
            heaps.push(Heap { tokens, place, becomes });
        }
    }
    heaps
}

pub(super) struct Heaps<'a>(pub(super) &'a BoardView<'a, Table>);

impl Widget for Heaps<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let BoardView { start, now, showing, .. } = *self.0;
        let heaps = heaps_of(now, showing.marked);
        let sizes: Vec<u32> = heaps.iter().map(|heap| heap.tokens).collect();
        let has_captions = showing.players.is_some();
        let room = Size::new(area.width, area.height.saturating_sub(has_captions.into()));
        let are_columns = now.width() > 1;

        // The tokens keep the size that they started with, for as long as that fits.
        let sizes_at_start: Vec<u32> = heaps_of(start, None).iter().map(|heap| heap.tokens).collect();
        let still_fits = |stacking: &Stacking| {
            sizes.iter().all(|&size| size <= MOST_TOKENS) && stacking.width(&sizes) <= room.width.into()
        };
        let as_at_start = Stacking::fitting(&sizes_at_start, are_columns, room).filter(still_fits);
        match as_at_start.or_else(|| Stacking::fitting(&sizes, are_columns, room)) {
            Some(stacking) if now.width() != 2 => {
                let height = stacking.rows * stacking.token.height + u16::from(has_captions);
                self.draw_heaps(&heaps, stacking, middle(area, cells(stacking.width(&sizes)), height), buf);
            }
            _ => self.draw_numbers(area, buf),
        }
    }
}

impl Heaps<'_> {
    fn draw_heaps(&self, heaps: &[Heap], stacking: Stacking, area: Rect, buf: &mut Buffer) {
        let BoardView { ui, showing, .. } = *self.0;
        let mut x: u16 = 0;
        for heap in heaps {
            let width = stacking.heap_width(heap.tokens);
            let heap_area =
                part(area, x.saturating_sub(self.still_to_part(heap.place, stacking.gap())), 0, width, area.height);
            self.offer_piece(heap.place, heap_area);
            self.draw_tokens(heap, stacking, heap_area, buf);
            if showing.players.is_some() {
                let role = if heap.becomes.is_some() { Role::Accent } else { Role::Text };
                let caption = row(heap_area, stacking.rows * stacking.token.height);
                ui.bold(heap.tokens.to_string(), role).into_centered_line().render(caption, buf);
            }
            x += width + stacking.gap();
        }
    }

    /// While a split is animated, how far a new heap still is from its place.
    fn still_to_part(&self, place: usize, gap: u16) -> u16 {
        let BoardView { now, showing, .. } = *self.0;
        let (Some((change, _)), Some((_, count)), Some(moving)) = (showing.last, now.last_change, showing.moving)
        else {
            return 0;
        };
        let is_a_later_part = change.place < place && place < change.place + count;
        if is_a_later_part { (f32::from(gap) * (1.0 - moving)).ceil() as u16 } else { 0 }
    }

    /// The tokens that the marked move would take are marked. If it splits the heap, each part has its own colour.
    fn draw_tokens(&self, heap: &Heap, stacking: Stacking, area: Rect, buf: &mut Buffer) {
        let Stacking { token, rows } = stacking;
        let columns = cells(heap.tokens).div_ceil(rows);
        let indent = area.width.saturating_sub((columns * stacking.pitch()).saturating_sub(1)) / 2;
        for index in 0..cells(heap.tokens) {
            let x = indent + index / rows * stacking.pitch();
            let y = (rows - 1 - index % rows) * token.height;
            let slot = part(area, x, y, token.width, token.height);
            let parts = heap.becomes.as_deref();
            let own_part = parts.and_then(|parts| part_holding(index.into(), parts));
            let tint =
                own_part.filter(|_| parts.is_some_and(|parts| parts.len() > 1)).map(|own| TINTS[own % TINTS.len()]);
            Token { ui: self.0.ui, tint, is_marked: parts.is_some() && own_part.is_none() }.render(slot, buf);
            self.offer_token(heap.place, index.into(), slot);
        }
    }

    /// A click on a piece that is not marked goes to its first move.
    fn offer_piece(&self, place: usize, area: Rect) {
        let BoardView { now, showing, .. } = *self.0;
        let Some(place) = now.pieces.iter().position(|&piece| piece == now.pieces[place]) else { return };
        let own_cursor = showing.cursor.filter(|cursor| cursor.place == place);
        if let Some(change) = own_cursor.or_else(|| now.changes_at(place).next_back()) {
            self.0.offer(area, change);
        }
    }

    /// A token stands for the move that leaves the tokens before it, as the first part of the heap.
    fn offer_token(&self, place: usize, tokens_before: u32, area: Rect) {
        let now = self.0.now;
        let piece = now.pieces[place];
        let results = now.game.results(piece);
        let wanted = Piece::new([tokens_before]);
        let result = results.partition_point(|result| result[0] < wanted);
        if results.get(result).is_some_and(|result| result[0] == wanted) && !now.pieces[..place].contains(&piece) {
            self.0.offer(area, Change { place, result });
        }
    }

    fn draw_numbers(&self, area: Rect, buf: &mut Buffer) {
        let BoardView { ui, now, showing, .. } = *self.0;
        let text = pieces_in_words(&now.pieces);
        let fits_large = area.height >= HEIGHT_FOR_LARGE_FIGURES && 4 * text.len() <= area.width.into();
        if now.pieces.len() == 1 && fits_large && !ui.skin.ascii {
            return Banner { ui, text: &text, role: Role::Token }.render(area, buf);
        }
        let marked_place = showing.cursor.map(|cursor| cursor.place);
        let width = cells(now.pieces.iter().map(|piece| piece.to_string().len()).max().unwrap_or(0)) + 3;
        let shown = window(now.pieces.len(), marked_place.unwrap_or(0), usize::from(area.width / width).max(1));
        let line = middle(area, cells(shown.len()) * width, 1);
        for (position, place) in (0..).zip(shown) {
            let card = part(line, position * width, 0, width - 1, 1);
            let role = if marked_place == Some(place) { Role::Accent } else { Role::Token };
            let label = format!(" {} ", now.pieces[place]);
            Clipped::line(Span::styled(label, ui.skin.on(role))).centred().render(card, buf);
            self.offer_piece(place, card);
        }
    }
}

/// Which part of a heap holds the token at this index, if the parts are laid end to end.
fn part_holding(index: u32, parts: &[u32]) -> Option<usize> {
    let mut end = 0;
    parts.iter().position(|size| {
        end += size;
        index < end
    })
}
