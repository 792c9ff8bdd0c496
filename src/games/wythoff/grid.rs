//! Where the squares go on the screen. A board that is too large for its room shows the part around the cursor.

use std::ops::Range;

use ratatui::layout::{Rect, Size};

use super::position::{Queen, Square};
use crate::{
    rules::BoardView,
    ui::geometry::{cells, middle, part},
};

/// The row numbers take this many columns, to the left of the squares.
pub(super) const AXIS_WIDTH: u16 = 3;
const TALLEST_SQUARE: u16 = 6;
/// A square that is one row high has this width if it can. That is a little too wide, but it is less cramped.
const ROOMY_WIDTH: u16 = 3;

const HEAPS_WIDTH: u16 = 18;
const GAP_BEFORE_THE_HEAPS: u16 = 2;
/// A narrower table shows only the chessboard.
const WIDTH_FOR_THE_HEAPS: u16 = 40;

pub(super) struct Grid {
    /// The rows in view. The first is drawn at the bottom.
    pub(super) rows: Range<usize>,
    /// The columns in view.
    pub(super) columns: Range<usize>,
    pub(super) square_size: Size,
    /// The square that is always in view. It is the cursor's, or the queen's if there is no cursor.
    pub(super) focus: Square,
    /// The area of the squares, the axes and the heaps together.
    area: Rect,
    /// This is 0 in a preview, which has no axes.
    axis_width: u16,
}

impl Grid {
    pub(super) fn new(view: &BoardView<Queen>, area: Rect) -> Self {
        let is_played = view.showing.players.is_some();
        let [last_row, _] = view.start.square;
        let axis_width = if last_row < 100 { AXIS_WIDTH } else { AXIS_WIDTH + 1 };
        let axes = if is_played { Size::new(axis_width, 1) } else { Size::ZERO };
        let heaps_width = if is_played && area.width >= WIDTH_FOR_THE_HEAPS { HEAPS_WIDTH } else { 0 };
        let room_width = area.width.saturating_sub(axes.width + heaps_width);
        let room_height = area.height.saturating_sub(axes.height);

        let [row_count, column_count] = view.start.square.map(|last| last as usize + 1);
        let square_size = largest_square(row_count, column_count, Size::new(room_width, room_height));

        let focus = view.showing.cursor.map_or(view.now.square, |cursor| cursor.0);
        let [focus_row, focus_column] = focus;
        let [queens_row, queens_column] = view.now.square;
        let rows = in_view(row_count, queens_row, focus_row, room_height / square_size.height);
        let columns = in_view(column_count, queens_column, focus_column, room_width / square_size.width);

        let width = axes.width + cells(columns.len()) * square_size.width + heaps_width;
        let height = cells(rows.len()) * square_size.height + axes.height;
        Self { rows, columns, square_size, focus, area: middle(area, width, height), axis_width: axes.width }
    }

    /// Each square in view with its area, a row at a time from the bottom.
    pub(super) fn squares(&self) -> Vec<(Square, Rect)> {
        let mut squares = Vec::new();
        for row in self.rows.clone() {
            for column in self.columns.clone() {
                squares.push(([row as u64, column as u64], self.area_at(row, column)));
            }
        }
        squares
    }

    /// The area of a square, if it is in view.
    pub(super) fn place(&self, square: Square) -> Option<Rect> {
        let [row, column] = square.map(|number| number as usize);
        let is_in_view = self.rows.contains(&row) && self.columns.contains(&column);
        is_in_view.then(|| self.area_at(row, column))
    }

    pub(super) fn row_number_area(&self, row: usize) -> Rect {
        let y = self.top_of(row) + (self.square_size.height - 1) / 2;
        part(self.area, 0, y, self.axis_width - 1, 1)
    }

    pub(super) fn column_number_area(&self, column: usize) -> Rect {
        let width = self.square_size.width.max(cells(column.to_string().len()));
        part(self.area, self.left_of(column), self.height_of_squares(), width, 1)
    }

    /// The area to the right of the squares. It is empty on a narrow table.
    pub(super) fn heaps_area(&self) -> Rect {
        let width_of_squares = cells(self.columns.len()) * self.square_size.width;
        let x = self.axis_width + width_of_squares + GAP_BEFORE_THE_HEAPS;
        part(self.area, x, 0, HEAPS_WIDTH, self.height_of_squares() + 1)
    }

    fn area_at(&self, row: usize, column: usize) -> Rect {
        part(self.area, self.left_of(column), self.top_of(row), self.square_size.width, self.square_size.height)
    }

    fn left_of(&self, column: usize) -> u16 {
        self.axis_width + cells(column - self.columns.start) * self.square_size.width
    }

    fn top_of(&self, row: usize) -> u16 {
        cells(self.rows.end - 1 - row) * self.square_size.height
    }

    fn height_of_squares(&self) -> u16 {
        cells(self.rows.len()) * self.square_size.height
    }
}

/// The largest squares with which the whole board fits, or the smallest if it cannot fit.
fn largest_square(row_count: usize, column_count: usize, room: Size) -> Size {
    // A square looks square when it has two columns for each row.
    let tallest_by_height = room.height / cells(row_count);
    let tallest_by_width = room.width / cells(2 * column_count);
    let height = tallest_by_height.min(tallest_by_width).clamp(1, TALLEST_SQUARE);
    let can_be_roomy = height == 1 && room.width >= cells(usize::from(ROOMY_WIDTH) * column_count);
    let width = if can_be_roomy { ROOMY_WIDTH } else { 2 * height };
    Size::new(width, height)
}

/// Which of `count` rows or columns to show, when `room` of them fit. The queen's is shown too if it can be.
fn in_view(count: usize, queen: u64, focus: u64, room: u16) -> Range<usize> {
    let room = usize::from(room);
    let first_to_show_queen = (queen as usize + 1).saturating_sub(room);
    // One more is shown beyond the focus, so that the player can see where the cursor would go next.
    let margin = usize::from(room > 2);
    let first_to_show_focus = (focus as usize).saturating_sub(margin);
    let first = first_to_show_queen.min(first_to_show_focus);
    first..count.min(first + room)
}
