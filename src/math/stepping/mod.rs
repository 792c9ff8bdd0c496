//! Stepping numbers, whose neighbouring digits differ by one, such as 121 and 456.
//!
//! They are counted, ranked and listed without testing any number. Everything rests on one count: the number of ways
//! to complete a given prefix with so many more digits. A number's rank is the sum of those counts over all that
//! branches off below it. The number of a given rank is found a digit at a time, by skipping whole branches.

mod numeral;
mod range;
mod rule;
mod walks;

use std::{f64::consts::PI, iter::successors};

use dashu_int::UBig;
pub(crate) use numeral::digit_symbol;
pub use numeral::{Base, Numeral};
pub(crate) use range::Range;
pub use rule::Rule;

use self::walks::Walks;

pub(crate) const MOST_DIGITS: usize = 1000;
/// No rank has more decimal digits than this, because each digit of a number at most doubles the count.
pub(crate) const MOST_RANK_DIGITS: usize = MOST_DIGITS / 3;

/// The stepping numbers of one rule and base, up to 1,000 digits, in ascending order from zero.
///
/// ```
/// use arcade::math::stepping::{Base, Rule, Stepping};
/// let low = Base::DECIMAL.parse("100")?;
/// let high = Base::DECIMAL.parse("999")?;
/// assert_eq!(Stepping::new(Rule::Step, Base::DECIMAL).count(&low, &high).to_string(), "32");
/// # Ok::<(), arcade::Refusal>(())
/// ```
#[derive(Debug)]
pub struct Stepping {
    pub(crate) rule: Rule,
    pub(crate) base: Base,
    /// Read backwards, the walks that end at a digit are the ways to continue from it under [`Rule::Step`].
    walks_from_any_digit: Walks,
    /// These walks are the numbers themselves under [`Rule::Step`], since a number cannot start with 0.
    walks_from_nonzero_digit: Walks,
}

impl Stepping {
    /// The numbers that follow `rule` in `base`.
    pub fn new(rule: Rule, base: Base) -> Self {
        Self {
            rule,
            base,
            walks_from_any_digit: Walks::new(base.get(), 0),
            walks_from_nonzero_digit: Walks::new(base.get(), 1),
        }
    }

    /// The place, from 0, of the first digit that may not follow the digits before it.
    pub fn first_bad_digit(&self, number: &Numeral) -> Option<usize> {
        let digits = number.digits();
        let is_allowed = |place: usize| self.next_digits(&digits[..place]).any(|digit| digit == digits[place]);
        (1..digits.len()).find(|&place| !is_allowed(place))
    }

    fn contains(&self, number: &Numeral) -> bool {
        self.first_bad_digit(number).is_none()
    }

    /// How many stepping numbers are less than `number`.
    pub fn rank(&self, number: &Numeral) -> UBig {
        if number.digits() == [0] {
            return UBig::ZERO;
        }
        let shorter: UBig = (1..number.len()).map(|length| self.completions(&[], length)).sum();
        let same_length = self.count_less_with_shared_prefix(number, 0);
        // Zero is a stepping number too, but neither count includes it.
        shorter + same_length + 1u8
    }

    /// How many lie from `low` to `high`, both included. Reversed bounds are swapped.
    pub fn count(&self, low: &Numeral, high: &Numeral) -> UBig {
        let (low, high) = if low <= high { (low, high) } else { (high, low) };
        let below_high = self.rank(high) - self.rank(low);
        if self.contains(high) { below_high + 1u8 } else { below_high }
    }

    /// The number of this rank, where 0 is the 0th; `None` past the last, or past 1,000 digits.
    pub fn nth(&self, rank: &UBig) -> Option<Numeral> {
        if rank.is_zero() {
            return Some(Numeral(vec![0]));
        }
        let mut to_skip = rank - 1u8;
        let length = choose_branch(1..=MOST_DIGITS, &mut to_skip, |length| self.completions(&[], length))?;
        let mut digits = Vec::with_capacity(length);
        for remaining in (0..length).rev() {
            let branch_size = |digit| self.completions_after(&digits, digit, remaining);
            let digit = choose_branch(self.next_digits(&digits), &mut to_skip, branch_size)?;
            digits.push(digit);
        }
        Some(Numeral(digits))
    }

    /// The stepping numbers from `low` to `high`, made one at a time. Reversed bounds are swapped.
    pub fn between<'a>(&'a self, low: &'a Numeral, high: &'a Numeral) -> impl Iterator<Item = Numeral> + 'a {
        let (low, high) = if low <= high { (low, high) } else { (high, low) };
        self.onwards(&self.rank(low)).take_while(move |number| number <= high)
    }

    /// Lists the numbers from the one of this rank on.
    pub(crate) fn onwards(&self, rank: &UBig) -> impl Iterator<Item = Numeral> + use<'_> {
        successors(self.nth(rank), |number| self.successor(number))
    }

    /// Counts, for each digit, the numbers of `length` digits that end in it.
    pub(crate) fn by_last_digit(&self, length: usize) -> Vec<UBig> {
        let base = usize::from(self.base.get());
        let steps = length - 1;
        if steps == 0 {
            return vec![UBig::ONE; base];
        }
        // At most one rising and one falling number end in each digit. Each exists if its first digit would be legal.
        let rising = |last_digit: usize| u8::from(last_digit > steps);
        let falling = |last_digit: usize| u8::from(last_digit + steps < base);
        let count = |last_digit: usize| match self.rule {
            Rule::Step => self.walks_from_nonzero_digit.after(steps)[last_digit].clone(),
            Rule::Up => rising(last_digit).into(),
            Rule::Down => falling(last_digit).into(),
            Rule::Straight => (rising(last_digit) + falling(last_digit)).into(),
        };
        (0..base).map(count).collect()
    }

    /// Returns the factor by which the count grows with each digit, in the long run.
    ///
    /// Only [`Rule::Step`] has one, since the other rules allow finitely many numbers. It is the largest eigenvalue of
    /// the path that joins the digits.
    pub(crate) fn growth(&self) -> Option<f64> {
        (self.rule == Rule::Step).then(|| 2.0 * (PI / f64::from(self.base.get() + 1)).cos())
    }

    /// Lists the digits that may follow `prefix`, in ascending order.
    pub(crate) fn next_digits(&self, prefix: &[u8]) -> impl Iterator<Item = u8> + use<> {
        let base = self.base.get();
        // Both results must have the same type, which is why this range has a step too.
        let Some(&last) = prefix.last() else { return (1..base).step_by(1) };
        // The candidates are last − 1 and last + 1, which make a range with a step of two.
        let rule = self.rule.after(prefix);
        let start = if last == 0 || rule == Rule::Up { last + 1 } else { last - 1 };
        let end = if rule == Rule::Down { last } else { last + 2 };
        (start..end.min(base)).step_by(2)
    }

    /// Describes the first pair of digits that breaks the rule, if there is one.
    pub(crate) fn fault(&self, number: &Numeral) -> Option<String> {
        let place = self.first_bad_digit(number)?;
        let digits = number.digits();
        let from = digit_symbol(digits[place - 1]);
        let to = digit_symbol(digits[place]);
        let wanted = match self.rule.after(&digits[..place]) {
            Rule::Up => "one up",
            Rule::Down => "one down",
            Rule::Step | Rule::Straight => "one up or down",
        };
        Some(format!("{from} then {to} (places {place} and {}) is not {wanted}", place + 1))
    }

    /// Counts the ways to add `remaining` digits to `prefix`.
    fn completions(&self, prefix: &[u8], remaining: usize) -> UBig {
        if remaining == 0 {
            return UBig::ONE;
        }
        self.next_digits(prefix).map(|digit| self.completions_after(prefix, digit, remaining - 1)).sum()
    }

    /// Counts the ways to add `remaining` digits after `prefix` and then `digit`.
    fn completions_after(&self, prefix: &[u8], digit: u8, remaining: usize) -> UBig {
        match self.rule {
            Rule::Step => self.walks_from_any_digit.after(remaining)[usize::from(digit)].clone(),
            Rule::Up | Rule::Down | Rule::Straight => self.one_way_completions_after(prefix, digit, remaining).into(),
        }
    }

    /// Does the work of [`Self::completions_after`] for the rules that never turn back, which allow at most two ways.
    fn one_way_completions_after(&self, prefix: &[u8], digit: u8, remaining: usize) -> u8 {
        if remaining == 0 {
            return 1;
        }
        let rising = u8::from(usize::from(digit) + remaining < usize::from(self.base.get()));
        let falling = u8::from(usize::from(digit) >= remaining);
        let rule = match prefix.last() {
            Some(&previous) => self.rule.after(&[previous, digit]),
            None => self.rule,
        };
        match rule {
            Rule::Up => rising,
            Rule::Down => falling,
            Rule::Step | Rule::Straight => rising + falling,
        }
    }

    /// Counts the stepping numbers that are less than `number`, but have its length and its first `shared` digits.
    fn count_less_with_shared_prefix(&self, number: &Numeral, shared: usize) -> UBig {
        let digits = number.digits();
        // Each of them first differs from `number` at some place, by having a smaller digit there. That place cannot
        // be after a bad digit, because no stepping number shares one.
        let end = self.first_bad_digit(number).map_or(digits.len(), |place| place + 1);
        let mut count = UBig::ZERO;
        for place in shared..end {
            let prefix = &digits[..place];
            let remaining = digits.len() - place - 1;
            for smaller in self.next_digits(prefix).filter(|&digit| digit < digits[place]) {
                count += self.completions_after(prefix, smaller, remaining);
            }
        }
        count
    }

    /// Returns the next stepping number. Like an odometer, it raises the last digit that can be raised, and makes the
    /// digits after it as small as they can be. If no digit can be raised, the number gets one digit longer.
    fn successor(&self, number: &Numeral) -> Option<Numeral> {
        let length = number.len();
        let mut digits = number.digits().to_vec();
        while let Some(last) = digits.pop() {
            if self.complete_smallest(&mut digits, last + 1, length) {
                return Some(Numeral(digits));
            }
        }
        if length < MOST_DIGITS && self.complete_smallest(&mut digits, 0, length + 1) {
            return Some(Numeral(digits));
        }
        None
    }

    /// Extends `digits` to the smallest number of `length` digits whose next digit is at least `least_next`.
    ///
    /// If there is no such number, it returns false and leaves `digits` unchanged.
    fn complete_smallest(&self, digits: &mut Vec<u8>, least_next: u8, length: usize) -> bool {
        let mut least = least_next;
        for remaining in (0..length - digits.len()).rev() {
            let can_finish =
                |digit| self.rule == Rule::Step || self.one_way_completions_after(digits, digit, remaining) > 0;
            let Some(digit) = self.next_digits(digits).find(|&digit| digit >= least && can_finish(digit)) else {
                return false;
            };
            digits.push(digit);
            least = 0;
        }
        true
    }
}

/// Returns the branch that holds the number `to_skip` places in, and takes the earlier branches' sizes off `to_skip`.
fn choose_branch<T: Copy>(
    branches: impl Iterator<Item = T>,
    to_skip: &mut UBig,
    size_of: impl Fn(T) -> UBig,
) -> Option<T> {
    for branch in branches {
        let size = size_of(branch);
        if *to_skip < size {
            return Some(branch);
        }
        *to_skip -= size;
    }
    None
}
