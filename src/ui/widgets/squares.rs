//! Where the squares of a chequered board go. Rows and columns are counted from the bottom left corner.
//!
//! Where boards are painted, a square's height is a number of pixels, so it need not be a whole number of cells. A board
//! that is too large for its room shows the part around the cursor. The corner's own row and column always stay in view.

use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    text::Span,
    widgets::Widget,
};

use crate::ui::{
    Ui,
    colour::Rgb,
    geometry::{cells, middle, part},
    theme::Role,
};

/// A row and a column.
pub(crate) type Square = [u64; 2];

/// The light and the dark squares that a piece cannot reach.
pub(crate) const WOOD: [Rgb; 2] = [[138, 120, 108], [108, 88, 78]];
/// The light and the dark squares that it can reach.
pub(crate) const LIT: [Rgb; 2] = [[240, 220, 180], [215, 180, 135]];
pub(crate) const SAFE: Rgb = [80, 205, 115];
pub(crate) const MARKED: Rgb = [120, 190, 255];

/// These are in pixels. The smallest square is one cell tall.
const SHORTEST_SQUARE: u16 = 2;
const TALLEST_SQUARE: u16 = 12;
/// A piece on a square of this height stands up above it, so one row is kept free over the board.
const HEIGHTS_WITH_HEADROOM: [u16; 2] = [3, 4];
/// With fewer rows or columns in view than this, none is given up to show that some are left out.
const LEAST_IN_VIEW_FOR_A_GAP: u16 = 8;

/// What a board has to show.
#[derive(Clone, Copy)]
pub(crate) struct Extent {
    /// The top right square.
    pub(crate) last: Square,
    /// The piece, which is shown if there is room for both it and the focus.
    pub(crate) piece: Square,
    /// The square that must be in view.
    pub(crate) focus: Square,
    /// Whether the rows and columns are numbered.
    pub(crate) has_numbers: bool,
}

impl Extent {
    fn numbers_size(self) -> Size {
        let digits = cells(self.last[0].to_string().len()).max(2);
        if self.has_numbers { Size::new(digits + 1, 1) } else { Size::ZERO }
    }

    /// The largest square with which the whole board fits, in pixels, or the smallest if it cannot fit.
    pub(crate) fn square_size(self, room: Size, is_painted: bool) -> Size {
        let [rows, columns] = self.last.map(|last| last + 1);
        let numbers = self.numbers_size();
        let fits = |square: Size| {
            let headroom = u16::from(HEIGHTS_WITH_HEADROOM.contains(&square.height) && is_painted);
            let room_width = room.width.saturating_sub(numbers.width + headroom);
            let room_height = 2 * room.height.saturating_sub(numbers.height + headroom);
            columns * u64::from(square.width) <= u64::from(room_width)
                && rows * u64::from(square.height) <= u64::from(room_height)
        };
        let heights = (SHORTEST_SQUARE..=TALLEST_SQUARE).rev().filter(|height| is_painted || height % 2 == 0);
        // A little extra width makes a board less cramped.
        let mut sizes = heights.flat_map(|height| [Size::new(height + 1, height), Size::new(height, height)]);
        sizes.find(|&size| fits(size)).unwrap_or(Size::new(SHORTEST_SQUARE, SHORTEST_SQUARE))
    }
}

/// The rows in view, or the columns. Each comes with its distance from the corner, in pixels.
struct Axis {
    shown: Vec<(u64, u16)>,
    length: u16,
}

impl Axis {
    fn new(last: u64, piece: u64, focus: u64, pitch: u16, room: u16) -> Self {
        let room_for = room / pitch;
        let mut numbers: Vec<u64> = (0..=last).take(room_for.into()).collect();
        let mut gap = 0;
        if piece.max(focus) >= u64::from(room_for) && room_for >= 2 {
            gap = u16::from(room_for >= LEAST_IN_VIEW_FOR_A_GAP);
            let count = u64::from(room_for - gap - 1);
            // One more is shown beyond the focus, so that the player can see where the cursor would go next.
            let first_for_focus = focus.saturating_sub(u64::from(count > 2));
            let first = (piece.max(focus) + 1 - count).min(first_for_focus);
            if first > 1 {
                numbers = [0].into_iter().chain(first..first + count).collect();
            } else {
                gap = 0;
            }
        }
        let distance = |index: u16| (index + gap * index.min(1)) * pitch;
        let length = distance(cells(numbers.len()));
        Self { shown: numbers.into_iter().zip((0..).map(distance)).collect(), length }
    }

    fn distance(&self, number: u64) -> Option<u16> {
        let index = self.shown.binary_search_by_key(&number, |&(shown, _)| shown).ok()?;
        Some(self.shown[index].1)
    }

    fn numbers(&self) -> impl Iterator<Item = u64> {
        self.shown.iter().map(|&(number, _)| number)
    }
}

pub(crate) struct SquareGrid {
    /// The area of the squares and the room above them. Pixels are measured from its top left corner.
    pub(crate) area: Rect,
    /// The size of a square, in pixels.
    pub(crate) square: Size,
    extent: Extent,
    rows: Axis,
    columns: Axis,
}

impl SquareGrid {
    pub(crate) fn new(ui: &Ui, extent: Extent, room: Rect) -> Self {
        let Extent { last, piece, focus, .. } = extent;
        let square = extent.square_size(room.as_size(), ui.skin.is_painted());
        let numbers = extent.numbers_size();
        let headroom = u16::from(HEIGHTS_WITH_HEADROOM.contains(&square.height) && ui.skin.is_painted());
        let room_height = 2 * room.height.saturating_sub(numbers.height);
        let rows = Axis::new(last[0], piece[0], focus[0], square.height, room_height);
        let columns = Axis::new(last[1], piece[1], focus[1], square.width, room.width.saturating_sub(numbers.width));

        let width = columns.length + headroom;
        let height = rows.length.div_ceil(2) + headroom;
        let whole = middle(room, numbers.width + width, height + numbers.height);
        Self { area: part(whole, numbers.width, 0, width, height), square, extent, rows, columns }
    }

    /// The squares in view, a row at a time from the bottom.
    pub(crate) fn squares(&self) -> impl Iterator<Item = Square> {
        self.rows.numbers().flat_map(|row| self.columns.numbers().map(move |column| [row, column]))
    }

    /// A square's pixels, if it is in view.
    pub(crate) fn pixels(&self, [row, column]: Square) -> Option<Rect> {
        let top = (2 * self.area.height).checked_sub(self.rows.distance(row)? + self.square.height)?;
        Some(Rect::new(self.columns.distance(column)?, top, self.square.width, self.square.height))
    }

    /// The cells that lie wholly within a square, where text can go. They are empty if it is out of view.
    pub(crate) fn cells(&self, square: Square) -> Rect {
        let pixels = self.pixels(square).unwrap_or_default();
        let top = pixels.top().div_ceil(2);
        part(self.area, pixels.x, top, pixels.width, pixels.bottom() / 2 - top)
    }

    /// The cells in which a click means this square. A row that two squares share goes to the upper one.
    pub(crate) fn target(&self, square: Square) -> Rect {
        let shares_a_row = self.pixels(square).is_some_and(|pixels| pixels.bottom() % 2 == 1);
        let cells = self.cells(square);
        Rect { height: cells.height + u16::from(shares_a_row), ..cells }
    }

    pub(crate) fn draw_numbers(&self, ui: &Ui, buf: &mut Buffer) {
        let [focus_row, focus_column] = self.extent.focus;
        let label = |number: u64, focus: u64| -> Span<'static> {
            if number == focus {
                ui.bold(number.to_string(), Role::Accent)
            } else {
                ui.span(number.to_string(), Role::Muted)
            }
        };
        let left_width = self.extent.numbers_size().width;
        for row in self.rows.numbers() {
            let y = middle(self.cells([row, 0]), 1, 1).y;
            let beside = Rect::new(self.area.x.saturating_sub(left_width), y, left_width.saturating_sub(1), 1);
            label(row, focus_row).into_right_aligned_line().render(beside, buf);
        }
        // Long numbers would run together under narrow squares, so only every other one is shown.
        let digits = cells(self.columns.numbers().last().unwrap_or(0).to_string().len());
        let is_crowded = digits >= self.square.width;
        for column in self.columns.numbers().filter(|column| !is_crowded || column % 2 == focus_column % 2) {
            let x = self.cells([0, column]).x;
            let width = self.square.width.max(cells(column.to_string().len()));
            label(column, focus_column).into_centered_line().render(Rect::new(x, self.area.bottom(), width, 1), buf);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_corner_and_the_focus_are_always_in_view() {
        for room in 4..40 {
            for focus in 0..=30 {
                let axis = Axis::new(40, 30, focus, 2, room);
                assert!(axis.distance(0).is_some() && axis.distance(focus).is_some(), "{room}, {focus}");
                assert!(axis.length <= room);
            }
        }
    }
}
