//! Chomp's board: its keys, and its figure for a worksheet.

use ratatui::{layout::Size, widgets::Widget};

use super::{
    bar::{Bar, Bite},
    chocolate::{AXIS_WIDTH, Chocolate, square_size},
};
use crate::{
    rules::{Board, BoardShape, BoardView, Mark, Outline, Solved, Steered},
    ui::{
        colour::Rgb,
        geometry::cells,
        keys::{Action, Binding},
    },
};

impl Board for Bar {
    type Cursor = Bite;

    const TABLE: Rgb = [72, 32, 84];
    const SHAPE: BoardShape = BoardShape::Tall;

    fn widget<'a>(view: BoardView<'a, Self>) -> impl Widget + 'a {
        Chocolate(view)
    }

    fn least_width(&self) -> u16 {
        2 * AXIS_WIDTH + 2 * cells(self.rows[0])
    }

    fn piece_size(&self, room: Size, _: bool) -> u16 {
        let for_squares = Size::new(room.width.saturating_sub(2 * AXIS_WIDTH), room.height.saturating_sub(2));
        square_size(for_squares, self.rows.len(), self.rows[0]).height.min(2)
    }

    fn figure(&self) -> Vec<Mark> {
        let mut marks = Vec::new();
        for column in 0..self.rows[0] {
            marks.push(Mark::text([column as f64, 0.9], column + 1));
        }
        for (row, &length) in self.rows.iter().enumerate() {
            let y = -(row as f64);
            for column in 0..length {
                let is_poison = Bite { row, column } == Bite::POISON;
                let sign = if is_poison { "×" } else { "" };
                marks.push(Mark::new(Outline::Square, [column as f64, y], 1.0, sign));
            }
            marks.push(Mark::text([-1.0, y], row + 1));
        }
        marks
    }

    fn bindings(&self, _: Option<Bite>) -> Vec<Binding> {
        vec![
            Binding::new([Action::Left, Action::Up, Action::Down, Action::Right], "square", "mark where to bite"),
            Binding::new([Action::Choose], "bite", "bite off what is lit"),
        ]
    }

    /// The cursor starts at the far corner. After that it goes to the square nearest to where it was.
    fn place_cursor(&self, before: Option<Bite>) -> Option<Bite> {
        let Some(before) = before else { return self.moves().last() };
        self.moves().min_by_key(|bite| bite.row.abs_diff(before.row) + bite.column.abs_diff(before.column))
    }

    fn steer(&self, _: &Self, Bite { row, column }: Bite, action: Action) -> Option<Steered<Bite>> {
        let mut next = match action {
            Action::Up => {
                let length_above = self.rows.get(row + 1)?;
                Bite { row: row + 1, column: column.min(length_above - 1) }
            }
            Action::Down => Bite { row: row.checked_sub(1)?, column },
            Action::Left | Action::Right => Bite { row, column: column.checked_add_signed(action.step())? },
            _ => return None,
        };
        // The cursor goes round the poison, from one arm to the other.
        if next == Bite::POISON {
            next = if action == Action::Down { Bite { row: 0, column: 1 } } else { Bite { row: 1, column: 0 } };
        }
        self.has(next.row, next.column).then_some(Steered::Mark(next))
    }
}
