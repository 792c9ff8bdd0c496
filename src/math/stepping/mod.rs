//! Numbers whose neighbouring digits differ by one: listed, counted and ranked without testing any.

mod numeral;
mod range;

use std::{iter::successors, sync::OnceLock};

use dashu_int::UBig;
pub(crate) use numeral::digit_symbol;
pub use numeral::{Base, Numeral};
pub(crate) use range::Range;

use crate::text::words;

pub(crate) const MOST_DIGITS: usize = 1000;
/// Each digit at most doubles the count, so no rank is longer than this.
pub(crate) const MOST_RANK_DIGITS: usize = MOST_DIGITS / 3;

const PAGE: usize = 32;

words! {
    /// Which way the digits may go.
    pub enum Rule {
        /// Up or down by one at each digit: 121, 456.
        Step = "step",
        /// Up by one at each digit: 456.
        Up = "up",
        /// Down by one at each digit: 654.
        Down = "down",
        /// Up throughout, or down throughout.
        Straight = "straight",
    }
}

impl Rule {
    pub(crate) fn meaning(self) -> &'static str {
        match self {
            Self::Step => "neighbouring digits differ by one",
            Self::Up => "each digit is one more than the last",
            Self::Down => "each digit is one less than the last",
            Self::Straight => "the digits go all up or all down, by one",
        }
    }

    /// What is left of the rule once `prefix` is written: a straight number has chosen its way.
    fn after(self, prefix: &[u8]) -> Self {
        match (self, prefix) {
            (Self::Straight, [first, second, ..]) if second > first => Self::Up,
            (Self::Straight, [_, _, ..]) => Self::Down,
            _ => self,
        }
    }
}

/// For each number of steps, a count for each digit: the sum of its two neighbours' counts a step before.
#[derive(Debug)]
struct Walks {
    first: Vec<UBig>,
    /// In pages, so that short numbers do not pay for rows that only long ones need.
    pages: [OnceLock<Vec<Vec<UBig>>>; MOST_DIGITS.div_ceil(PAGE)],
}

impl Walks {
    fn starting(first: impl Iterator<Item = bool>) -> Self {
        Self {
            first: first.map(|start| u8::from(start).into()).collect(),
            pages: std::array::from_fn(|_| OnceLock::new()),
        }
    }

    fn after(&self, steps: usize) -> &[UBig] {
        let next = |before: &[UBig]| {
            let neighbours =
                |digit: usize| [digit.wrapping_sub(1), digit + 1].into_iter().filter_map(|at| before.get(at));
            (0..before.len()).map(|digit| neighbours(digit).sum()).collect::<Vec<UBig>>()
        };
        let page = self.pages[steps / PAGE].get_or_init(|| {
            let first = if steps < PAGE { self.first.clone() } else { next(self.after(steps / PAGE * PAGE - 1)) };
            successors(Some(first), |row| Some(next(row))).take(PAGE).collect()
        });
        &page[steps % PAGE]
    }
}

/// The stepping numbers of one rule and base, up to 1,000 digits, in ascending order from zero.
///
/// ```
/// use arcade::math::stepping::{Base, Rule, Stepping};
/// let (low, high) = (Base::DECIMAL.parse("100")?, Base::DECIMAL.parse("999")?);
/// assert_eq!(Stepping::new(Rule::Step, Base::DECIMAL).count(&low, &high).to_string(), "32");
/// # Ok::<(), arcade::Refusal>(())
/// ```
#[derive(Debug)]
pub struct Stepping {
    pub(crate) rule: Rule,
    pub(crate) base: Base,
    leaving: Walks,
    arriving: Walks,
}

impl Stepping {
    /// The numbers that follow `rule` in `base`.
    pub fn new(rule: Rule, base: Base) -> Self {
        let digits = || 0..base.0;
        Self {
            rule,
            base,
            leaving: Walks::starting(digits().map(|_| true)),
            arriving: Walks::starting(digits().map(|digit| digit > 0)),
        }
    }

    /// The place, from 0, of the first digit that does not follow from the digits before it.
    pub fn first_bad_digit(&self, number: &Numeral) -> Option<usize> {
        (1..number.len()).find(|&place| !self.next_digits(&number.0[..place]).any(|digit| digit == number.0[place]))
    }

    /// How many stepping numbers are less than `number`.
    pub fn rank(&self, number: &Numeral) -> UBig {
        let zero = u8::from(number.0 != [0]);
        let shorter: UBig = (1..number.len()).map(|length| self.endings(&[], length)).sum();
        shorter + self.less_with_same_start(number, 0) + zero
    }

    /// How many lie from `low` to `high`, both included. Reversed bounds are swapped.
    pub fn count(&self, low: &Numeral, high: &Numeral) -> UBig {
        self.rank_after(low.max(high)) - self.rank(low.min(high))
    }

    /// The number of this rank, where 0 is the 0th; `None` past the last, or past 1,000 digits.
    pub fn nth(&self, rank: &UBig) -> Option<Numeral> {
        if rank.is_zero() {
            return Some(Numeral(vec![0]));
        }
        let mut left = rank - 1u8;
        let mut holds = |count: UBig| {
            let found = left < count;
            if !found {
                left -= count;
            }
            found
        };
        let length = (1..=MOST_DIGITS).find(|&length| holds(self.endings(&[], length)))?;
        let mut digits = Vec::with_capacity(length);
        for more in (0..length).rev() {
            let digit = self.next_digits(&digits).find(|&digit| holds(self.endings_with(&digits, digit, more)))?;
            digits.push(digit);
        }
        Some(Numeral(digits))
    }

    /// The stepping numbers from `low` to `high`, made one at a time. Reversed bounds are swapped.
    pub fn between<'a>(&'a self, low: &'a Numeral, high: &'a Numeral) -> impl Iterator<Item = Numeral> + 'a {
        self.onwards(&self.rank(low.min(high))).take_while(move |number| number <= low.max(high))
    }

    pub(crate) fn onwards(&self, rank: &UBig) -> impl Iterator<Item = Numeral> + use<'_> {
        successors(self.nth(rank), |number| self.successor(number))
    }

    /// How many numbers of `length` digits end in each digit.
    pub(crate) fn by_last_digit(&self, length: usize) -> Vec<UBig> {
        let (base, steps) = (usize::from(self.base.0), length - 1);
        let count = |digit: usize| {
            let (up, down) = (u8::from(digit > steps), u8::from(digit + steps < base));
            match self.rule {
                _ if steps == 0 => UBig::ONE,
                Rule::Step => self.arriving.after(steps)[digit].clone(),
                Rule::Up => up.into(),
                Rule::Down => down.into(),
                Rule::Straight => (up + down).into(),
            }
        };
        (0..base).map(count).collect()
    }

    /// The factor by which the counts grow with each digit, in the long run. The other rules run out.
    pub(crate) fn growth(&self) -> Option<f64> {
        (self.rule == Rule::Step).then(|| 2.0 * (std::f64::consts::PI / f64::from(self.base.0 + 1)).cos())
    }

    /// The digits that may follow `prefix`, ascending.
    pub(crate) fn next_digits(&self, prefix: &[u8]) -> impl Iterator<Item = u8> + use<> {
        let Some(&last) = prefix.last() else { return (1..self.base.0).step_by(1) };
        let rule = self.rule.after(prefix);
        let first = if last == 0 || rule == Rule::Up { last + 1 } else { last - 1 };
        let end = if rule == Rule::Down { last } else { last + 2 };
        (first..end.min(self.base.0)).step_by(2)
    }

    /// The first pair of digits that breaks the rule, in words.
    pub(crate) fn fault(&self, number: &Numeral) -> Option<String> {
        let place = self.first_bad_digit(number)?;
        let (from, to) = (digit_symbol(number.0[place - 1]), digit_symbol(number.0[place]));
        let wanted = match self.rule.after(&number.0[..place]) {
            Rule::Up => "one up",
            Rule::Down => "one down",
            Rule::Step | Rule::Straight => "one up or down",
        };
        Some(format!("{from} then {to} (places {place} and {}) is not {wanted}", place + 1))
    }

    fn rank_after(&self, number: &Numeral) -> UBig {
        self.rank(number) + u8::from(self.first_bad_digit(number).is_none())
    }

    /// The ways to add `more` digits to `prefix`.
    fn endings(&self, prefix: &[u8], more: usize) -> UBig {
        match more {
            0 => UBig::ONE,
            _ => self.next_digits(prefix).map(|digit| self.endings_with(prefix, digit, more - 1)).sum(),
        }
    }

    /// The ways to add `digit` and then `more` digits to `prefix`.
    fn endings_with(&self, prefix: &[u8], digit: u8, more: usize) -> UBig {
        match self.rule {
            Rule::Step => self.leaving.after(more)[usize::from(digit)].clone(),
            _ => self.straight_endings(prefix, digit, more).into(),
        }
    }

    fn straight_endings(&self, prefix: &[u8], digit: u8, more: usize) -> u8 {
        let up = u8::from(usize::from(digit) + more < usize::from(self.base.0));
        let down = u8::from(usize::from(digit) >= more);
        match prefix.last().map_or(self.rule, |&last| self.rule.after(&[last, digit])) {
            Rule::Up => up,
            Rule::Down => down,
            Rule::Step | Rule::Straight => {
                if more == 0 {
                    1
                } else {
                    up + down
                }
            }
        }
    }

    /// How many of the same length as `number` are less than it, and share its first `shared` digits.
    fn less_with_same_start(&self, number: &Numeral, shared: usize) -> UBig {
        let end = self.first_bad_digit(number).map_or(number.len(), |place| place + 1);
        let branching_at = |place: usize| {
            let (prefix, more) = (&number.0[..place], number.len() - place - 1);
            let less = self.next_digits(prefix).filter(move |&digit| digit < number.0[place]);
            less.map(move |digit| self.endings_with(prefix, digit, more))
        };
        (shared..end).flat_map(branching_at).sum()
    }

    /// As an odometer turns: raise the last digit that can be raised, then fill in the least ending.
    fn successor(&self, number: &Numeral) -> Option<Numeral> {
        let mut digits = number.0.clone();
        while let Some(last) = digits.pop() {
            if self.fill(&mut digits, last + 1, number.len()) {
                return Some(Numeral(digits));
            }
        }
        (number.len() < MOST_DIGITS && self.fill(&mut digits, 0, number.len() + 1)).then_some(Numeral(digits))
    }

    /// Extends `digits` to `length` in the least way whose next digit is at least `least`, if there is one.
    fn fill(&self, digits: &mut Vec<u8>, mut least: u8, length: usize) -> bool {
        for more in (0..length - digits.len()).rev() {
            let can_finish = |digit| self.rule == Rule::Step || self.straight_endings(digits, digit, more) > 0;
            let Some(digit) = self.next_digits(digits).find(|&digit| digit >= least && can_finish(digit)) else {
                return false;
            };
            digits.push(digit);
            least = 0;
        }
        true
    }
}
