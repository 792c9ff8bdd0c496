//! The queen on her square, and her moves.

use super::solve::{partner, safe_pair};
use crate::{
    rules::{Impartial, Pack, Packed},
    text::{Refusal, refuse},
};

/// A row and a column, counted from the corner. They are also the two heaps.
pub(super) type Square = [u64; 2];

/// Whoever moves the queen here wins.
pub(super) const CORNER: Square = [0, 0];

/// The three lines that lead toward the corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Direction {
    Left,
    Diagonal,
    Down,
}

impl Direction {
    /// They are in the order in which they lie around the queen.
    pub(super) const ALL: [Self; 3] = [Self::Left, Self::Diagonal, Self::Down];

    pub(super) fn by(self, distance: u64) -> Slide {
        Slide { direction: self, distance }
    }
}

/// A move of the queen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Slide {
    pub(super) direction: Direction,
    pub(super) distance: u64,
}

impl Pack for Slide {
    fn pack(self) -> Packed {
        Packed::new([self.direction as u64, self.distance, 0])
    }

    fn unpack(packed: Packed) -> Self {
        let [direction, distance, _] = packed.numbers;
        Direction::ALL[direction as usize % Direction::ALL.len()].by(distance)
    }
}

impl Slide {
    /// How many come off each heap.
    pub(super) fn taken(self) -> [u64; 2] {
        match self.direction {
            Direction::Left => [0, self.distance],
            Direction::Diagonal => [self.distance; 2],
            Direction::Down => [self.distance, 0],
        }
    }

    /// The move that takes these amounts off the heaps, if one does.
    pub(super) fn taking(taken: [u64; 2]) -> Option<Self> {
        match taken {
            [0, 0] => None,
            [0, from_column] => Some(Direction::Left.by(from_column)),
            [from_row, 0] => Some(Direction::Down.by(from_row)),
            [from_row, from_column] if from_row == from_column => Some(Direction::Diagonal.by(from_row)),
            _ => None,
        }
    }
}

/// A position, which is only the square that the queen is on.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Queen {
    pub(super) square: Square,
}

impl Queen {
    pub(super) fn new(square: Square) -> Self {
        Self { square }
    }

    pub(super) fn larger_heap(&self) -> u64 {
        let [row, column] = self.square;
        row.max(column)
    }

    /// How many tokens the two heaps have together.
    pub(super) fn both_heaps(&self) -> u64 {
        let [row, column] = self.square;
        row + column
    }

    /// How far she can go.
    pub(super) fn reach(&self, direction: Direction) -> u64 {
        let [row, column] = self.square;
        match direction {
            Direction::Left => column,
            Direction::Diagonal => row.min(column),
            Direction::Down => row,
        }
    }

    /// The square on which a move ends. This does not check that the move is legal.
    pub(super) fn landing(&self, slide: Slide) -> Square {
        let [row, column] = self.square;
        let [from_row, from_column] = slide.taken();
        [row.saturating_sub(from_row), column.saturating_sub(from_column)]
    }

    pub(super) fn after(&self, slide: Slide) -> Self {
        Self::new(self.landing(slide))
    }

    /// The square that she came from, if `slide` brought her here.
    pub(super) fn square_before(&self, slide: Slide) -> Square {
        let [row, column] = self.square;
        let [from_row, from_column] = slide.taken();
        [row + from_row, column + from_column]
    }

    /// The move that takes her to `square`, if one does.
    pub(super) fn slide_to(&self, square: Square) -> Option<Slide> {
        let [row, column] = self.square;
        let [new_row, new_column] = square;
        let from_row = row.checked_sub(new_row)?;
        let from_column = column.checked_sub(new_column)?;
        Slide::taking([from_row, from_column])
    }

    /// Each of her lines crosses exactly one safe square. She can move to it unless it lies behind her.
    pub(super) fn winning_moves(&self) -> impl Iterator<Item = Slide> {
        let [row, column] = self.square;
        let [smaller, larger] = safe_pair(row.abs_diff(column));
        let on_her_row = [row, partner(row)];
        let on_her_diagonal = if row < column { [smaller, larger] } else { [larger, smaller] };
        let on_her_column = [partner(column), column];
        [on_her_row, on_her_diagonal, on_her_column].into_iter().filter_map(|safe| self.slide_to(safe))
    }
}

/// Whether the player who must move from this square loses against the best play.
pub(super) fn is_safe([row, column]: Square) -> bool {
    let [smaller, _] = safe_pair(row.abs_diff(column));
    smaller == row.min(column)
}

impl Impartial for Queen {
    type Move = Slide;

    fn moves(&self) -> impl Iterator<Item = Slide> {
        Direction::ALL
            .into_iter()
            .flat_map(|direction| (1..=self.reach(direction)).map(move |distance| direction.by(distance)))
    }

    fn play(&self, slide: Slide) -> Result<Self, Refusal> {
        if !(1..=self.reach(slide.direction)).contains(&slide.distance) {
            let [row, column] = self.square;
            refuse!("that is off the board: the heaps have only {row} and {column}");
        }
        Ok(self.after(slide))
    }

    fn mover_wins(&self) -> bool {
        !is_safe(self.square)
    }
}
