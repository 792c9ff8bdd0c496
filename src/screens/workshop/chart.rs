//! The values of a rule's small pieces, which the workshop draws as its picture.

use std::sync::Arc;

use crate::{
    math::rule::{Grundy, Limits, Piece, Rule, Solver, Trouble, pattern},
    text::Refusal,
};

/// The first two numbers of a piece. For a heap, the second is ignored.
pub(super) type Place = [u32; 2];

const USUAL_OTHER_NUMBER: u32 = 1;
const HEAPS: u32 = 1200;
const SIDE_OF_A_BOARD: u32 = 100;

pub(super) struct Chart {
    pub(super) rule: Arc<Rule>,
    other_numbers: Vec<u32>,
    /// There is a row for each first number. A heap's row has one value. A piece that cannot be solved has none.
    rows: Vec<Vec<Option<u32>>>,
    pub(super) pattern: String,
    /// Why the first piece that has no value could not be solved.
    pub(super) trouble: Option<Refusal>,
}

pub(super) fn piece_at(place: Place, other_numbers: &[u32], width: usize) -> Piece {
    Piece::new(place.iter().chain(other_numbers).copied().chain(std::iter::repeat(USUAL_OTHER_NUMBER)).take(width))
}

impl Chart {
    /// Solves larger and larger pieces, until it has enough or reaches the limit on work.
    pub(super) fn of(rule: Arc<Rule>, other_numbers: Vec<u32>) -> Self {
        let width = rule.width();
        let most = if width == 1 { HEAPS } else { SIDE_OF_A_BOARD };
        let mut solver: Solver<Grundy> =
            Solver::new(&rule, &[piece_at([most; 2], &other_numbers, width)], Limits::PICTURE);
        let mut trouble = None;
        let mut rows: Vec<Vec<Option<u32>>> = Vec::new();
        for size in 0..most {
            let mut is_past_limit = false;
            let mut value_at = |place: Place| match solver.value(piece_at(place, &other_numbers, width)) {
                Ok(value) => Some(value),
                Err(why) => {
                    is_past_limit |= matches!(why, Trouble::TooMuchWork | Trouble::TooManyPieces(_));
                    if size == 0 || !is_past_limit {
                        trouble.get_or_insert(why);
                    }
                    None
                }
            };
            let earlier = if width == 1 { 0 } else { size };
            let column: Vec<Option<u32>> = (0..earlier).map(|row| value_at([row, size])).collect();
            let row: Vec<Option<u32>> = (0..=earlier).map(|column| value_at([size, column])).collect();
            if is_past_limit && size > 0 {
                break;
            }
            rows.iter_mut().zip(column).for_each(|(row, value)| row.push(value));
            rows.push(row);
        }
        let pattern = match rule.letters().as_deref() {
            _ if width == 1 => pattern::of_heaps(&rows.concat()),
            Some(&[first, second, ..]) if first != second => pattern::of_squares(&rows, [first, second]),
            _ => pattern::of_squares(&rows, ['a', 'b']),
        };
        Self { rule, other_numbers, rows, pattern, trouble: trouble.map(Refusal::from) }
    }

    /// Whether the pieces are heaps, and not squares.
    pub(super) fn is_strip(&self) -> bool {
        self.rule.width() == 1
    }

    /// How many heaps there are, or how many rows and columns.
    pub(super) fn size(&self) -> u32 {
        self.rows.len() as u32
    }

    pub(super) fn usual_place(&self) -> Place {
        if self.is_strip() { [20, 0] } else { [7, 10] }
    }

    pub(super) fn nearest(&self, place: Place) -> Place {
        place.map(|number| number.min(self.size() - 1))
    }

    pub(super) fn piece(&self, place: Place) -> Piece {
        piece_at(place, &self.other_numbers, self.rule.width())
    }

    pub(super) fn value(&self, [first, second]: Place) -> Option<u32> {
        let column = if self.is_strip() { 0 } else { second };
        *self.rows.get(first as usize)?.get(column as usize)?
    }

    /// What a piece can become, if that can be listed at once.
    pub(super) fn results(&self, place: Place) -> Option<Vec<Vec<Piece>>> {
        Solver::<Grundy>::new(&self.rule, &[], Limits::GLANCE).results(self.piece(place)).ok()
    }
}
