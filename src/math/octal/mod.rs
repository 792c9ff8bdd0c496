//! The Grundy values of any octal game, and the proof of their period.
//!
//! In an octal game a move takes tokens from a heap, which is laid out as a row, and may split what is left in two.
//! A heap's Grundy value is the least number that is not the value of a position one move away (the "mex"), where
//! the value of two heaps is the xor of theirs.
//!
//! Trying every split of every heap would take quadratic time. `rarity` explains how most splits can be skipped, and
//! `stretch` computes the values that way. This file runs it on longer and longer stretches of heaps, and looks for a
//! period after each.

mod code;
mod rarity;
mod stretch;
mod values;

pub(crate) use code::Code;

use self::{
    stretch::Stretch,
    values::{Values, with_values},
};
use super::period::Period;

/// The first stretch computes this many values. Each later one adds a third to their number.
const FIRST_STRETCH: usize = 128;

/// The Grundy values of one game, as far as they have been computed.
#[derive(Debug)]
pub(crate) struct Sequence {
    code: Code,
    values: Values,
    period: Option<Period>,
    /// A period is looked for only among this many values.
    period_search_limit: usize,
    is_sparse: bool,
}

impl Sequence {
    pub(crate) fn new(code: Code, period_search_limit: usize) -> Self {
        Self { code, values: Values::U8(vec![0]), period: None, period_search_limit, is_sparse: false }
    }

    pub(crate) fn code(&self) -> &Code {
        &self.code
    }

    /// Returns how many values have been computed.
    pub(crate) fn len(&self) -> usize {
        with_values!(&self.values, values => values.len())
    }

    /// Returns the period, if one has been proven.
    pub(crate) fn period(&self) -> Option<Period> {
        self.period
    }

    /// Whether so few heaps are rare that computing more values is cheap.
    pub(crate) fn is_sparse(&self) -> bool {
        self.is_sparse
    }

    /// Returns the value of `heap`, or `None` if it has not been computed and no period has been proven.
    pub(crate) fn of(&self, heap: u64) -> Option<u64> {
        let equivalent_heap = match self.period {
            Some(period) => period.fold(heap),
            None => heap,
        };
        let index = usize::try_from(equivalent_heap).ok()?;
        with_values!(&self.values, values => values.get(index).map(|&value| value.into()))
    }

    /// Computes values until there are `count` of them, or a period is proven.
    ///
    /// `on_progress` is called from time to time with the number of values computed since the last call.
    pub(crate) fn extend(&mut self, count: usize, on_progress: &dyn Fn(u64)) {
        while self.period.is_none() && self.len() < count {
            let mut end = (self.len() + self.len() / 3).max(FIRST_STRETCH).min(count);
            // One stretch must end exactly at the limit, so that the last search for a period uses all it may.
            if self.len() < self.period_search_limit {
                end = end.min(self.period_search_limit);
            }
            self.compute_up_to(end, on_progress);
            if end <= self.period_search_limit {
                self.period = self.proven_period();
            }
        }
    }

    fn compute_up_to(&mut self, end: usize, on_progress: &dyn Fn(u64)) {
        while self.len() < end {
            let too_large = with_values!(&mut self.values, values => {
                let stretch = Stretch::new(&self.code, values, end);
                self.is_sparse = stretch.is_sparse();
                stretch.run(on_progress)
            });
            // A stretch stops at a value that is too large for its tables. The next one starts with larger tables.
            if let Some(value) = too_large {
                self.values.push(value);
            }
        }
    }

    /// Applies the periodicity theorem of Guy and Smith: for a code of t digits, a preperiod n ≥ 1 and a period p are
    /// proven if they hold for the first 2n + 2p + t values.
    fn proven_period(&self) -> Option<Period> {
        let mut digit_count = self.code.most_taken();
        // A 4 before the point counts as a digit too.
        if self.code.allows(0, 2) {
            digit_count += 1;
        }
        // This is the largest n + p that the values so far can prove.
        let tail_start = self.len().checked_sub(digit_count)? / 2;
        with_values!(&self.values, values => Period::of_repeat(values, tail_start, 1))
    }
}

#[cfg(test)]
mod tests;
