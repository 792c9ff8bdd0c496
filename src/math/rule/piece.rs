//! A piece: one number, such as a heap, or up to six, such as a square.

use std::fmt;

use crate::text::joined;

pub(super) const MOST_NUMBERS: usize = 6;
/// This fills the places that a piece does not use.
const UNUSED: u32 = u32::MAX;

/// Pieces are ordered by their first number, then by their second, and so on.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Piece(pub(super) [u32; MOST_NUMBERS]);

impl Piece {
    pub(super) const EMPTY: Self = Self([UNUSED; MOST_NUMBERS]);

    /// Any numbers after the sixth are ignored.
    pub(crate) fn new(numbers: impl IntoIterator<Item = u32>) -> Self {
        let mut piece = Self::EMPTY;
        for (place, number) in piece.0.iter_mut().zip(numbers) {
            *place = number;
        }
        piece
    }

    pub(crate) fn numbers(&self) -> &[u32] {
        let width = self.0.iter().position(|&number| number == UNUSED).unwrap_or(MOST_NUMBERS);
        &self.0[..width]
    }

    pub(crate) fn largest(&self) -> u32 {
        self.numbers().iter().copied().max().unwrap_or(0)
    }

    /// The sum of its numbers.
    pub(crate) fn total(&self) -> u64 {
        self.numbers().iter().copied().map(u64::from).sum()
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&joined(self.numbers(), ","))
    }
}

impl fmt::Debug for Piece {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// `5 & 8`.
pub(crate) fn pieces_in_words(pieces: &[Piece]) -> String {
    joined(pieces, " & ")
}
