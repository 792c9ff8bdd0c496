//! Draws the bar with the marked bite lit. The coach adds the winning bites, and the reply to the marked one.

use std::ops::Range;

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Length, Min},
        Layout, Rect, Size,
    },
    text::Span,
    widgets::{Fill, Widget},
};

use super::{
    bar::{Bar, Bite},
    explain::{Picture, rule_that_makes_safe},
};
use crate::{
    rules::{BoardView, Playable, Solved},
    ui::{
        colour::{self, Rgb},
        geometry::{cells, middle, part, window},
        paint::{Shape, Sprite},
        theme::Role,
        widgets::Clipped,
    },
};

const TALLEST_SQUARE: u16 = 6;
/// The room on the left for the rows' numbers.
pub(super) const AXIS_WIDTH: u16 = 3;
/// From this width, a margin on the right balances the rows' numbers.
const WIDTH_FOR_A_MARGIN: u16 = 30;
/// A narrower table keeps only this margin, for the scrolling arrows.
const ARROW_MARGIN: u16 = 2;
/// Above this height, the row for the coach's note is kept free even while the coach is off.
const HEIGHT_FOR_A_SPARE_ROW: u16 = 12;
/// Every other square is dimmed by this factor, so that flat squares can be told apart.
const CHEQUER_SHADE: f32 = 0.82;

const CHOCOLATE: Rgb = [140, 84, 46];
const POISON: Rgb = [110, 200, 70];
const BITTEN: Rgb = [250, 232, 200];
const REPLY: Rgb = [225, 110, 95];
const WINNING_BITE: Rgb = [90, 205, 190];
/// The colour of the arms of a mirror, and of the square that sticks out of two lines.
const PICKED_OUT: Rgb = [215, 160, 60];

/// A square with a raised middle and bevelled edges.
#[derive(Hash)]
struct Square(Rgb);

impl Shape for Square {
    fn at(&self, x: f32, y: f32) -> Option<Rgb> {
        let is_in_the_middle = x.abs().max(y.abs()) < 0.6;
        let faces_the_light = x + y < 0.0;
        let brightness = if is_in_the_middle {
            1.0 - 0.06 * (x + y)
        } else if faces_the_light {
            1.28
        } else {
            0.66
        };
        Some(colour::lit(self.0, brightness))
    }

    fn in_ascii(&self, size: Size, _: char) -> Vec<String> {
        vec!["#".repeat(size.width.into()); size.height.into()]
    }
}

/// Where the squares are drawn. The poisoned row is at the bottom.
struct Grid {
    /// The area of the squares, with their numbers and margins.
    area: Rect,
    axis_width: u16,
    square: Size,
    /// The rows in view. A bar that is too tall scrolls to follow the marked bite.
    rows: Range<usize>,
    columns: usize,
    has_column_numbers: bool,
}

impl Grid {
    fn new(view: &BoardView<Bar>, area: Rect) -> Self {
        let all_rows = view.start.rows.len();
        let columns = view.start.rows[0];
        let is_played = view.showing.players.is_some();
        let axis_width = if is_played { AXIS_WIDTH } else { 0 };
        let right_margin = if area.width >= WIDTH_FOR_A_MARGIN { axis_width } else { axis_width.min(ARROW_MARGIN) };
        let margins = axis_width + right_margin;
        // The columns' numbers give way to the last row of chocolate.
        let has_column_numbers = is_played && area.height != cells(all_rows);
        let number_rows = u16::from(has_column_numbers);

        let room = Size::new(area.width.saturating_sub(margins), area.height.saturating_sub(number_rows));
        let square = square_size(room, all_rows, columns);
        let marked_row = view.showing.marked.map_or(0, |bite| bite.row);
        let rows = window(all_rows, marked_row, (room.height / square.height).into());
        let width = margins + cells(columns) * square.width;
        let height = cells(rows.len()) * square.height + number_rows;
        Self { area: middle(area, width, height), axis_width, square, rows, columns, has_column_numbers }
    }

    fn left_of(&self, column: usize) -> u16 {
        self.axis_width + cells(column) * self.square.width
    }

    fn top_of(&self, row: usize) -> u16 {
        let rows_above = self.rows.end - 1 - row;
        cells(rows_above) * self.square.height
    }

    fn slot(&self, row: usize, column: usize) -> Rect {
        part(self.area, self.left_of(column), self.top_of(row), self.square.width, self.square.height)
    }

    fn beside_row(&self, row: usize) -> Rect {
        let y = self.top_of(row) + self.square.height / 2;
        part(self.area, 0, y, self.axis_width.saturating_sub(1), 1)
    }

    fn under_column(&self, column: usize) -> Rect {
        let y = cells(self.rows.len()) * self.square.height;
        part(self.area, self.left_of(column), y, self.square.width, 1)
    }
}

/// The largest square that lets the bar fit. It looks square when it is twice as many cells wide as tall.
pub(super) fn square_size(room: Size, rows: usize, columns: usize) -> Size {
    let tallest_by_height = room.height / cells(rows);
    let tallest_by_width = room.width / cells(2 * columns);
    let height = tallest_by_height.min(tallest_by_width).clamp(1, TALLEST_SQUARE);
    // The smallest square is widened where there is room, so that it has a middle cell for its sign.
    let width = if height == 1 && room.width >= cells(3 * columns) { 3 } else { 2 * height };
    Size::new(width, height)
}

pub(super) struct Chocolate<'a>(pub(super) BoardView<'a, Bar>);

impl Widget for Chocolate<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let BoardView { now, showing, picture, .. } = self.0;
        let [bar_area, note_area] = Layout::vertical([Min(0), Length(self.note_rows(area))]).areas(area);
        let grid = Grid::new(&self.0, bar_area);
        // Only the coach looks ahead.
        let bite_to_judge = if picture.is_some() { showing.marked } else { None };
        let after_bite = bite_to_judge.and_then(|bite| now.play(bite).ok());
        let reply = after_bite.as_ref().and_then(|bar| bar.winning_moves().next());

        self.draw_rows(&grid, reply, buf);
        if grid.has_column_numbers {
            self.draw_column_numbers(&grid, buf);
        }
        self.draw_scroll_arrows(&grid, buf);
        if let Some(after_bite) = after_bite {
            Clipped::line(self.note(&after_bite, reply)).centred().render(note_area, buf);
        }
    }
}

impl Chocolate<'_> {
    fn note_rows(&self, area: Rect) -> u16 {
        let BoardView { start, showing, picture, .. } = self.0;
        let height_needed = if picture.is_some() { cells(start.rows.len()) + 1 } else { HEIGHT_FOR_A_SPARE_ROW };
        u16::from(showing.players.is_some() && area.height > height_needed)
    }

    fn bar_before_last_move(&self) -> Option<Bar> {
        let (_, earlier_bites) = self.0.showing.played.split_last()?;
        let mut bar = self.0.start.clone();
        for &bite in earlier_bites {
            bar = bar.play(bite).ok()?;
        }
        Some(bar)
    }

    fn draw_rows(&self, grid: &Grid, reply: Option<Bite>, buf: &mut Buffer) {
        let BoardView { ui, start, now, showing, .. } = self.0;
        let before = self.bar_before_last_move();
        for row in grid.rows.clone().rev() {
            let is_marked = showing.marked.is_some_and(|bite| bite.row == row);
            self.number(row, is_marked).into_right_aligned_line().render(grid.beside_row(row), buf);
            for column in 0..start.rows[row] {
                let slot = grid.slot(row, column);
                if now.has(row, column) {
                    self.draw_square(Bite { row, column }, reply, slot, buf);
                } else if let Some((_, role)) = showing.last
                    && before.as_ref().is_some_and(|before| before.has(row, column))
                {
                    self.draw_crumb(role, slot, buf);
                } else {
                    ui.span("·", Role::Muted).render(middle(slot, 1, 1), buf);
                }
            }
        }
    }

    fn draw_column_numbers(&self, grid: &Grid, buf: &mut Buffer) {
        for column in 0..grid.columns {
            // Two-digit numbers would touch under narrow squares, so the odd ones are left out.
            let number = column + 1;
            if grid.square.width <= 2 && number >= 10 && !number.is_multiple_of(2) {
                continue;
            }
            let is_marked = self.0.showing.marked.is_some_and(|bite| bite.column == column);
            self.number(column, is_marked).into_centered_line().render(grid.under_column(column), buf);
        }
    }

    /// The number of a row or column, counted from 1.
    fn number(&self, index: usize, is_marked: bool) -> Span<'static> {
        let role = if is_marked { Role::Accent } else { Role::Muted };
        self.0.ui.span((index + 1).to_string(), role)
    }

    fn draw_scroll_arrows(&self, grid: &Grid, buf: &mut Buffer) {
        let BoardView { ui, start, .. } = self.0;
        let x = grid.left_of(grid.columns) + 1;
        if grid.rows.end < start.rows.len() {
            ui.bold("↑", Role::Text).render(part(grid.area, x, 0, 1, 1), buf);
        }
        if grid.rows.start > 0 {
            let bottom = cells(grid.rows.len()).saturating_sub(1);
            ui.bold("↓", Role::Text).render(part(grid.area, x, bottom, 1, 1), buf);
        }
    }

    fn draw_square(&self, here: Bite, reply: Option<Bite>, slot: Rect, buf: &mut Buffer) {
        let ui = self.0.ui;
        let (colour, role) = self.colour_of(here, reply);
        let shade = if (here.row + here.column).is_multiple_of(2) { 1.0 } else { CHEQUER_SHADE };
        match ui.skin.paint(colour::lit(colour, shade)) {
            Some(background) if slot.height == 1 => buf.set_style(slot, ui.skin.style(Role::Ink).bg(background)),
            Some(_) => Sprite::new(ui, Square(colour), role).render(slot, buf),
            None => {
                // With no shading, only a gap can show where one square ends.
                let gap_above = u16::from(slot.height > 1);
                let inside = part(slot, 0, gap_above, slot.width.saturating_sub(1), slot.height);
                let symbol = if self.is_in_marked_bite(here) { "▒" } else { "█" };
                Fill::new(symbol).style(ui.skin.style(role)).render(inside, buf);
            }
        }
        if let Some(sign) = self.sign_on(here, reply) {
            let style = match ui.skin.paint(colour) {
                Some(background) => ui.skin.style(Role::Ink).bg(background),
                None => ui.skin.style(role).reversed(),
            };
            let centre = part(slot, slot.width.saturating_sub(1) / 2, slot.height / 2, 1, 1);
            Span::styled(sign, style.bold()).render(centre, buf);
        }
        self.0.offer(slot, here);
    }

    fn is_in_marked_bite(&self, here: Bite) -> bool {
        self.0.showing.marked.is_some_and(|bite| bite.takes(here.row, here.column))
    }

    /// A square's colour, and the role that stands for it on a terminal with few colours.
    fn colour_of(&self, here: Bite, reply: Option<Bite>) -> (Rgb, Role) {
        if here == Bite::POISON {
            (POISON, Role::Good)
        } else if self.is_in_marked_bite(here) {
            (BITTEN, Role::Accent)
        } else if self.is_shown_winning(here) {
            (WINNING_BITE, Role::Good)
        } else if reply.is_some_and(|bite| bite.takes(here.row, here.column)) {
            (REPLY, Role::Bad)
        } else if self.is_picked_out(here) {
            (PICKED_OUT, Role::Gold)
        } else {
            (CHOCOLATE, Role::Copper)
        }
    }

    fn is_shown_winning(&self, bite: Bite) -> bool {
        self.0.picture.is_some() && self.0.now.play(bite).is_ok_and(|next| next.value() < 0)
    }

    /// Whether the coach's picture points at this square.
    fn is_picked_out(&self, Bite { row, column }: Bite) -> bool {
        let BoardView { now, picture, .. } = self.0;
        match picture {
            Some(Picture::Mirror) => {
                let shorter_arm = now.rows.len().min(now.rows[0]);
                let is_on_an_arm = row == 0 || column == 0;
                is_on_an_arm && row.max(column) < shorter_arm
            }
            Some(Picture::TwoLines) => {
                let is_just_past_second_row = row == 0 && !now.has(1, column) && now.has(1, column.saturating_sub(1));
                let is_just_past_second_column = column == 0 && !now.has(row, 1) && now.has(row.saturating_sub(1), 1);
                is_just_past_second_row || is_just_past_second_column
            }
            Some(Picture::Search) | None => false,
        }
    }

    fn sign_on(&self, here: Bite, reply: Option<Bite>) -> Option<&'static str> {
        let showing = self.0.showing;
        if here == Bite::POISON {
            Some("×")
        } else if self.is_shown_winning(here) {
            Some("✓")
        } else if showing.marked == Some(here) {
            Some("▲")
        } else if reply == Some(here) {
            Some("✗")
        } else {
            None
        }
    }

    /// A square that has just been bitten shrinks away, and leaves a ring.
    fn draw_crumb(&self, role: Role, slot: Rect, buf: &mut Buffer) {
        let ui = self.0.ui;
        if let Some(progress) = self.0.showing.moving
            && slot.height > 1
        {
            let diameter = (f32::from(slot.width) * (1.0 - progress)).ceil();
            Sprite::new(ui, Square(CHOCOLATE), role).diameter(diameter).render(slot, buf);
        } else {
            ui.bold("○", role).render(middle(slot, 1, 1), buf);
        }
    }

    /// The coach's verdict on what the marked bite would leave.
    fn note(&self, after_bite: &Bar, reply: Option<Bite>) -> Span<'static> {
        let ui = self.0.ui;
        if let Some(reply) = reply {
            return ui.bold(format!("✗ They would bite {}.", after_bite.describe(reply)), Role::Bad);
        }
        if after_bite.is_over() {
            return ui.bold("✓ Only the poison is left.", Role::Good);
        }
        match rule_that_makes_safe(after_bite) {
            Some(Picture::Mirror) => {
                ui.bold(format!("✓ This leaves two arms of {}.", after_bite.rows[0] - 1), Role::Good)
            }
            Some(_) => ui.bold("✓ One line is a square longer.", Role::Good),
            None => ui.bold("✓ No reply beats this.", Role::Good),
        }
    }
}
