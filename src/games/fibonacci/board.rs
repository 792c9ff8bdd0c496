//! Draws the heap, with the tokens that are within the cap lit.
//!
//! Without the coach, the heap is one block in which every token keeps its slot for the whole game. The coach draws
//! each Fibonacci group as a block of its own, with a label and a colour.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Length, Min},
        Layout, Rect, Size,
    },
    text::{Line, Span},
    widgets::Widget,
};

use super::position::{Heap, groups};
use crate::{
    rules::{Board, BoardView, Mark, Solved},
    ui::{
        colour::{self, Rgb},
        geometry::{cells, middle, part},
        paint::{Ring, Sprite, TINTS, Token},
        theme::Role,
        widgets::Clipped,
    },
};

const LABEL_WIDTH: u16 = 4;
const CLEAR_TOKEN_WIDTH: u16 = 5;
const TALLEST_TOKEN: u16 = 9;
/// The room for a token of two cells, and for the gaps that keep it apart from the others.
const SMALL_SHADED_TOKEN: Size = Size::new(3, 2);
/// The size to which a token shrinks as it slides to the player who took it.
const TAKEN_TOKEN: Size = Size::new(4, 2);
const LEAST_WIDTH_FOR_A_FULL_NOTE: u16 = 70;

const OUT_OF_REACH: (Rgb, Role) = ([120, 125, 140], Role::Muted);
const WITHIN_REACH: (Rgb, Role) = ([245, 185, 60], Role::Gold);
/// With the coach, a token that is out of reach keeps its group's colour, but has only this share of the light.
const DIMMED: f32 = 0.6;

impl Board for Heap {
    type Cursor = u64;

    const TABLE: Rgb = [34, 66, 44];

    fn widget<'a>(view: BoardView<'a, Self>) -> impl Widget + 'a {
        HeapWidget(view)
    }

    fn piece_size(&self, room: Size, is_coached: bool) -> u16 {
        let blocks = if is_coached { groups(self.tokens) } else { vec![self.tokens] };
        let room = Size::new(room.width.saturating_sub(LABEL_WIDTH), room.height.saturating_sub(1));
        Grid::fitting(&blocks, room).token.width.min(CLEAR_TOKEN_WIDTH)
    }

    fn figure(&self) -> Vec<Mark> {
        let (tokens, _) = Mark::tokens(self.tokens, 0.0);
        tokens
    }
}

/// How blocks of tokens are laid out, one below another.
struct Grid {
    /// The room that each token has, including any gap after it.
    token: Size,
    per_row: u16,
}

impl Grid {
    /// The grid with the largest tokens in which every block fits. If there is none, a token is a single cell.
    fn fitting(blocks: &[u64], room: Size) -> Self {
        let round_sizes = (2..=TALLEST_TOKEN).rev().map(|height| Size::new(2 * height + 1, height));
        let small_sizes = [Size::new(4, 2), SMALL_SHADED_TOKEN, Size::new(2, 1)];
        for token in round_sizes.chain(small_sizes) {
            let grid = Self::new(token, blocks, room.width);
            if token.width <= room.width && grid.total_height(blocks) <= room.height {
                return grid;
            }
        }
        Self::new(Size::new(1, 1), blocks, room.width)
    }

    /// The largest block takes as few rows as it can, and its tokens are spread evenly over them.
    fn new(token: Size, blocks: &[u64], width: u16) -> Self {
        let largest_block = cells(blocks.iter().copied().max().unwrap_or(1)).max(1);
        let most_per_row = (width / token.width).max(1);
        let rows = largest_block.div_ceil(most_per_row);
        Self { token, per_row: largest_block.div_ceil(rows) }
    }

    fn width(&self) -> u16 {
        self.per_row * self.token.width
    }

    fn height(&self, tokens: u64) -> u16 {
        cells(tokens).div_ceil(self.per_row) * self.token.height
    }

    fn total_height(&self, blocks: &[u64]) -> u16 {
        blocks.iter().map(|&tokens| self.height(tokens)).sum()
    }

    /// The area of a token, in a block that starts at the top left of `block`.
    fn slot(&self, block: Rect, index: u16) -> Rect {
        let x = index % self.per_row * self.token.width;
        let y = index / self.per_row * self.token.height;
        let size = match self.token {
            SMALL_SHADED_TOKEN => Size::new(2, 1),
            Size { height: 1, .. } => Size::new(1, 1),
            size => size,
        };
        part(block, x, y, size.width, size.height)
    }
}

struct HeapWidget<'a>(BoardView<'a, Heap>);

impl Widget for HeapWidget<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let BoardView { now, showing, picture, .. } = self.0;
        let note_height = if showing.players.is_some() && now.tokens > 0 { 1 } else { 0 };
        let [table, note] = Layout::vertical([Min(0), Length(note_height)]).areas(area);
        if picture.is_some() {
            self.draw_groups(table, buf);
        } else {
            self.draw_one_block(table, buf);
        }
        Clipped::line(self.note(note.width)).centred().render(note, buf);
    }
}

impl HeapWidget<'_> {
    /// Draws a slot for every token of the starting heap. Tokens are taken from the first slots.
    fn draw_one_block(&self, table: Rect, buf: &mut Buffer) {
        let BoardView { ui, start, now, showing, .. } = self.0;
        let grid = Grid::fitting(&[start.tokens], table.as_size());
        let block = middle(table, grid.width(), grid.height(start.tokens));
        let taken = start.tokens - now.tokens;
        for index in 0..cells(start.tokens) {
            let slot = grid.slot(block, index);
            let number = u64::from(index) + 1;
            if number > taken {
                let count = number - taken;
                let tint = if count <= now.most_to_take() { WITHIN_REACH } else { OUT_OF_REACH };
                self.draw_token(count, tint, slot, buf);
            } else if let Some((last_count, taker)) = showing.last
                && number + last_count > taken
            {
                self.draw_just_taken(taker, slot, table, buf);
            } else {
                ui.span("·", Role::Muted).render(middle(slot, 1, 1), buf);
            }
        }
    }

    /// Draws the Fibonacci groups, with the smallest at the top.
    fn draw_groups(&self, table: Rect, buf: &mut Buffer) {
        let BoardView { ui, now, .. } = self.0;
        let groups = groups(now.tokens);
        let grid = Grid::fitting(&groups, Size::new(table.width.saturating_sub(LABEL_WIDTH), table.height));
        let area = middle(table, LABEL_WIDTH + grid.width(), grid.total_height(&groups));
        let mut top = 0;
        let mut count = 0;
        for (group_index, &group) in groups.iter().enumerate() {
            let (colour, role) = TINTS[(group_index + 1) % TINTS.len()];
            let label = part(area, 0, top + (grid.token.height - 1) / 2, LABEL_WIDTH, 1);
            ui.bold(format!("{group:3}"), role).render(label, buf);

            let block = part(area, LABEL_WIDTH, top, area.width, area.height);
            for index in 0..cells(group) {
                count += 1;
                let light = if count <= now.most_to_take() { 1.0 } else { DIMMED };
                self.draw_token(count, (colour::lit(colour, light), role), grid.slot(block, index), buf);
            }
            top += grid.height(group);
        }
    }

    /// Draws the last token that a move of `count` would take.
    fn draw_token(&self, count: u64, tint: (Rgb, Role), slot: Rect, buf: &mut Buffer) {
        let BoardView { ui, showing, .. } = self.0;
        let is_marked = showing.marked.is_some_and(|marked| count <= marked);
        Token { ui, tint: Some(tint), is_marked }.render(slot, buf);
        self.0.offer(slot, count);
    }

    /// Draws the ring that a token leaves behind, and the token itself while it slides to the player who took it.
    fn draw_just_taken(&self, taker: Role, slot: Rect, table: Rect, buf: &mut Buffer) {
        let ui = self.0.ui;
        if slot.height >= 2 {
            Sprite::new(ui, Ring(ui.skin.rgb(taker)), taker).render(slot, buf);
        } else {
            ui.span("×", taker).render(slot, buf);
        }
        let hand_y = if taker == Role::You { table.height.saturating_sub(TAKEN_TOKEN.height) } else { 0 };
        let hand = part(table, table.width / 2, hand_y, TAKEN_TOKEN.width, TAKEN_TOKEN.height);
        if let Some(on_the_way) = self.0.sliding(slot, hand) {
            Token { ui, tint: Some(WITHIN_REACH), is_marked: false }.render(on_the_way, buf);
        }
    }

    /// Says how many may be taken, now and after the marked move. The coach compares that with the smallest group left.
    fn note(&self, width: u16) -> Line<'static> {
        let BoardView { ui, now, showing, picture, .. } = self.0;
        let cap_now = ui.bold(format!("Take up to {}. ", now.most_to_take()), Role::Gold);
        let Some(count) = showing.marked else { return cap_now.into() };
        let Ok(next) = now.play(count) else { return cap_now.into() };
        let is_wide = width >= LEAST_WIDTH_FOR_A_FULL_NOTE;
        let mut line = Line::from(Span::styled(format!(" take {count} "), ui.skin.marked()));
        if is_wide {
            line.spans.insert(0, cap_now);
        }

        let Some(&smallest) = groups(next.tokens).first() else { return line };
        let cap = next.cap;
        line.push_span(match (picture.is_some(), next.value() < 0, is_wide) {
            (false, ..) => ui.span(format!(" Next they may take up to {cap}."), Role::Text),
            (true, true, true) => {
                ui.span(format!(" They may take {cap}, too few for the group of {smallest}. ✓"), Role::Good)
            }
            (true, true, false) => ui.span(format!(" They cannot take all {smallest}. ✓"), Role::Good),
            (true, false, _) if !is_wide => ui.span(format!(" They can take the {smallest}. ✗"), Role::Bad),
            (true, false, _) => {
                ui.span(format!(" They may take {cap}, enough for the group of {smallest}. ✗"), Role::Bad)
            }
        });
        line
    }
}
