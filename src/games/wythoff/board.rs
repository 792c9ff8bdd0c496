//! The board of Corner the Queen: its size, its figure for a worksheet, and its keys.

use ratatui::{layout::Size, widgets::Widget};

use super::{
    chessboard::Chessboard,
    cursor::{self, SquareCursor},
    position::{CORNER, Queen, Square},
};
use crate::{
    rules::{Board, BoardShape, BoardView, Mark, Steered},
    ui::{
        colour::Rgb,
        geometry::cells,
        keys::{Action, Binding},
        widgets::squares::Extent,
    },
};

const ROW_NUMBERS_WIDTH: u16 = 3;
/// In pixels.
const CLEAR_SQUARE_WIDTH: u16 = 4;

impl Board for Queen {
    type Cursor = SquareCursor;

    const TABLE: Rgb = [48, 40, 82];
    const SHAPE: BoardShape = BoardShape::Tall;

    fn widget<'a>(view: BoardView<'a, Self>) -> impl Widget + 'a {
        Chessboard(view)
    }

    fn least_width(&self) -> u16 {
        let [_, last_column] = self.square;
        ROW_NUMBERS_WIDTH + 2 * cells(last_column + 1)
    }

    fn piece_size(&self, room: Size, _: bool) -> u16 {
        let extent = Extent { last: self.square, piece: self.square, focus: self.square, has_numbers: true };
        let square = extent.square_size(room, true);
        let columns_in_view = (room.width / square.width).min(cells(self.square[1] + 1));
        square.width.min(CLEAR_SQUARE_WIDTH) * columns_in_view
    }

    fn figure(&self) -> Vec<Mark> {
        Mark::chessboard(self.square, |square| figure_sign(self, square))
    }

    fn bindings(&self, _: Option<SquareCursor>) -> Vec<Binding> {
        cursor::bindings()
    }

    fn first_cursor(&self, arrow: Action) -> Option<SquareCursor> {
        let from_queen = cursor::steer(self, SquareCursor(self.square), arrow);
        from_queen.filter(|cursor| cursor.0 != self.square).or_else(|| self.place_cursor(None))
    }

    fn steer(&self, _: &Self, pointer: SquareCursor, action: Action) -> Option<Steered<SquareCursor>> {
        cursor::steer(self, pointer, action).map(Steered::Mark)
    }
}

fn figure_sign(queen: &Queen, square: Square) -> &'static str {
    if square == queen.square {
        "Q"
    } else if square == CORNER {
        "★"
    } else {
        ""
    }
}
