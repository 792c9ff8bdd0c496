//! The winning knocks, in rows of any length.

use std::ops::Range;

use super::lane::{Knock, Lane, Row};
use crate::rules::Impartial;

impl Lane {
    /// They come in order of first pin, and then of count.
    pub(super) fn winning_moves(&self) -> impl Iterator<Item = Knock> {
        self.moves_to_grundy(0)
    }

    /// The knocks that leave `row` in parts whose labels have `label` as their Nim sum.
    pub(super) fn knocks_to(&self, row: Row, label: u64) -> impl Iterator<Item = Knock> {
        let skipped = self.middle_to_skip(row, label).unwrap_or(0..0);
        let before = self.knocks_to_within(row, label, 0..skipped.start);
        let after = self.knocks_to_within(row, label, skipped.end..row.length);
        before.chain(after)
    }

    /// Like [`Self::knocks_to`], but only for the knocks that start at these offsets in the row.
    fn knocks_to_within(&self, row: Row, label: u64, offsets: Range<u64>) -> impl Iterator<Item = Knock> {
        self.knocks(row, offsets)
            .filter(move |&(_, [before, after])| self.label_of(before) ^ self.label_of(after) == label)
            .map(|(knock, _)| knock)
    }

    /// The offsets in the middle of a long row, if no knock there reaches `label`.
    ///
    /// Away from the row's ends, the labels of both parts repeat. So one period stands for the whole middle.
    fn middle_to_skip(&self, row: Row, label: u64) -> Option<Range<u64>> {
        let period = self.labels.period()?;
        let end_length = period.start + period.length + self.code().most_taken() as u64 + 1;
        if row.length <= 3 * end_length {
            return None;
        }
        let one_period = period.start + 1..period.start + 1 + period.length;
        if self.knocks_to_within(row, label, one_period).next().is_some() {
            return None;
        }
        Some(end_length..row.length - end_length)
    }
}
