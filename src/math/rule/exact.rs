//! Works out a sum or a condition for one value of each letter.

use std::cmp::Ordering;

use dashu_int::IBig;

use super::{
    number::{NoValue, Number},
    syntax::{Comparison, Condition, Letter, Set, Sum},
};

/// Arithmetic that does not stay whole and small takes at least this many steps.
const STEPS_FOR_A_FRACTION: u64 = 64;
const STEPS_FOR_A_WORD: u64 = 8;
const BITS_IN_A_WORD: u64 = 64;
/// The time to multiply or reduce long numbers grows with about the square of their length, divided by this.
const SQUARED_WORDS_IN_A_STEP: u64 = 16;

/// The value of each letter.
pub(super) struct Letters {
    values: [Number; Letter::COUNT],
    /// The work of slow arithmetic that has not yet been counted. A step is about one addition.
    pub(super) extra_steps: u64,
}

impl Letters {
    pub(super) fn new() -> Self {
        Self { values: [const { Number::Small(0) }; Letter::COUNT], extra_steps: 0 }
    }

    pub(super) fn set(&mut self, letter: Letter, value: Number) {
        self.values[usize::from(letter.0)] = value;
    }

    pub(super) fn get(&self, letter: Letter) -> &Number {
        &self.values[usize::from(letter.0)]
    }

    #[inline]
    pub(super) fn value(&mut self, sum: &Sum) -> Result<Number, NoValue> {
        match self.small_value(sum) {
            Some(small) => Ok(Number::Small(small)),
            None => self.general_value(sum),
        }
    }

    /// The value of a sum in which everything stays whole and small, as nearly all do.
    #[inline]
    fn small_value(&self, sum: &Sum) -> Option<i64> {
        match sum {
            Sum::Number(number) => Some(*number),
            Sum::Letter(letter) => match self.get(*letter) {
                Number::Small(number) => Some(*number),
                Number::Other(_) => None,
            },
            _ => self.small_value_of_parts(sum),
        }
    }

    fn small_value_of_parts(&self, sum: &Sum) -> Option<i64> {
        match sum {
            Sum::Of(operation, sides) => {
                Number::small(self.small_value(&sides[0])?, *operation, self.small_value(&sides[1])?)
            }
            Sum::Floor(inner) | Sum::Ceiling(inner) => self.small_value(inner),
            Sum::Number(_) | Sum::Letter(_) => None,
        }
    }

    fn general_value(&mut self, sum: &Sum) -> Result<Number, NoValue> {
        match sum {
            Sum::Number(number) => Ok(Number::Small(*number)),
            Sum::Letter(letter) => {
                let number = self.get(*letter).clone();
                // A choice can be a long number, and then even a test with no arithmetic in it is slow.
                if matches!(number, Number::Other(_)) {
                    self.count_work_on(number.bits());
                }
                Ok(number)
            }
            Sum::Floor(inner) => Ok(self.general_value(inner)?.floor()),
            Sum::Ceiling(inner) => Ok(self.general_value(inner)?.ceiling()),
            Sum::Of(operation, sides) => {
                let left = self.general_value(&sides[0])?;
                let right = self.general_value(&sides[1])?;
                if let (&Number::Small(left), &Number::Small(right)) = (&left, &right)
                    && let Some(small) = Number::small(left, *operation, right)
                {
                    return Ok(Number::Small(small));
                }
                let result = left.general(*operation, &right);
                self.count_work_on(left.bits().max(right.bits()).max(result.as_ref().map_or(0, Number::bits)));
                result
            }
        }
    }

    fn count_work_on(&mut self, bits: usize) {
        let words = bits as u64 / BITS_IN_A_WORD;
        self.extra_steps += STEPS_FOR_A_FRACTION + STEPS_FOR_A_WORD * words + words * words / SQUARED_WORDS_IN_A_STEP;
    }

    /// `and` and `or` go from the left, and stop as soon as the answer is known.
    pub(super) fn holds(&mut self, condition: &Condition) -> Result<bool, NoValue> {
        match condition {
            Condition::All(parts) => self.all_hold(parts),
            Condition::Any(parts) => {
                for part in parts {
                    if self.holds(part)? {
                        return Ok(true);
                    }
                }
                Ok(false)
            }
            Condition::Not(inner) => Ok(!self.holds(inner)?),
            Condition::Compare(left, comparison, right) => {
                Ok(satisfies(self.value(left)?.compare(&self.value(right)?), *comparison))
            }
            Condition::Divides(divisor, number) => Ok(self.value(divisor)?.divides(&self.value(number)?)),
            Condition::Is(sum, property) => self.value(sum)?.is(*property, &mut self.extra_steps),
            Condition::In(sum, Set::Range(first, last)) => {
                let number = self.value(sum)?;
                let is_between =
                    self.value(first)?.compare(&number).is_le() & number.compare(&self.value(last)?).is_le();
                Ok(is_between && Number::Small(1).divides(&number))
            }
            Condition::In(sum, set) => {
                let number = self.value(sum)?;
                Ok(self.members(set)?.contains(&number))
            }
        }
    }

    pub(super) fn all_hold<'a>(&mut self, parts: impl IntoIterator<Item = &'a Condition>) -> Result<bool, NoValue> {
        for part in parts {
            if !self.holds(part)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The members of a list or of a number's digits. An item of a list that divides by zero is left out.
    pub(super) fn members(&mut self, set: &Set) -> Result<Vec<Number>, NoValue> {
        match set {
            Set::List(items) => {
                items.iter().map(|item| self.value(item)).filter(|value| *value != Err(NoValue::Undefined)).collect()
            }
            Set::Digits(sum) => {
                let number = self.value(sum)?;
                self.count_work_on(number.bits());
                let whole = number.whole().filter(|whole| *whole >= IBig::ZERO).ok_or(NoValue::Undefined)?;
                let written = whole.to_string();
                Ok((0..=9)
                    .filter(|&digit| written.contains(char::from(b'0' + digit)))
                    .map(i64::from)
                    .map(Number::Small)
                    .collect())
            }
            Set::Range(..) => unreachable!("a range is never listed"),
        }
    }
}

fn satisfies(order: Ordering, comparison: Comparison) -> bool {
    match comparison {
        Comparison::Equal => order.is_eq(),
        Comparison::Unequal => order.is_ne(),
        Comparison::Less => order.is_lt(),
        Comparison::AtMost => order.is_le(),
        Comparison::Greater => order.is_gt(),
        Comparison::AtLeast => order.is_ge(),
    }
}
