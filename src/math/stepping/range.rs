//! The stepping numbers between two bounds, as a list that is never made.

use std::cmp::Ordering;

use dashu_int::UBig;

use super::{Numeral, Stepping};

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
    pub(crate) fn new(numbers: Stepping, one: Numeral, other: Numeral) -> Self {
        let (low, high) = if one <= other { (one, other) } else { (other, one) };
        Self { first_rank: numbers.rank(&low), count: numbers.count(&low, &high), numbers, low, high }
    }

    /// The numbers from `offset` on, where the first in the range is at 0.
    pub(crate) fn onwards(&self, offset: &UBig) -> impl Iterator<Item = Numeral> + use<'_> {
        self.numbers.onwards(&(&self.first_rank + offset)).take_while(|number| *number <= self.high)
    }

    /// The offset of the first in the range that is at least `number`; `count` if there is none.
    pub(crate) fn offset_of(&self, number: &Numeral) -> UBig {
        (self.numbers.rank(number.max(&self.low)) - &self.first_rank).min(self.count.clone())
    }

    /// The offset of the first in the range that has `length` digits and starts with `prefix` or later.
    pub(crate) fn offset_of_branch(&self, prefix: &[u8], length: usize) -> UBig {
        let mut digits = prefix.to_vec();
        digits.resize(length, 0);
        self.offset_of(&Numeral(digits))
    }

    /// How many in the range have `length` digits and start with `prefix`, which must follow the rule.
    pub(crate) fn under(&self, prefix: &[u8], length: usize) -> UBig {
        let up_to = |bound: &Numeral, included: bool| match length
            .cmp(&bound.len())
            .then_with(|| prefix.cmp(&bound.0[..prefix.len()]))
        {
            Ordering::Less => self.numbers.endings(prefix, length - prefix.len()),
            Ordering::Greater => UBig::ZERO,
            Ordering::Equal => {
                let itself = included && self.numbers.first_bad_digit(bound).is_none();
                self.numbers.less_with_same_start(bound, prefix.len()) + u8::from(itself)
            }
        };
        up_to(&self.high, true) - up_to(&self.low, false)
    }
}

#[cfg(test)]
mod tests {
    use super::{super::*, *};

    #[test]
    fn branch_and_last_digit_counts_agree_with_the_list() {
        for &rule in Rule::ALL {
            for (base, low, high) in [(Base(10), "0", "99999"), (Base(10), "2323", "65432"), (Base(3), "11", "210111")]
            {
                let range = Range::new(Stepping::new(rule, base), base.parse(low).unwrap(), base.parse(high).unwrap());
                let all: Vec<Numeral> = range.onwards(&UBig::ZERO).collect();
                for number in &all {
                    for prefix in (1..=number.len()).map(|shared| &number.0[..shared]) {
                        let alike = |other: &Numeral| other.len() == number.len() && other.0.starts_with(prefix);
                        assert_eq!(
                            range.under(prefix, number.len()),
                            all.iter().filter(|other| alike(other)).count().into()
                        );
                        assert_eq!(
                            range.offset_of_branch(prefix, number.len()),
                            all.iter().position(alike).unwrap().into()
                        );
                    }
                }
                for length in 1..6 {
                    let mut expected = vec![UBig::ZERO; base.0.into()];
                    let short = range.numbers.onwards(&UBig::ZERO).take_while(|number| number.len() <= length);
                    short
                        .filter(|number| number.len() == length)
                        .for_each(|number| expected[usize::from(number.0[length - 1])] += 1u8);
                    assert_eq!(range.numbers.by_last_digit(length), expected);
                }
            }
        }
    }
}
