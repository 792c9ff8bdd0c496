//! What is known about each piece. Small pieces are in an array, which a batch of moves can step through quickly.
//! Any others are in a hash map.

use foldhash::HashMap;

use super::{
    moves::Track,
    piece::{MOST_NUMBERS, Piece},
};

const LARGEST_ARRAY: u64 = 1 << 24;

/// A piece's value, or how far the search has got with it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Entry(pub(super) u32);

impl Entry {
    pub(super) const UNSEEN: Self = Self(0);
    /// It has been reached, but its own moves have not been tried.
    pub(super) const WAITING: Self = Self(1);
    /// It is waiting for the values of pieces that it leads to.
    pub(super) const OPEN: Self = Self(2);
    /// This bit is set in an entry that holds a value. One `&` then tells whether many entries all do.
    pub(super) const SOLVED: u32 = 1 << 31;

    pub(super) fn solved(value: u32) -> Self {
        Self(Self::SOLVED | value)
    }

    pub(super) fn value(self) -> Option<u32> {
        (self.0 & Self::SOLVED != 0).then_some(self.0 & !Self::SOLVED)
    }
}

pub(super) struct Values {
    pub(super) array: Vec<u32>,
    /// For each number of a piece: one more than the largest that the array holds, and how far apart its entries are.
    sides: Vec<(u32, usize)>,
    others: HashMap<Piece, Entry>,
}

impl Values {
    /// The array is made to hold the pieces that are no larger than these, if it can.
    pub(super) fn around(pieces: &[Piece], width: usize) -> Self {
        let side_at = |place: usize| pieces.iter().map(|piece| piece.0[place] + 1).max().unwrap_or(1);
        let tight: Vec<u32> = (0..width).map(side_at).collect();
        // A cube also holds the pieces whose numbers have changed places.
        let cube = vec![tight.iter().copied().max().unwrap_or(1); width];
        let volume = |sides: &[u32]| sides.iter().fold(1, |volume: u64, &side| volume.saturating_mul(side.into()));
        let lengths = [cube, tight].into_iter().find(|sides| volume(sides) <= LARGEST_ARRAY).unwrap_or(vec![1; width]);

        let distance_at = |place: usize| volume(&lengths[place + 1..]) as usize;
        let sides = lengths.iter().enumerate().map(|(place, &length)| (length, distance_at(place))).collect();
        Self { array: vec![Entry::UNSEEN.0; volume(&lengths) as usize], sides, others: HashMap::default() }
    }

    fn index(&self, piece: Piece) -> Option<usize> {
        let mut index = 0;
        for (&(length, distance), number) in self.sides.iter().zip(piece.0) {
            if number >= length {
                return None;
            }
            index += number as usize * distance;
        }
        Some(index)
    }

    /// Where a track starts in the array, and how far each move takes it, if it stays in the array.
    pub(super) fn walk(&self, track: &Track, count: usize) -> Option<(usize, isize)> {
        let first = self.index(track.first)?;
        if count == 1 {
            return Some((first, 0));
        }
        self.index(track.at(count - 1))?;
        let steps: [i32; MOST_NUMBERS] = track.steps;
        Some((
            first,
            self.sides.iter().zip(steps).map(|(&(_, distance), step)| distance as isize * step as isize).sum(),
        ))
    }

    pub(super) fn get(&self, piece: Piece) -> Entry {
        match self.index(piece) {
            Some(index) => Entry(self.array[index]),
            None => self.others.get(&piece).copied().unwrap_or(Entry::UNSEEN),
        }
    }

    pub(super) fn set(&mut self, piece: Piece, entry: Entry) {
        match self.index(piece) {
            Some(index) => self.array[index] = entry.0,
            None => _ = self.others.insert(piece, entry),
        }
    }
}
