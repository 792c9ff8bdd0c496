//! What is left of the bar, and its bites.

use std::{
    hash::{Hash, Hasher},
    sync::{Arc, OnceLock},
};

use super::solve::{RankSet, Shapes};
use crate::{
    rules::{Impartial, Pack, Packed},
    text::{Refusal, refuse},
};

/// A move, which takes a square and the block above and right of it. Both numbers are 0 at the poison.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bite {
    pub(super) row: usize,
    pub(super) column: usize,
}

impl Pack for Bite {
    fn pack(self) -> Packed {
        Packed::new([self.row as u64, self.column as u64, 0])
    }

    fn unpack(packed: Packed) -> Self {
        let [row, column, _] = packed.numbers;
        Self { row: row as usize, column: column as usize }
    }
}

impl Bite {
    /// The poisoned corner, which may never be bitten.
    pub(super) const POISON: Self = Self { row: 0, column: 0 };

    pub(super) fn takes(self, row: usize, column: usize) -> bool {
        row >= self.row && column >= self.column
    }
}

#[derive(Clone, Debug)]
pub(super) struct Bar {
    /// The rows' lengths, from the poisoned row up. No row is empty, or longer than the one before.
    pub(super) rows: Vec<usize>,
    solution: Arc<Solution>,
}

/// What is known about every shape within a bar. Each table is made when it is first wanted, and games share it.
#[derive(Debug)]
struct Solution {
    shapes: Shapes,
    /// The shapes that the player to move wins. This is all that a game of Chomp on its own needs.
    won: OnceLock<RankSet>,
    /// These are much slower to make.
    grundy_values: OnceLock<Vec<u8>>,
}

impl Bar {
    /// Returns `None` if the bar holds more than `most_shapes` shapes.
    pub(super) fn new(rows: Vec<usize>, most_shapes: usize) -> Option<Self> {
        let shapes = Shapes::within(&rows, most_shapes)?;
        let solution = Arc::new(Solution { shapes, won: OnceLock::new(), grundy_values: OnceLock::new() });
        Some(Self { rows, solution })
    }

    /// A shape within this bar, which shares its tables.
    pub(super) fn cut_to(&self, mut rows: Vec<usize>) -> Self {
        rows.retain(|&length| length > 0);
        Self { rows, solution: Arc::clone(&self.solution) }
    }

    pub(super) fn has(&self, row: usize, column: usize) -> bool {
        self.rows.get(row).is_some_and(|&length| column < length)
    }

    /// Whether the bar is a rectangle.
    pub(super) fn is_whole(&self) -> bool {
        self.rows.iter().all(|&length| length == self.rows[0])
    }

    pub(super) fn is_one_line(&self) -> bool {
        self.rows.len() == 1 || self.rows[0] == 1
    }

    pub(super) fn winning_moves(&self) -> impl Iterator<Item = Bite> {
        // In a single line only the first bite wins, and a long line has too many bites to try them all.
        let most_tried = if self.is_one_line() { 1 } else { usize::MAX };
        self.moves().take(most_tried).filter(|&bite| self.play(bite).is_ok_and(|next| !next.mover_wins()))
    }
}

impl Impartial for Bar {
    type Move = Bite;

    fn moves(&self) -> impl Iterator<Item = Bite> {
        let squares_of_row = |(row, &length): (usize, &usize)| (0..length).map(move |column| Bite { row, column });
        let squares = self.rows.iter().enumerate().flat_map(squares_of_row);
        // The first square is the poison.
        squares.skip(1)
    }

    fn play(&self, bite: Bite) -> Result<Self, Refusal> {
        if bite == Bite::POISON {
            refuse!("1 1 is the poisoned square, and is never bitten");
        }
        if !self.has(bite.row, bite.column) {
            refuse!("there is no chocolate at row {}, column {}", bite.row + 1, bite.column + 1);
        }
        let mut rows = self.rows.clone();
        for length in &mut rows[bite.row..] {
            *length = bite.column.min(*length);
        }
        Ok(self.cut_to(rows))
    }

    fn mover_wins(&self) -> bool {
        let Solution { shapes, won, .. } = &*self.solution;
        let won = won.get_or_init(|| shapes.sieve());
        won.has(shapes.rank(&self.rows))
    }

    fn grundy(&self) -> u64 {
        let Solution { shapes, grundy_values, .. } = &*self.solution;
        let values = grundy_values.get_or_init(|| shapes.grundy_values());
        values[shapes.rank(&self.rows)].into()
    }
}

/// Bars of one shape are the same position, whichever game they came from.
impl PartialEq for Bar {
    fn eq(&self, other: &Self) -> bool {
        self.rows == other.rows
    }
}

impl Eq for Bar {}

impl Hash for Bar {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.rows.hash(hasher);
    }
}
