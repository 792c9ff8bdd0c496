//! The winning knocks, in rows of any length.

use std::ops::Range;

use super::lane::{Knock, Lane, Row};
use crate::{math::period::Period, rules::Impartial};

impl Lane {
    /// By first pin, and then by count.
    pub(super) fn winning_moves(&self) -> impl Iterator<Item = Knock> {
        self.moves_to_grundy(0)
    }

    /// Those that leave a row's parts with `label` between them.
    pub(super) fn knocks_to(&self, row: Row, label: u64) -> impl Iterator<Item = Knock> {
        let among = move |offsets: Range<u64>| {
            let knocks = self
                .knocks(row, offsets)
                .filter(move |(_, [before, after])| self.label_of(*before) ^ self.label_of(*after) == label);
            knocks.map(|(knock, _)| knock)
        };
        // Away from its ends a long row repeats itself, so if one period there has none, the whole middle has none.
        let barren_middle = self.labels.period().and_then(|Period { start, length }| {
            let edge = start + length + self.code().most_taken() as u64 + 1;
            (row.length > 3 * edge && among(start + 1..start + 1 + length).next().is_none())
                .then(|| edge..row.length - edge)
        });
        let skipped = barren_middle.unwrap_or(0..0);
        among(0..skipped.start).chain(among(skipped.end..row.length))
    }
}
