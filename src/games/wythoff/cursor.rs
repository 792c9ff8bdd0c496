//! The cursor on the chessboard. It goes square by square, so it can rest on a square that the queen cannot reach.

use super::{
    position::{Direction, Queen, Slide, Square},
    words::square_name,
};
use crate::{
    rules::{BoardCursor, Pack, Packed},
    text::{Refusal, refuse},
    ui::keys::{Action, Binding},
};

/// The square under the cursor. It is never above the queen or to her right, since she can never go there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct SquareCursor(pub(super) Square);

impl Pack for SquareCursor {
    fn pack(self) -> Packed {
        let [row, column] = self.0;
        Packed::new([row, column, 0])
    }

    fn unpack(packed: Packed) -> Self {
        let [row, column, _] = packed.numbers;
        Self([row, column])
    }
}

impl BoardCursor<Queen> for SquareCursor {
    fn on(queen: &Queen, slide: Slide) -> Self {
        Self(queen.landing(slide))
    }

    fn meaning(self, queen: &Queen) -> Result<Slide, Refusal> {
        if self.0 == queen.square {
            refuse!("she is on that square already");
        }
        let Some(slide) = queen.slide_to(self.0) else {
            refuse!("she cannot reach {}: she goes straight left, down, or diagonally", square_name(self.0))
        };
        Ok(slide)
    }
}

pub(super) fn bindings() -> Vec<Binding> {
    let arrows = [Action::Left, Action::Up, Action::Down, Action::Right];
    vec![
        Binding::new(arrows, "square", "mark the next square that way").also([Action::Home, Action::End]),
        Binding::new([Action::Choose], "move", "move her to the marked square"),
        Binding::new([1, 2, 3].map(Action::Digit), "", "jump to her column (1), her row (2) or her diagonal (3)"),
    ]
}

/// Where a key takes the cursor, if anywhere.
pub(super) fn steer(queen: &Queen, cursor: SquareCursor, action: Action) -> Option<SquareCursor> {
    let [row, column] = cursor.0;
    let [queens_row, queens_column] = queen.square;
    // A jump to another of her lines keeps the cursor as far from her as it is now.
    let distance = queens_row.saturating_sub(row).max(queens_column.saturating_sub(column));
    // Home and End work only while the cursor is on one of her lines.
    let direction = queen.slide_to(cursor.0).map(|slide| slide.direction);
    match action {
        Action::Left => Some(SquareCursor([row, column.checked_sub(1)?])),
        Action::Down => Some(SquareCursor([row.checked_sub(1)?, column])),
        Action::Right => Some(SquareCursor([row, queens_column.min(column + 1)])),
        Action::Up => Some(SquareCursor([queens_row.min(row + 1), column])),
        Action::Home => along(queen, direction?, 1),
        Action::End => along(queen, direction?, u64::MAX),
        Action::Digit(1) => along(queen, Direction::Down, distance),
        Action::Digit(2) => along(queen, Direction::Left, distance),
        Action::Digit(3) => along(queen, Direction::Diagonal, distance),
        _ => None,
    }
}

/// The square on one of her lines that is nearest to this distance from her.
fn along(queen: &Queen, direction: Direction, distance: u64) -> Option<SquareCursor> {
    let reach = queen.reach(direction);
    if reach == 0 {
        return None;
    }
    Some(SquareCursor::on(queen, direction.by(distance.clamp(1, reach))))
}
