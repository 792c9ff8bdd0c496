//! Works out a sum for every value of one choice at once.
//!
//! Most sums are *linear* in their choice: each step of `k` changes `n - 2k` by the same amount. Such a sum is held as
//! its start and its step. Comparing two of them then cuts the range of `k` without trying any value of it.

use std::ops::RangeInclusive;

use super::{
    exact::Letters,
    number::Number,
    syntax::{Comparison, Letter, Operation, Sum},
};

/// `(start + step * k) / divisor`, where the divisor is above 0.
#[derive(Clone, Copy)]
pub(super) struct Linear {
    start: i64,
    step: i64,
    divisor: i64,
}

impl Linear {
    const fn constant(number: i64) -> Self {
        Self { start: number, step: 0, divisor: 1 }
    }

    /// There is none if the sum is not linear in `choice`, or if its numbers are too large for this quick way.
    pub(super) fn of(sum: &Sum, choice: Letter, letters: &mut Letters) -> Option<Self> {
        match sum {
            Sum::Letter(letter) if *letter == choice => Some(Self { start: 0, step: 1, divisor: 1 }),
            Sum::Of(
                operation @ (Operation::Add | Operation::Subtract | Operation::Multiply | Operation::Divide),
                sides,
            ) => {
                let left = Self::of(&sides[0], choice, letters)?;
                let right = Self::of(&sides[1], choice, letters)?;
                match operation {
                    Operation::Add => left.plus(right),
                    Operation::Subtract => left.minus(right),
                    Operation::Multiply => left.times(right).or_else(|| right.times(left)),
                    _ => left.times(right.inverse()?),
                }
            }
            _ if sum.uses(choice) => None,
            _ => match letters.value(sum).ok()? {
                Number::Small(number) => Some(Self::constant(number)),
                Number::Other(_) => None,
            },
        }
    }

    fn plus(self, other: Self) -> Option<Self> {
        let across =
            |own: i64, others: i64| own.checked_mul(other.divisor)?.checked_add(others.checked_mul(self.divisor)?);
        let divisor = self.divisor.checked_mul(other.divisor)?;
        Some(Self { start: across(self.start, other.start)?, step: across(self.step, other.step)?, divisor })
    }

    pub(super) fn minus(self, other: Self) -> Option<Self> {
        self.plus(other.times(Self::constant(-1))?)
    }

    /// The factor must not depend on the choice.
    fn times(self, factor: Self) -> Option<Self> {
        if factor.step != 0 {
            return None;
        }
        let start = self.start.checked_mul(factor.start)?;
        let step = self.step.checked_mul(factor.start)?;
        Some(Self { start, step, divisor: self.divisor.checked_mul(factor.divisor)? })
    }

    fn inverse(self) -> Option<Self> {
        if self.step != 0 || self.start == 0 {
            return None;
        }
        Some(Self { start: self.divisor * self.start.signum(), step: 0, divisor: self.start.checked_abs()? })
    }

    /// Its value for one choice, and its step. There are none unless every value is sure to be whole.
    pub(super) fn whole_at(self, choice: i64) -> Option<(i64, i64)> {
        let value = self.start.checked_add(self.step.checked_mul(choice)?)?;
        (self.divisor == 1).then_some((value, self.step))
    }

    /// The part of `choices` in which the sum compares with 0 in this way. For `!=` that need not be one range.
    pub(super) fn narrow(self, comparison: Comparison, choices: RangeInclusive<i64>) -> Option<RangeInclusive<i64>> {
        // The divisor is above 0, so it does not change the sign.
        let Self { start, step, .. } = self;
        match comparison {
            Comparison::AtLeast => not_negative(start, step, choices),
            Comparison::Greater => not_negative(start.checked_sub(1)?, step, choices),
            Comparison::AtMost => not_negative(start.checked_neg()?, step.checked_neg()?, choices),
            Comparison::Less => not_negative(start.checked_add(1)?.checked_neg()?, step.checked_neg()?, choices),
            Comparison::Equal => self.narrow(Comparison::AtMost, self.narrow(Comparison::AtLeast, choices)?),
            Comparison::Unequal => None,
        }
    }
}

/// The choices `k` for which `start + step * k` is at least 0.
fn not_negative(start: i64, step: i64, choices: RangeInclusive<i64>) -> Option<RangeInclusive<i64>> {
    let (first, last) = choices.into_inner();
    Some(match step {
        0 if start >= 0 => first..=last,
        0 => RangeInclusive::new(1, 0),
        1.. => first.max(start.div_euclid(step).checked_neg()?)..=last,
        _ => first..=last.min(start.div_euclid(step.checked_neg()?)),
    })
}
