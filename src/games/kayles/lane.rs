//! The pins that still stand, and the knocks that a code allows.

use std::{
    hash::{Hash, Hasher},
    sync::Arc,
};

use crate::{
    math::octal::{Code, Sequence},
    rules::{Impartial, Pack, Packed, smallest_missing},
    text::{Refusal, refuse},
};

/// Ten thousand rows of 10^18 have more pins than a `u64` can number.
pub(super) type Pin = u128;

/// Neighbours that fall together. Pins are counted from 0 here, and in a ring may run on round the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Knock {
    pub(super) first: Pin,
    pub(super) count: usize,
}

impl Pack for Knock {
    fn pack(self) -> Packed {
        let high_half = (self.first >> u64::BITS) as u64;
        let low_half = self.first as u64;
        Packed::new([high_half, low_half, self.count as u64])
    }

    fn unpack(packed: Packed) -> Self {
        let [high_half, low_half, count] = packed.numbers;
        let first = (Pin::from(high_half) << u64::BITS) + Pin::from(low_half);
        Self { first, count: count as usize }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Row {
    pub(super) first: Pin,
    pub(super) length: u64,
}

#[derive(Clone, Debug)]
pub(super) struct Lane {
    pub(super) rows: Vec<Row>,
    /// How many pins there were at the start.
    pub(super) total: Pin,
    /// Whether the one row is still a ring.
    pub(super) is_ring: bool,
    pub(super) labels: Arc<Sequence>,
}

impl Lane {
    /// `labels` must cover the longest row.
    pub(super) fn new(lengths: &[u64], labels: Arc<Sequence>, is_ring: bool) -> Self {
        let (mut rows, mut total) = (Vec::new(), 0);
        for &length in lengths.iter().filter(|&&length| length > 0) {
            rows.push(Row { first: total, length });
            total += Pin::from(length);
        }
        Self { is_ring: is_ring && total > 0, rows, total, labels }
    }

    pub(super) fn code(&self) -> &Code {
        self.labels.code()
    }

    pub(super) fn lengths(&self) -> impl Iterator<Item = u64> {
        self.rows.iter().map(|row| row.length)
    }

    pub(super) fn label_of(&self, length: u64) -> u64 {
        self.labels.of(length).expect("the labels cover the rows at the start, and rows only shrink")
    }

    /// The row that a pin stands in, and how many stand before it there.
    pub(super) fn locate(&self, pin: Pin) -> Option<(usize, u64)> {
        let offset = |row: &Row| {
            u64::try_from((pin + self.total - row.first) % self.total).ok().filter(|&offset| offset < row.length)
        };
        self.rows.iter().enumerate().filter(|_| pin < self.total).find_map(|(number, row)| Some((number, offset(row)?)))
    }

    /// The two parts that knocking `count` pins after the first `offset` leaves of a row, if the code allows it.
    pub(super) fn parts(&self, length: u64, offset: u64, count: usize) -> Option<[u64; 2]> {
        let parts = match self.is_ring {
            true if offset > 0 && count as u64 == length => return None,
            true => [0, length.checked_sub(count as u64)?],
            false => [offset, length.checked_sub(offset + count as u64)?],
        };
        self.code().allows(count, parts.iter().filter(|&&part| part > 0).count()).then_some(parts)
    }

    /// The knocks that start at these places in a row, each with what it leaves.
    pub(super) fn knocks(
        &self,
        row: Row,
        offsets: impl Iterator<Item = u64>,
    ) -> impl Iterator<Item = (Knock, [u64; 2])> {
        offsets.flat_map(move |offset| {
            let first = (row.first + Pin::from(offset)) % self.total;
            (1..=self.code().most_taken())
                .filter_map(move |count| Some((Knock { first, count }, self.parts(row.length, offset, count)?)))
        })
    }

    /// A move can be made at one end of a row, or one pin in from it, if anywhere.
    pub(super) fn has_a_move(&self, row: Row) -> bool {
        self.knocks(row, 0..row.length.min(2)).next().is_some()
    }

    pub(super) fn knocks_down(&self, knock: Knock, pin: Pin) -> bool {
        (pin + self.total - knock.first) % self.total < knock.count as Pin
    }

    pub(super) fn nim_sum(&self) -> u64 {
        self.lengths().fold(0, |sum, length| sum ^ self.label_of(length))
    }
}

impl Impartial for Lane {
    type Move = Knock;

    fn moves(&self) -> impl Iterator<Item = Knock> {
        self.rows.iter().flat_map(|&row| self.knocks(row, 0..row.length)).map(|(knock, _)| knock)
    }

    fn play(&self, Knock { first, count }: Knock) -> Result<Self, Refusal> {
        let Some((number, offset)) = self.locate(first) else {
            refuse!("pin {} is not standing", first.saturating_add(1))
        };
        let row = self.rows[number];
        let Some([before, after]) = self.parts(row.length, offset, count) else {
            if offset.saturating_add(count as u64) > row.length && !self.is_ring {
                refuse!("those pins do not stand side by side");
            }
            refuse!("the rules do not allow that: {}", self.allowed().to_lowercase())
        };
        let parts = [Row { length: before, ..row }, Row { first: (first + count as Pin) % self.total, length: after }];
        let mut next = Self { is_ring: false, ..self.clone() };
        next.rows.splice(number..=number, parts.into_iter().filter(|part| part.length > 0));
        Ok(next)
    }

    fn grundy(&self) -> u64 {
        if !self.is_ring {
            return self.nim_sum();
        }
        // Every knock opens the ring into one row, which is one pin shorter or two.
        let length = self.rows[0].length;
        let reached: Vec<u64> = (1..=length.min(2)).map(|count| self.label_of(length - count)).collect();
        smallest_missing(&reached)
    }

    fn moves_to_grundy(&self, target: u64) -> impl Iterator<Item = Knock> {
        let grundy = self.grundy();
        // No move keeps the value as it is, and long rows would take a long time to show that.
        let rows = if target == grundy { &[] } else { &self.rows[..] };
        rows.iter().flat_map(move |&row| {
            let other_rows = if self.is_ring { 0 } else { grundy ^ self.label_of(row.length) };
            self.knocks_to(row, target ^ other_rows)
        })
    }

    fn is_over(&self) -> bool {
        !self.rows.iter().any(|&row| self.has_a_move(row))
    }
}

/// The table of labels follows from the code, so it is left out of a comparison.
impl PartialEq for Lane {
    fn eq(&self, other: &Self) -> bool {
        let has_same_pins = self.rows == other.rows && self.total == other.total;
        has_same_pins && self.is_ring == other.is_ring && self.code() == other.code()
    }
}

impl Eq for Lane {}

impl Hash for Lane {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.rows.hash(hasher);
    }
}
