//! The queen on her square, and her moves.

use super::solve::{partner, safe_pair};
use crate::{
    rules::{Impartial, Pack, Packed},
    text::{Refusal, refuse},
};

/// A row and a column, counted from the corner. They are also the two heaps.
pub(super) type Square = [u64; 2];

/// The three lines that lead toward the corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Direction {
    Left,
    Diagonal,
    Down,
}

impl Direction {
    /// As they lie around the queen.
    pub(super) const ALL: [Self; 3] = [Self::Left, Self::Diagonal, Self::Down];

    pub(super) fn by(self, distance: u64) -> Slide {
        Slide { direction: self, distance }
    }
}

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

    pub(super) fn taking(taken: [u64; 2]) -> Option<Self> {
        Direction::ALL
            .into_iter()
            .map(|direction| direction.by(taken[0].max(taken[1])))
            .find(|slide| slide.distance > 0 && slide.taken() == taken)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Queen {
    pub(super) square: Square,
}

impl Queen {
    pub(super) fn new(square: Square) -> Self {
        Self { square }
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

    pub(super) fn landing(&self, slide: Slide) -> Square {
        [0, 1].map(|heap| self.square[heap].saturating_sub(slide.taken()[heap]))
    }

    /// The move that takes her to `square`, if one does.
    pub(super) fn slide_to(&self, square: Square) -> Option<Slide> {
        Slide::taking([self.square[0].checked_sub(square[0])?, self.square[1].checked_sub(square[1])?])
    }

    /// Each of her lines crosses exactly one safe square, which may lie behind her.
    pub(super) fn winning_moves(&self) -> impl Iterator<Item = Slide> {
        let [row, column] = self.square;
        let [smaller, larger] = safe_pair(row.abs_diff(column));
        let on_the_diagonal = if row < column { [smaller, larger] } else { [larger, smaller] };
        [[row, partner(row)], on_the_diagonal, [partner(column), column]]
            .into_iter()
            .filter_map(|safe| self.slide_to(safe))
    }
}

pub(super) fn is_safe([row, column]: Square) -> bool {
    safe_pair(row.abs_diff(column))[0] == row.min(column)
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
        Ok(Self::new(self.landing(slide)))
    }

    fn mover_wins(&self) -> bool {
        !is_safe(self.square)
    }
}
