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

use super::{
    position::{Heap, groups},
    words::sum_of_groups,
};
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
const TALLEST_TOKEN: u16 = 9;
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

    fn figure(&self) -> Vec<Mark> {
        let (tokens, _) = Mark::tokens(self.tokens, 0.0);
        tokens
    }
}

/// How blocks of tokens are laid out, one below another.
struct Grid {
    token: Size,
    per_row: u16,
}

impl Grid {
    /// The grid with the largest tokens in which every block fits. If there is none, a token is a single cell.
    fn fitting(blocks: &[u64], room: Size) -> Self {
        let round_sizes = (2..=TALLEST_TOKEN).rev().map(|height| Size::new(2 * height + 1, height));
        let small_sizes = [Size::new(4, 2), Size::new(2, 1)];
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
        part(block, x, y, self.token.width, self.token.height)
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
            ui.bold(format!("{group:2}"), role).render(label, buf);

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

    /// Gives the cap, and the cap after the marked move. The coach compares that with the smallest group left.
    fn note(&self, width: u16) -> Line<'static> {
        let BoardView { ui, now, showing, picture, .. } = self.0;
        let mut line = Line::from(ui.bold(format!("cap {}", now.most_to_take()), Role::Gold));
        let Some(count) = showing.marked else { return line };
        let Ok(next) = now.play(count) else { return line };
        line.push_span(Span::raw("  "));
        line.push_span(Span::styled(format!(" take {count} "), ui.skin.marked()));

        let Some(&smallest) = groups(next.tokens).first() else { return line };
        let cap = next.cap;
        if picture.is_none() {
            line.push_span(ui.span(format!("  next cap {cap}"), Role::Text));
            return line;
        }
        let is_wide = width >= LEAST_WIDTH_FOR_A_FULL_NOTE;
        let leaves = if is_wide { format!("leaves {}: ", sum_of_groups(next.tokens)) } else { String::new() };
        line.push_span(if next.value() < 0 {
            ui.span(format!("  {leaves}cap {cap} < {smallest} ✓"), Role::Good)
        } else {
            ui.span(format!("  {leaves}cap {cap} gets {smallest} ✗"), Role::Bad)
        });
        line
    }
}
