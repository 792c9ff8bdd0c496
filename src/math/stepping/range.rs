//! The stepping numbers between two bounds. They can be indexed like a list, although the list is never built.
//!
//! An offset is a position in that list, where the first number in the range is at 0.

use std::cmp::Ordering;

use dashu_int::UBig;

use super::{Stepping, numeral::Numeral};

#[derive(Debug)]
pub(crate) struct Range {
    pub(crate) numbers: Stepping,
    pub(crate) low: Numeral,
    pub(crate) high: Numeral,
    /// The rank, among all stepping numbers, of the first in the range.
    pub(crate) first_rank: UBig,
    pub(crate) count: UBig,
}

impl Range {
    /// The bounds may come in either order, and both are included.
    pub(crate) fn new(numbers: Stepping, one: Numeral, other: Numeral) -> Self {
        let (low, high) = if one <= other { (one, other) } else { (other, one) };
        Self { first_rank: numbers.rank(&low), count: numbers.count(&low, &high), numbers, low, high }
    }

    /// Lists the numbers from `offset` to the end of the range.
    pub(crate) fn onwards(&self, offset: &UBig) -> impl Iterator<Item = Numeral> + use<'_> {
        let rank = &self.first_rank + offset;
        self.numbers.onwards(&rank).take_while(|number| *number <= self.high)
    }

    /// Returns the offset of the first number that is at least `number`, or the range's count if there is none.
    pub(crate) fn offset_of(&self, number: &Numeral) -> UBig {
        let rank = self.numbers.rank(number.max(&self.low));
        let offset = rank - &self.first_rank;
        offset.min(self.count.clone())
    }

    /// Returns the offset of the first number that is at least `prefix` padded with zeros to `length` digits.
    pub(crate) fn offset_of_branch(&self, prefix: &[u8], length: usize) -> UBig {
        let mut digits = prefix.to_vec();
        digits.resize(length, 0);
        self.offset_of(&Numeral(digits))
    }

    /// Counts the numbers in the range that have `length` digits and start with `prefix`, which must follow the rule.
    pub(crate) fn under(&self, prefix: &[u8], length: usize) -> UBig {
        let count = self.count_in_branch_below(prefix, length, &self.high)
            - self.count_in_branch_below(prefix, length, &self.low);
        let high_is_in_branch =
            self.high.len() == length && self.high.digits().starts_with(prefix) && self.numbers.contains(&self.high);
        if high_is_in_branch { count + 1u8 } else { count }
    }

    /// Counts the stepping numbers that have `length` digits, start with `prefix` and are less than `bound`.
    fn count_in_branch_below(&self, prefix: &[u8], length: usize, bound: &Numeral) -> UBig {
        let branch_to_bound = length.cmp(&bound.len()).then_with(|| prefix.cmp(&bound.digits()[..prefix.len()]));
        match branch_to_bound {
            Ordering::Less => self.numbers.completions(prefix, length - prefix.len()),
            Ordering::Equal => self.numbers.count_less_with_shared_prefix(bound, prefix.len()),
            Ordering::Greater => UBig::ZERO,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::stepping::{Base, Rule};

    fn sample_ranges() -> Vec<Range> {
        let mut ranges = Vec::new();
        for &rule in Rule::ALL {
            for (base, low, high) in [(10, "0", "99999"), (10, "2323", "65432"), (3, "11", "210111")] {
                let base = Base(base);
                ranges.push(Range::new(Stepping::new(rule, base), base.parse(low).unwrap(), base.parse(high).unwrap()));
            }
        }
        ranges
    }

    #[test]
    fn the_count_and_offset_of_each_branch_agree_with_the_list() {
        for range in sample_ranges() {
            let all: Vec<Numeral> = range.onwards(&UBig::ZERO).collect();
            for number in &all {
                let length = number.len();
                for prefix_length in 1..=length {
                    let prefix = &number.digits()[..prefix_length];
                    let is_in_branch = |other: &Numeral| other.len() == length && other.digits().starts_with(prefix);
                    let count = all.iter().filter(|other| is_in_branch(other)).count();
                    let offset = all.iter().position(is_in_branch).unwrap();
                    assert_eq!(range.under(prefix, length), count.into());
                    assert_eq!(range.offset_of_branch(prefix, length), offset.into());
                }
            }
        }
    }

    #[test]
    fn the_counts_by_last_digit_agree_with_the_list() {
        for Range { numbers, .. } in sample_ranges() {
            for length in 1..6 {
                let mut expected = vec![UBig::ZERO; numbers.base.get().into()];
                for number in numbers.onwards(&UBig::ZERO).take_while(|number| number.len() <= length) {
                    if number.len() == length {
                        expected[usize::from(number.digits()[length - 1])] += 1u8;
                    }
                }
                assert_eq!(numbers.by_last_digit(length), expected);
            }
        }
    }
}
