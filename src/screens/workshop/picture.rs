//! Draws a chart: a strip of heaps that wraps like text, or a board of squares. Each is coloured by its value.

use std::{collections::HashSet, ops::Range};

use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    style::Style,
    text::Span,
    widgets::Widget,
};

use super::chart::{Chart, Place};
use crate::{
    math::rule::Piece,
    ui::{
        Ui,
        colour::{self, Rgb, WHITE},
        drawn::{Measures, Packed, Target},
        geometry::{cells, part, row, window},
        paint::Canvas,
        theme::Role,
        widgets::squares::{LIT, MARKED, SAFE},
    },
};

/// Close up, neighbouring values have different colours.
const COLOURS: [Rgb; 7] =
    [[48, 66, 120], [104, 54, 120], [128, 52, 84], [130, 78, 44], [100, 98, 40], [40, 96, 108], [78, 78, 96]];
/// From afar, the colours run from the smallest value in view to the largest.
const RAMP: [Rgb; 5] = [[24, 28, 72], [70, 50, 150], [170, 60, 140], [235, 110, 70], [250, 215, 110]];
const UNSOLVED: Rgb = [40, 40, 44];
const ROW_NUMBERS_WIDTH: u16 = 3;
const LEAST_MARK_NEAR_FOUR_DIGITS: u32 = 800;
const HEAPS_IN_A_GROUP: u16 = 5;

pub(super) struct Picture<'a> {
    pub(super) ui: &'a Ui,
    pub(super) chart: &'a Chart,
    pub(super) marked: Place,
    /// The pieces that a move from the marked one can leave.
    pub(super) reach: HashSet<Piece>,
    pub(super) is_zoomed_out: bool,
}

/// A place in view, with its column and its row from the top.
type Shown = (Place, u16, u16);

impl Widget for Picture<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        if area.is_empty() {
            return;
        }
        if self.is_zoomed_out {
            self.draw_dots(area, buf);
        } else if self.chart.is_strip() {
            self.draw_heaps(area, buf);
        } else {
            self.draw_squares(area, buf);
        }
    }
}

impl Picture<'_> {
    /// The places around the marked one that fit in so many columns and rows.
    fn in_view(&self, room: Size) -> Vec<Shown> {
        let size = self.chart.size();
        let [first, second] = self.marked;
        let around = |count: u32, marked: u32, room: u16| -> Range<u32> {
            // The view stays at the corner for as long as it can, since that is where a pattern starts.
            let shown = if marked < room.into() {
                0..usize::from(room).min(count as usize)
            } else {
                window(count as usize, marked as usize, room.into())
            };
            shown.start as u32..shown.end as u32
        };
        let mut shown = Vec::new();
        if self.chart.is_strip() {
            let columns = u32::from(room.width.max(1));
            self.ui.measure(Measures { columns: columns as usize, ..self.ui.measures() });
            for (y, line) in (0..).zip(around(size.div_ceil(columns), first / columns, room.height)) {
                shown.extend(
                    (0..).zip(line * columns..size.min((line + 1) * columns)).map(|(x, heap)| ([heap, second], x, y)),
                );
            }
        } else {
            for (y, row) in (0..room.height).rev().zip(around(size, first, room.height)) {
                shown.extend((0..).zip(around(size, second, room.width)).map(|(x, column)| ([row, column], x, y)));
            }
        }
        shown
    }

    fn is_reached(&self, place: Place) -> bool {
        self.reach.contains(&self.chart.piece(place))
    }

    fn offer(&self, [first, second]: Place, area: Rect) {
        self.ui.target(area, Target::Cursor(Packed { table: 0, numbers: [first.into(), second.into(), 0] }));
    }

    fn style_of(&self, place: Place) -> Style {
        let skin = &self.ui.skin;
        let value = self.chart.value(place);
        let (ground, role) = match value {
            _ if place == self.marked => (MARKED, Role::Accent),
            Some(0) if self.is_reached(place) => (colour::mix(SAFE, WHITE, 0.5), Role::Good),
            Some(0) => (SAFE, Role::Good),
            _ if self.is_reached(place) => (LIT[0], Role::Gold),
            Some(value) => (COLOURS[(value as usize - 1) % COLOURS.len()], Role::Muted),
            None => (UNSOLVED, Role::Bad),
        };
        match skin.paint(ground) {
            Some(painted) if colour::is_light(ground) => skin.style(Role::Ink).bg(painted).bold(),
            Some(painted) => {
                let pale = skin.paint_or(colour::mix(ground, WHITE, 0.85), role);
                Style::new().fg(skin.legible(pale, colour::known(painted).unwrap_or(ground))).bg(painted)
            }
            None if place == self.marked => skin.marked(),
            None if self.is_reached(place) => skin.style(role).underlined().bold(),
            None => skin.style(role),
        }
    }

    fn sign_of(&self, place: Place) -> String {
        match self.chart.value(place) {
            Some(0) => "◆".into(),
            Some(value) => value.to_string(),
            None => "?".into(),
        }
    }

    /// Each heap is a tile, with its size above it.
    fn draw_heaps(&self, area: Rect, buf: &mut Buffer) {
        let width = if self.marked[0] < LEAST_MARK_NEAR_FOUR_DIGITS { 4 } else { 5 };
        // A blank row shows which size belongs to which tile.
        let tile = Size::new(width, if self.ui.is_compact { 2 } else { 3 });
        let mut columns = (area.width + 1) / tile.width;
        if columns >= HEAPS_IN_A_GROUP {
            columns -= columns % HEAPS_IN_A_GROUP;
        }
        for (place, x, y) in self.in_view(Size::new(columns, area.height / tile.height)) {
            let tile = part(area, x * tile.width, y * tile.height, tile.width - 1, tile.height);
            let size = place[0].to_string();
            let size = match self.chart.value(place) {
                _ if place == self.marked => self.ui.bold(size, Role::Accent),
                Some(0) => self.ui.bold(size, Role::Good),
                _ => self.ui.span(size, Role::Text),
            };
            size.into_centered_line().render(row(tile, 0), buf);
            self.draw_value(place, row(tile, 1), buf);
            self.offer(place, tile);
        }
    }

    fn draw_value(&self, place: Place, area: Rect, buf: &mut Buffer) {
        buf.set_style(area, self.style_of(place));
        Span::raw(self.sign_of(place)).into_centered_line().render(area, buf);
    }

    fn draw_squares(&self, area: Rect, buf: &mut Buffer) {
        const SQUARE_WIDTH: u16 = 3;
        let ui = self.ui;
        let board = part(area, ROW_NUMBERS_WIDTH, 0, area.width, area.height - 1);
        let shown = self.in_view(Size::new(board.width / SQUARE_WIDTH, board.height));
        let number = |number: u32, marked: u32| {
            if number == marked {
                ui.bold(number.to_string(), Role::Accent)
            } else {
                ui.span(number.to_string(), Role::Muted)
            }
        };
        for (place, x, y) in shown {
            let square = part(board, x * SQUARE_WIDTH, y, SQUARE_WIDTH, 1);
            self.draw_value(place, square, buf);
            self.offer(place, square);
            if x == 0 {
                let beside = part(area, 0, y, ROW_NUMBERS_WIDTH - 1, 1);
                number(place[0], self.marked[0]).into_right_aligned_line().render(beside, buf);
            }
            if y + 1 == board.height {
                number(place[1], self.marked[1]).into_centered_line().render(Rect { y: board.bottom(), ..square }, buf);
            }
        }
    }

    /// Each place is one pixel. Where boards are flat, it is one cell, and only the safe ones stand out.
    fn draw_dots(&self, area: Rect, buf: &mut Buffer) {
        let ui = self.ui;
        let rows_in_a_cell = if ui.skin.is_painted() { 2 } else { 1 };
        let shown = self.in_view(Size::new(area.width, area.height * rows_in_a_cell));
        let largest = shown.iter().filter_map(|&(place, ..)| self.chart.value(place)).max().unwrap_or(0);
        for (place, x, y) in shown {
            let value = self.chart.value(place);
            let cell = part(area, x, y / rows_in_a_cell, 1, 1);
            let colour = match value {
                _ if place == self.marked => WHITE,
                Some(0) => SAFE,
                Some(value) => on_ramp(value as f32 / largest as f32),
                None => UNSOLVED,
            };
            Canvas { ui, area }.dot(x, y, colour, buf);
            if !ui.skin.is_painted() {
                Span::styled(if value == Some(0) { "◆" } else { "·" }, self.style_of(place)).render(cell, buf);
            }
            self.offer(place, cell);
        }
    }
}

/// `share` runs from 0 to 1.
pub(super) fn on_ramp(share: f32) -> Rgb {
    let last = RAMP.len() - 1;
    let along = share * f32::from(cells(last));
    let before = (along as usize).min(last - 1);
    colour::mix(RAMP[before], RAMP[before + 1], along - before as f32)
}
