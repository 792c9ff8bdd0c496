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

/// A pin's number, counted from 0 across all the rows. The player sees it counted from 1.
///
/// Ten thousand rows of 10^18 have more pins than a `u64` can number.
pub(super) type Pin = u128;

/// A move, which is a run of neighbours that fall together. In a ring the run may go on from the last pin to the first.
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

/// A run of standing pins, with no gap in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Row {
    pub(super) first: Pin,
    pub(super) length: u64,
}

/// A position. Pins keep their numbers as others fall.
#[derive(Clone, Debug)]
pub(super) struct Lane {
    pub(super) rows: Vec<Row>,
    /// How many pins there were at the start.
    pub(super) total: Pin,
    /// Whether the one row is still a ring.
    pub(super) is_ring: bool,
    /// The Grundy value of a row of each length, and the code from which they follow.
    pub(super) labels: Arc<Sequence>,
}

impl Lane {
    /// `labels` must cover the longest row.
    pub(super) fn new(lengths: &[u64], labels: Arc<Sequence>, is_ring: bool) -> Self {
        let mut rows = Vec::new();
        let mut total = 0;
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

    pub(super) fn row_labels(&self) -> impl Iterator<Item = u64> {
        self.lengths().map(|length| self.label_of(length))
    }

    pub(super) fn nim_sum(&self) -> u64 {
        self.row_labels().fold(0, |sum, label| sum ^ label)
    }

    /// The pin that has `offset` others before it in its row. A row that was part of a ring may run on round the end.
    pub(super) fn pin_at(&self, row: Row, offset: u64) -> Pin {
        (row.first + Pin::from(offset)) % self.total
    }

    /// How many steps forward it is from one pin to another, going round the end if need be.
    fn steps_between(&self, from: Pin, to: Pin) -> Pin {
        (to + self.total - from) % self.total
    }

    /// The index of the row that a pin stands in, and the pin's offset in that row.
    pub(super) fn locate(&self, pin: Pin) -> Option<(usize, u64)> {
        if pin >= self.total {
            return None;
        }
        for (index, row) in self.rows.iter().enumerate() {
            let offset = self.steps_between(row.first, pin);
            if offset < Pin::from(row.length) {
                return Some((index, offset as u64));
            }
        }
        None
    }

    pub(super) fn is_standing(&self, pin: Pin) -> bool {
        self.locate(pin).is_some()
    }

    pub(super) fn knocks_down(&self, knock: Knock, pin: Pin) -> bool {
        self.steps_between(knock.first, pin) < knock.count as Pin
    }

    /// The lengths left before and after a knock of `count` pins at `offset` in a row, if the code allows that knock.
    fn parts_left(&self, length: u64, offset: u64, count: usize) -> Option<[u64; 2]> {
        let taken = count as u64;
        // Knocking down a whole ring is one move, so it is allowed only from the first pin.
        if self.is_ring && taken == length && offset > 0 {
            return None;
        }
        // A ring opens into one row, which starts after the knock.
        let before = if self.is_ring { 0 } else { offset };
        let after = length.checked_sub(before)?.checked_sub(taken)?;
        let rows_left = usize::from(before > 0) + usize::from(after > 0);
        self.code().allows(count, rows_left).then_some([before, after])
    }

    /// The knocks that start at these offsets in a row, each with the lengths that it leaves before and after it.
    pub(super) fn knocks(
        &self,
        row: Row,
        offsets: impl Iterator<Item = u64>,
    ) -> impl Iterator<Item = (Knock, [u64; 2])> {
        offsets.flat_map(move |offset| {
            let first = self.pin_at(row, offset);
            (1..=self.code().most_taken()).filter_map(move |count| {
                let parts = self.parts_left(row.length, offset, count)?;
                Some((Knock { first, count }, parts))
            })
        })
    }

    pub(super) fn has_a_move(&self, row: Row) -> bool {
        // If a row has any move, it has one that starts at its first pin or its second.
        self.knocks(row, 0..row.length.min(2)).next().is_some()
    }
}

impl Impartial for Lane {
    type Move = Knock;

    fn moves(&self) -> impl Iterator<Item = Knock> {
        self.rows.iter().flat_map(|&row| self.knocks(row, 0..row.length)).map(|(knock, _)| knock)
    }

    fn play(&self, Knock { first, count }: Knock) -> Result<Self, Refusal> {
        let Some((row_index, offset)) = self.locate(first) else {
            refuse!("pin {} is not standing", first.saturating_add(1))
        };
        let row = self.rows[row_index];
        let Some([before, after]) = self.parts_left(row.length, offset, count) else {
            let runs_past_the_row = offset.saturating_add(count as u64) > row.length;
            if runs_past_the_row && !self.is_ring {
                refuse!("those pins do not stand side by side");
            }
            refuse!("the rules do not allow that: {}", self.allowed_knocks().to_lowercase())
        };
        let row_before = Row { first: row.first, length: before };
        let row_after = Row { first: (first + count as Pin) % self.total, length: after };
        let rows_left = [row_before, row_after].into_iter().filter(|part| part.length > 0);

        let mut next = Self { is_ring: false, ..self.clone() };
        next.rows.splice(row_index..=row_index, rows_left);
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
