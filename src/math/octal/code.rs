//! The code that gives an octal game's rules, such as 0.77.
//!
//! A move takes some neighbouring tokens from a row. The k-th digit after the point says what taking k of them may
//! leave of that row. It is the sum of 1 for nothing, 2 for one row, and 4 for two rows. A 4 before the point allows a
//! row to be split without taking anything.

use std::{fmt, str::FromStr};

use crate::{
    math::number,
    text::{Refusal, joined, refuse},
};

const MOST_DIGITS: usize = 16;
/// Books raise the point, as in `0·137`, and it is copied from them as any of several characters.
const POINTS: [char; 6] = ['.', ',', '·', '•', '∙', '⋅'];

/// The digits, starting with the one before the point. Trailing zeros after the point are dropped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Code(Vec<u8>);

impl Code {
    /// Returns the most tokens that one move can take.
    pub(crate) fn most_taken(&self) -> usize {
        self.0.len() - 1
    }

    /// Whether taking `count` tokens may leave `rows_left` rows, which is 0, 1 or 2.
    pub(crate) fn allows(&self, count: usize, rows_left: usize) -> bool {
        self.0.get(count).is_some_and(|digit| (digit >> rows_left) & 1 == 1)
    }

    /// Lists, in ascending order, the counts whose taking may leave `rows_left` rows.
    pub(super) fn takes_leaving(&self, rows_left: usize) -> Vec<usize> {
        (0..self.0.len()).filter(|&count| self.allows(count, rows_left)).collect()
    }
}

impl FromStr for Code {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let malformed = || Refusal::new("write an octal code, with digits from 0 to 7, like 0.77");
        let text = number::normalise(text);
        let (before_point, after_point) = text.trim().split_once(POINTS).ok_or_else(malformed)?;
        let first_digit = match before_point {
            "4" => 4,
            "0" => 0,
            "" if !after_point.is_empty() => 0,
            _ => return Err(malformed()),
        };
        if !after_point.chars().all(|digit| digit.is_digit(8)) {
            return Err(malformed());
        }
        if after_point.len() > MOST_DIGITS {
            refuse!("the limit for a code is {MOST_DIGITS} digits after the point");
        }
        let mut digits = vec![first_digit];
        digits.extend(after_point.trim_end_matches('0').bytes().map(|digit| digit - b'0'));
        Ok(Self(digits))
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let before_point = self.0[0];
        match &self.0[1..] {
            [] => write!(f, "{before_point}.0"),
            after_point => write!(f, "{before_point}.{}", joined(after_point, "")),
        }
    }
}
