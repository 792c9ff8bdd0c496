//! A drill's tiles: in rows with their names, or as the squares of a board.

use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    style::Stylize,
    text::Span,
    widgets::{Fill, Widget},
};

use super::entries::Entries;
use crate::{
    rules::{Drill, MARKED, Tile, Tiling},
    ui::{
        Ui, colour,
        colour::Rgb,
        drawn::{Measures, Target},
        geometry::{cells, middle, part, row, window},
        paint::{Ball, Sprite},
        theme::Role,
    },
};

const PLAIN: [Rgb; 2] = [[232, 214, 180], [205, 172, 130]];
/// A tile from which a marked one can be reached.
const SHADED: [Rgb; 2] = [[128, 112, 104], [104, 84, 78]];
const IN_REACH: Rgb = [190, 220, 255];
const CURSOR: Rgb = [110, 180, 255];
const WRONG: Rgb = [245, 130, 115];
const GIVEN: Rgb = [170, 160, 148];
const SAFE: Rgb = [60, 190, 100];
const AXIS_WIDTH: u16 = 3;
const TALLEST: u16 = 5;

pub(super) struct Tiles<'a> {
    pub(super) ui: &'a Ui,
    pub(super) drill: &'a Drill,
    pub(super) entries: &'a Entries,
    /// Shades every tile that reaches a marked one.
    pub(super) is_coached: bool,
    pub(super) has_cursor: bool,
}

impl Tiles<'_> {
    /// The width that a tile needs, with the gap after it.
    fn least_pitch(&self) -> u16 {
        let width = |(tile, value): (&Tile, &String)| tile.name.chars().count().max(value.len() + 2).max(3);
        cells(self.drill.tiles.iter().zip(&self.entries.values).map(width).max().unwrap_or(3)).saturating_add(1)
    }

    fn per_row(&self, width: u16) -> u16 {
        let count = cells(self.drill.tiles.len());
        count.div_ceil(count.div_ceil((width / self.least_pitch()).max(1)))
    }

    /// The rows that it would like of an area.
    pub(super) fn height(&self, area: Rect) -> u16 {
        let rows = cells(self.drill.tiles.len()).div_ceil(self.per_row(area.width));
        match self.drill.tiling {
            Tiling::Grid => area.height,
            _ => (rows * if area.height >= 6 * rows + 6 { 5 } else { 3 }).min(area.height),
        }
    }

    fn is_in_reach(&self, tile: usize) -> bool {
        let from = &self.drill.tiles[self.entries.cursor];
        match from.refuted_by {
            Some(refuting) if self.entries.refuted == Some(self.entries.cursor) => tile == refuting,
            _ => self.has_cursor && from.reaches.contains(&tile),
        }
    }

    fn tile(&self, number: usize, area: Rect, buf: &mut Buffer) {
        let Self { ui, drill, entries, .. } = *self;
        let (tile, value) = (&drill.tiles[number], entries.values[number].as_str());
        let is_cursor = self.has_cursor && number == entries.cursor;
        let is_shaded = self.is_coached && tile.reaches.iter().any(|&other| entries.values[other] == MARKED);
        let (is_wrong, shade) = (entries.refuted == Some(number), (tile.square[0] + tile.square[1]) % 2);
        let (ground, role) = match () {
            () if is_wrong => (WRONG, Role::Bad),
            () if is_cursor => (CURSOR, Role::Accent),
            () if self.is_in_reach(number) && is_shaded => (colour::mix(SHADED[shade], IN_REACH, 0.35), Role::Accent),
            () if self.is_in_reach(number) => (colour::mix(PLAIN[shade], IN_REACH, 0.75), Role::Accent),
            () if is_shaded => (SHADED[shade], Role::Muted),
            () if tile.is_given && drill.tiling != Tiling::Grid => (GIVEN, Role::Muted),
            () => (PLAIN[shade], Role::Text),
        };
        // Wipes the shadow of a neighbour.
        Fill::new(" ").render(area, buf);
        match ui.skin.paint(ground) {
            Some(ground) => buf.set_style(area, ui.skin.style(Role::Ink).bg(ground)),
            None => buf.set_style(area, if is_cursor { ui.skin.style(role).reversed() } else { ui.skin.style(role) }),
        }
        let tokens = if value.is_empty() { "○" } else { "●" }.repeat(tile.size.min(area.width.into()) as usize);
        let sign = match value {
            _ if drill.tiling == Tiling::Bundles && tile.size + 2 <= area.width.into() => &tokens,
            MARKED if area.height > 1 && ui.skin.is_painted() => {
                let diameter = f32::from(area.width.min(2 * area.height)) - 0.6;
                Sprite::new(ui, Ball(SAFE), Role::Good).diameter(diameter).render(area, buf);
                ""
            }
            MARKED => "◆",
            "" if is_cursor => "?",
            "" if is_shaded => "×",
            "" if self.is_in_reach(number) && !ui.skin.is_painted() => "+",
            "" if !ui.skin.is_painted() => {
                if drill.is_marked() {
                    "·"
                } else {
                    "_"
                }
            }
            value => value,
        };
        let line = row(area, area.height.saturating_sub(1) / 2);
        if is_cursor && usize::from(area.width) >= sign.chars().count() + 2 {
            Span::raw(if is_wrong { "✗" } else { "▸" }).render(line, buf);
            Span::raw("◂").into_right_aligned_line().render(line, buf);
        }
        let width = cells(sign.chars().count());
        Span::raw(sign).bold().render(middle(line, width, 1), buf);
        ui.target(area, Target::Tile(number));
    }

    fn in_rows(&self, area: Rect, buf: &mut Buffer) {
        let Self { ui, drill, entries, .. } = *self;
        let per_row = self.per_row(area.width);
        let rows = cells(drill.tiles.len()).div_ceil(per_row);
        let (pitch, height) = (
            (area.width / per_row).min((self.least_pitch() + 1).max(if drill.tiling == Tiling::Bundles {
                17
            } else {
                9
            })),
            (area.height / rows).clamp(2, 5),
        );
        let shown = window(rows.into(), entries.cursor / usize::from(per_row), (area.height / height).max(1).into());
        let area = middle(area, pitch * per_row - 1, cells(shown.len()) * height);
        ui.measure(Measures { columns: per_row.into(), ..Measures::default() });
        let (first, end) =
            (shown.start * usize::from(per_row), drill.tiles.len().min(shown.end * usize::from(per_row)));
        for (slot, number) in (0..).zip(first..end) {
            let whole = part(area, slot % per_row * pitch, slot / per_row * height, pitch.saturating_sub(1), height);
            let (tile, face_rows) = (&drill.tiles[number], if height == 5 { 3 } else { 1 });
            let is_in_reach = self.is_in_reach(number);
            ui.bold(&tile.name, if is_in_reach { Role::Accent } else { Role::Text })
                .into_centered_line()
                .render(row(whole, 0), buf);
            self.tile(number, part(whole, 0, 1, whole.width, face_rows), buf);
            if is_in_reach && tile.name == tile.size.to_string() {
                let taken = drill.tiles[entries.cursor].size.saturating_sub(tile.size);
                ui.span(format!("↑-{taken}"), Role::Accent).into_centered_line().render(row(whole, 1 + face_rows), buf);
            }
        }
    }

    fn on_a_board(&self, area: Rect, buf: &mut Buffer) {
        let Self { ui, drill, entries, .. } = *self;
        let count = [0, 1].map(|axis| drill.tiles.iter().map(|tile| tile.square[axis] + 1).max().unwrap_or(1));
        let room = Size::new(area.width.saturating_sub(AXIS_WIDTH), area.height.saturating_sub(1));
        let height = (room.height / cells(count[0])).min(room.width / cells(2 * count[1])).clamp(1, TALLEST);
        let (width, cursor) = ((2 * height).max(3), drill.tiles[entries.cursor].square);
        let rows = window(count[0], cursor[0], (room.height / height).into());
        let columns = window(count[1], cursor[1], (room.width / width).into());
        let area = middle(area, AXIS_WIDTH + cells(columns.len()) * width, cells(rows.len()) * height + 1);
        let left = |column: usize| AXIS_WIDTH + cells(column - columns.start) * width;
        let top = |row: usize| cells(rows.end - 1 - row) * height;
        let label = |number: usize, axis: usize| {
            ui.span(number.to_string(), if number == cursor[axis] { Role::Accent } else { Role::Muted })
        };
        for number in rows.clone() {
            label(number, 0)
                .into_right_aligned_line()
                .render(part(area, 0, top(number) + (height - 1) / 2, AXIS_WIDTH - 1, 1), buf);
        }
        for number in columns.clone() {
            label(number, 1)
                .into_centered_line()
                .render(part(area, left(number), cells(rows.len()) * height, width, 1), buf);
        }
        for (number, &Tile { square: [row, column], .. }) in drill.tiles.iter().enumerate() {
            if rows.contains(&row) && columns.contains(&column) {
                self.tile(number, part(area, left(column), top(row), width, height), buf);
            }
        }
    }
}

impl Widget for Tiles<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        if self.drill.tiling == Tiling::Grid { self.on_a_board(area, buf) } else { self.in_rows(area, buf) }
    }
}
