//! An octal code. Its k-th digit says what taking k neighbours may leave: 1 for nothing, 2 for one row, 4 for two.

use std::{fmt, str::FromStr};

use crate::text::{Refusal, joined, refuse};

const MOST_DIGITS: usize = 16;

/// The digit before the point comes first, and there is no 0 at the end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Code(Vec<u8>);

impl Code {
    pub(crate) fn most_taken(&self) -> usize {
        self.0.len() - 1
    }

    /// Whether taking `count` may leave this many rows, from 0 to 2.
    pub(crate) fn allows(&self, count: usize, rows_left: usize) -> bool {
        self.0.get(count).is_some_and(|digit| digit >> rows_left & 1 == 1)
    }

    /// The counts that may leave this many rows, ascending.
    pub(crate) fn leaving(&self, rows_left: usize) -> impl Iterator<Item = usize> {
        (0..self.0.len()).filter(move |&count| self.allows(count, rows_left))
    }
}

impl FromStr for Code {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let (whole, digits) = text.trim().split_once('.').unwrap_or(("?", ""));
        if !["", "0", "4"].contains(&whole) || !digits.chars().all(|digit| digit.is_digit(8)) || text.trim() == "." {
            refuse!("write an octal code, with digits from 0 to 7, like 0.77");
        } else if digits.len() > MOST_DIGITS {
            refuse!("the limit for a code is {MOST_DIGITS} digits after the point");
        }
        let digits = digits.trim_end_matches('0').bytes().map(|digit| digit - b'0');
        Ok(Self([if whole == "4" { 4 } else { 0 }].into_iter().chain(digits).collect()))
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}.{}", self.0[0], if self.0.len() > 1 { joined(&self.0[1..], "") } else { "0".into() })
    }
}
