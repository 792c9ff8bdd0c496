//! Chomp's board: its keys, and its figure for a worksheet.

use ratatui::widgets::Widget;

use super::{
    bar::{Bar, Bite},
    chocolate::{AXIS_WIDTH, Chocolate},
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

    fn figure(&self) -> Vec<Mark> {
        let mut marks: Vec<Mark> =
            (0..self.rows[0]).map(|column| Mark::text([column as f64, 0.9], column + 1)).collect();
        for (row, &length) in self.rows.iter().enumerate() {
            let square = |column: usize| {
                Mark::new(
                    Outline::Square,
                    [column as f64, -(row as f64)],
                    1.0,
                    if row + column == 0 { "×" } else { "" },
                )
            };
            marks.extend((0..length).map(square).chain([Mark::text([-1.0, -(row as f64)], row + 1)]));
        }
        marks
    }

    fn bindings(&self, _: Option<Bite>) -> Vec<Binding> {
        vec![
            Binding::new([Action::Left, Action::Up, Action::Down, Action::Right], "square", "mark where to bite"),
            Binding::new([Action::Choose], "bite", "bite off what is lit"),
        ]
    }

    /// The nearest to the last; at first, the far corner.
    fn place_cursor(&self, before: Option<Bite>) -> Option<Bite> {
        let Some(before) = before else { return self.moves().last() };
        self.moves().min_by_key(|bite| bite.row.abs_diff(before.row) + bite.column.abs_diff(before.column))
    }

    fn steer(&self, _: &Self, Bite { row, column }: Bite, action: Action) -> Option<Steered<Bite>> {
        let (row, column) = match action {
            Action::Up => (row + 1, column.min(self.rows.get(row + 1)? - 1)),
            Action::Down => (row.checked_sub(1)?, column),
            Action::Left | Action::Right => (row, column.checked_add_signed(action.step())?),
            _ => return None,
        };
        // The mark goes round the poison, from one arm to the other.
        let (row, column) = match (row, column, action) {
            (0, 0, Action::Down) => (0, 1),
            (0, 0, _) => (1, 0),
            _ => (row, column),
        };
        self.has(row, column).then_some(Steered::Mark(Bite { row, column }))
    }
}
