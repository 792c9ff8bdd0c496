//! Draws a drill's tiles, either in rows with their names or as the squares of a board.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Stylize,
    text::Span,
    widgets::{Fill, Widget},
};

use super::entries::Entries;
use crate::{
    rules::{Drill, MARKED, Tiling},
    ui::{
        Ui,
        colour::{self, Rgb},
        drawn::{Measures, Target},
        geometry::{cells, middle, part, row, window},
        paint::{Ball, Sprite},
        theme::Role,
    },
};

/// The colours of an ordinary tile, on a light square and on a dark one.
const PLAIN: [Rgb; 2] = [[232, 214, 180], [205, 172, 130]];
/// The same two colours for a tile from which a marked one can be reached.
const SHADED: [Rgb; 2] = [[128, 112, 104], [104, 84, 78]];
const IN_REACH: Rgb = [190, 220, 255];
const CURSOR: Rgb = [110, 180, 255];
const WRONG: Rgb = [245, 130, 115];
const GIVEN: Rgb = [170, 160, 148];
const SAFE: Rgb = [60, 190, 100];

const NARROWEST_TILE: u16 = 3;
/// The cursor is an arrow on each side of what a tile shows.
const CURSOR_WIDTH: usize = 2;
/// How much narrower than its tile a ball is, in cells.
const BALL_INSET: f32 = 0.6;

/// A pitch is the width of a tile with the gap after it. Tiles in rows grow to this pitch where there is room.
const USUAL_PITCH: u16 = 9;
/// Bundles grow wider, so that their tokens can be drawn.
const BUNDLE_PITCH: u16 = 17;
/// A row of tiles has a line of names, then the faces, and then a line of notes if there is room.
const SHORTEST_ROW: u16 = 2;
const USUAL_ROW: u16 = 3;
const TALL_ROW: u16 = 5;
const TALL_FACE: u16 = 3;

/// On a board, the width of the row numbers with the gap after them.
const AXIS_WIDTH: u16 = 3;
const TALLEST_SQUARE: u16 = 5;

#[derive(Clone, Copy)]
pub(super) struct Tiles<'a> {
    pub(super) ui: &'a Ui,
    pub(super) drill: &'a Drill,
    pub(super) entries: &'a Entries,
    /// Whether to shade every tile from which a marked one can be reached.
    pub(super) is_coached: bool,
    pub(super) has_cursor: bool,
}

impl Widget for Tiles<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        if self.drill.tiling == Tiling::Grid { self.draw_board(area, buf) } else { self.draw_rows(area, buf) }
    }
}

impl Tiles<'_> {
    /// How much of the height of `area` the tiles would like.
    pub(super) fn height(&self, area: Rect) -> u16 {
        if self.drill.tiling == Tiling::Grid {
            return area.height;
        }
        let rows = self.count().div_ceil(self.per_row(area.width));
        // Tall rows must leave room for the exhibit above them.
        let has_room_for_tall_rows = area.height >= (TALL_ROW + 1) * (rows + 1);
        let row_height = if has_room_for_tall_rows { TALL_ROW } else { USUAL_ROW };
        (rows * row_height).min(area.height)
    }

    fn count(&self) -> u16 {
        cells(self.drill.tiles.len())
    }

    /// The least pitch at which every name and every entry fits.
    fn least_pitch(&self) -> u16 {
        let mut widest = usize::from(NARROWEST_TILE);
        for (tile, value) in self.drill.tiles.iter().zip(&self.entries.values) {
            let entry_width = tile.prefix.len() + value.len() + CURSOR_WIDTH;
            widest = widest.max(tile.name.chars().count()).max(tile.sketch.chars().count()).max(entry_width);
        }
        cells(widest).saturating_add(1)
    }

    /// How many tiles go in each row, when they are shared evenly among as few rows as will hold them.
    fn per_row(&self, width: u16) -> u16 {
        let most_that_fit = (width / self.least_pitch()).max(1);
        let rows = self.count().div_ceil(most_that_fit);
        self.count().div_ceil(rows)
    }

    /// Draws as many rows of tiles as fit, around the cursor's row.
    fn draw_rows(&self, area: Rect, buf: &mut Buffer) {
        let per_row = self.per_row(area.width);
        let rows = self.count().div_ceil(per_row);
        self.ui.measure(Measures { columns: per_row.into(), ..Measures::default() });

        let usual_pitch = if self.drill.tiling == Tiling::Bundles { BUNDLE_PITCH } else { USUAL_PITCH };
        let wanted_pitch = usual_pitch.max(self.least_pitch() + 1);
        let pitch = wanted_pitch.min(area.width / per_row);
        let row_height = (area.height / rows).clamp(SHORTEST_ROW, TALL_ROW);
        let face_height = if row_height == TALL_ROW { TALL_FACE } else { 1 };

        let cursor_row = self.entries.cursor / usize::from(per_row);
        let rows_that_fit = (area.height / row_height).max(1);
        let shown_rows = window(rows.into(), cursor_row, rows_that_fit.into());
        let block = middle(area, pitch * per_row - 1, cells(shown_rows.len()) * row_height);

        let first = shown_rows.start * usize::from(per_row);
        let end = (shown_rows.end * usize::from(per_row)).min(self.drill.tiles.len());
        for index in first..end {
            let slot = cells(index - first);
            let left = slot % per_row * pitch;
            let top = slot / per_row * row_height;
            let slot_area = part(block, left, top, pitch.saturating_sub(1), row_height);
            self.draw_named_tile(index, face_height, slot_area, buf);
        }
    }

    fn draw_named_tile(&self, index: usize, face_height: u16, area: Rect, buf: &mut Buffer) {
        let Self { ui, drill, entries, .. } = *self;
        let tile = &drill.tiles[index];
        let is_in_reach = self.is_in_reach(index);
        let name_role = if is_in_reach { Role::Accent } else { Role::Text };
        ui.bold(&tile.name, name_role).into_centered_line().render(row(area, 0), buf);
        self.draw_face(index, part(area, 0, 1, area.width, face_height), buf);

        let note_row = row(area, 1 + face_height);
        if !tile.sketch.is_empty() {
            ui.span(&tile.sketch, Role::Gold).into_centered_line().render(note_row, buf);
        }
        // Where a tile is named by its size, a note says how many the move to it takes.
        if is_in_reach && tile.name == tile.size.to_string() {
            let taken = drill.tiles[entries.cursor].size.saturating_sub(tile.size);
            ui.span(format!("↑-{taken}"), Role::Accent).into_centered_line().render(note_row, buf);
        }
    }

    /// Draws as many squares as fit, around the cursor. Row 0 is at the bottom, and the columns are numbered below it.
    fn draw_board(&self, area: Rect, buf: &mut Buffer) {
        let Self { ui, drill, entries, .. } = *self;
        let row_count = drill.tiles.iter().map(|tile| tile.square[0] + 1).max().unwrap_or(1);
        let column_count = drill.tiles.iter().map(|tile| tile.square[1] + 1).max().unwrap_or(1);
        let room_across = area.width.saturating_sub(AXIS_WIDTH);
        let room_down = area.height.saturating_sub(1);

        // A square looks square when it is twice as many cells wide as it is tall.
        let tallest_that_fits = (room_down / cells(row_count)).min(room_across / cells(2 * column_count));
        let square_height = tallest_that_fits.clamp(1, TALLEST_SQUARE);
        let square_width = (2 * square_height).max(NARROWEST_TILE);

        let [cursor_row, cursor_column] = drill.tiles[entries.cursor].square;
        let shown_rows = window(row_count, cursor_row, (room_down / square_height).into());
        let shown_columns = window(column_count, cursor_column, (room_across / square_width).into());
        let squares_width = cells(shown_columns.len()) * square_width;
        let squares_height = cells(shown_rows.len()) * square_height;
        let board = middle(area, AXIS_WIDTH + squares_width, squares_height + 1);
        let left_of = |column: usize| AXIS_WIDTH + cells(column - shown_columns.start) * square_width;
        let top_of = |row: usize| cells(shown_rows.end - 1 - row) * square_height;

        let label = |number: usize, cursor: usize| {
            let role = if number == cursor { Role::Accent } else { Role::Muted };
            ui.span(number.to_string(), role)
        };
        for row in shown_rows.clone() {
            let label_area = part(board, 0, top_of(row) + (square_height - 1) / 2, AXIS_WIDTH - 1, 1);
            label(row, cursor_row).into_right_aligned_line().render(label_area, buf);
        }
        for column in shown_columns.clone() {
            let label_area = part(board, left_of(column), squares_height, square_width, 1);
            label(column, cursor_column).into_centered_line().render(label_area, buf);
        }
        for (index, tile) in drill.tiles.iter().enumerate() {
            let [row, column] = tile.square;
            if shown_rows.contains(&row) && shown_columns.contains(&column) {
                self.draw_face(index, part(board, left_of(column), top_of(row), square_width, square_height), buf);
            }
        }
    }

    /// Draws the coloured part of a tile, with its entry and the cursor.
    fn draw_face(&self, index: usize, area: Rect, buf: &mut Buffer) {
        self.paint_background(index, area, buf);
        let text = if let Some(tokens) = self.bundle_tokens(index, area.width) {
            tokens
        } else if self.is_marked(index) && area.height > 1 && self.ui.skin.is_painted() {
            let diameter = f32::from(area.width.min(2 * area.height)) - BALL_INSET;
            Sprite::new(self.ui, Ball(SAFE), Role::Good).diameter(diameter).render(area, buf);
            String::new()
        } else {
            format!("{}{}", self.drill.tiles[index].prefix, self.entry_text(index))
        };

        let text_width = text.chars().count();
        let middle_row = row(area, area.height.saturating_sub(1) / 2);
        if self.is_cursor(index) && usize::from(area.width) >= text_width + CURSOR_WIDTH {
            Span::raw(if self.is_wrong(index) { "✗" } else { "▸" }).render(middle_row, buf);
            Span::raw("◂").into_right_aligned_line().render(middle_row, buf);
        }
        Span::raw(text).bold().render(middle(middle_row, cells(text_width), 1), buf);
        if self.has_cursor && index == self.entries.cursor {
            self.ui.focus(middle(middle_row, 1, 1));
        }
        self.ui.target(area, Target::Tile(index));
    }

    fn paint_background(&self, index: usize, area: Rect, buf: &mut Buffer) {
        let skin = &self.ui.skin;
        let (colour, role) = self.colour_and_role(index);
        let style = match skin.paint(colour) {
            Some(background) => skin.style(Role::Ink).bg(background),
            None if self.is_cursor(index) => skin.style(role).reversed(),
            None => skin.style(role),
        };
        // A neighbour's ball may have cast its shadow here, so wipe the cells first.
        Fill::new(" ").render(area, buf);
        buf.set_style(area, style);
    }

    /// A tile's colour, and the role that stands in for it on a terminal that cannot be painted.
    fn colour_and_role(&self, index: usize) -> (Rgb, Role) {
        let tile = &self.drill.tiles[index];
        let [row, column] = tile.square;
        let parity = (row + column) % 2;
        if self.is_wrong(index) {
            (WRONG, Role::Bad)
        } else if self.is_cursor(index) {
            (CURSOR, Role::Accent)
        } else if self.is_in_reach(index) && self.is_shaded(index) {
            (colour::mix(SHADED[parity], IN_REACH, 0.35), Role::Accent)
        } else if self.is_in_reach(index) {
            (colour::mix(PLAIN[parity], IN_REACH, 0.75), Role::Accent)
        } else if self.is_shaded(index) {
            (SHADED[parity], Role::Muted)
        } else if tile.is_given && self.drill.tiling != Tiling::Grid {
            (GIVEN, Role::Muted)
        } else {
            (PLAIN[parity], Role::Text)
        }
    }

    /// The tile as a row of tokens, if it is a bundle and they fit in `width` with the cursor.
    fn bundle_tokens(&self, index: usize, width: u16) -> Option<String> {
        let size = self.drill.tiles[index].size;
        if self.drill.tiling != Tiling::Bundles || size + CURSOR_WIDTH as u64 > u64::from(width) {
            return None;
        }
        let token = if self.entries.values[index].is_empty() { "○" } else { "●" };
        Some(token.repeat(size as usize))
    }

    /// The text that stands for a tile's entry. An empty tile shows its state instead.
    fn entry_text(&self, index: usize) -> &str {
        let value = &self.entries.values[index];
        if self.is_marked(index) {
            "◆"
        } else if !value.is_empty() {
            value
        } else if self.is_shaded(index) {
            "×"
        } else if self.is_cursor(index) {
            "?"
        } else if self.ui.skin.is_painted() {
            // Colour already shows where the tile is, and whether it is in reach.
            ""
        } else if self.is_in_reach(index) {
            "+"
        } else if self.drill.is_marked() {
            "·"
        } else {
            "_"
        }
    }

    fn is_cursor(&self, index: usize) -> bool {
        self.has_cursor && index == self.entries.cursor
    }

    fn is_wrong(&self, index: usize) -> bool {
        self.entries.refuted == Some(index)
    }

    fn is_marked(&self, index: usize) -> bool {
        self.entries.values[index] == MARKED
    }

    fn is_shaded(&self, index: usize) -> bool {
        self.is_coached && self.drill.tiles[index].reaches.iter().any(|&other| self.is_marked(other))
    }

    /// Whether one move leads to this tile from the cursor's. From a wrong tile, only the move that refutes it counts.
    fn is_in_reach(&self, index: usize) -> bool {
        let cursor = self.entries.cursor;
        let cursor_tile = &self.drill.tiles[cursor];
        match cursor_tile.refuted_by {
            Some(refuting) if self.is_wrong(cursor) => index == refuting,
            _ => self.has_cursor && cursor_tile.reaches.contains(&index),
        }
    }
}
