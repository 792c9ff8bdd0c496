//! The board of Corner the Queen: its size, its figure for a worksheet, and its keys.

use ratatui::widgets::Widget;

use super::{
    chessboard::{AXIS_WIDTH, Chessboard},
    cursor::{self, SquareCursor},
    position::Queen,
};
use crate::{
    rules::{Board, BoardShape, BoardView, Mark, Outline, Steered},
    ui::{
        colour::Rgb,
        geometry::cells,
        keys::{Action, Binding},
    },
};

impl Board for Queen {
    type Cursor = SquareCursor;

    const TABLE: Rgb = [48, 40, 82];
    const SHAPE: BoardShape = BoardShape::Tall;

    fn widget<'a>(view: BoardView<'a, Self>) -> impl Widget + 'a {
        Chessboard(view)
    }

    fn least_width(&self) -> u16 {
        let [_, last_column] = self.square;
        AXIS_WIDTH + 2 * cells(last_column + 1)
    }

    fn figure(&self) -> Vec<Mark> {
        let [rows, columns] = self.square;
        let mut marks: Vec<Mark> = (0..=columns).map(|column| Mark::text([column as f64, 0.9], column)).collect();
        for row in 0..=rows {
            let sign = |column| {
                if [row, column] == self.square {
                    "Q"
                } else if row + column == 0 {
                    "★"
                } else {
                    ""
                }
            };
            marks.push(Mark::text([-1.0, -(row as f64)], row));
            marks.extend(
                (0..=columns)
                    .map(|column| Mark::new(Outline::Square, [column as f64, -(row as f64)], 1.0, sign(column))),
            );
        }
        marks
    }

    fn bindings(&self, _: Option<SquareCursor>) -> Vec<Binding> {
        cursor::bindings()
    }

    fn steer(&self, _: &Self, pointer: SquareCursor, action: Action) -> Option<Steered<SquareCursor>> {
        cursor::steer(self, pointer, action).map(Steered::Mark)
    }
}
