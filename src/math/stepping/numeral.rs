//! Bases, and numbers as their digits in one.

use std::{cmp::Ordering, fmt, str::FromStr};

use dashu_int::UBig;

use super::MOST_DIGITS;
use crate::{math::number, text::Refusal};

/// A base from 2 to 36.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Base(pub(super) u8);

impl Base {
    /// Base ten.
    pub const DECIMAL: Self = Self(10);

    pub(crate) fn get(self) -> u8 {
        self.0
    }

    /// Reads a number of up to 1,000 digits in this base, such as `1_000` or `10^40`.
    ///
    /// # Errors
    /// If it is not a number in this base, or is too long.
    pub fn parse(self, text: &str) -> Result<Numeral, Refusal> {
        Ok(self.write(&number::in_base(text, self.0.into(), MOST_DIGITS)?))
    }

    pub(crate) fn write(self, value: &UBig) -> Numeral {
        Numeral(
            value
                .in_radix(self.0)
                .to_string()
                .chars()
                .filter_map(|c| c.to_digit(36))
                .map(|digit| digit as u8)
                .collect(),
        )
    }

    pub(crate) fn value(self, numeral: &Numeral) -> UBig {
        numeral.0.iter().fold(UBig::ZERO, |value, &digit| value * self.0 + digit)
    }

    /// The least and greatest numbers of three digits: 100 and 999 in base ten.
    pub(crate) fn three_digits(self) -> (Numeral, Numeral) {
        (Numeral(vec![1, 0, 0]), Numeral(vec![self.0 - 1; 3]))
    }
}

impl FromStr for Base {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        number::within(text, 2..=36).map(|base| Self(base as u8))
    }
}

impl fmt::Display for Base {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A number as its digits, with no leading zeros. It is written with `a` to `z` for ten to thirty-five.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Numeral(pub(super) Vec<u8>);

impl Numeral {
    pub(crate) fn digits(&self) -> &[u8] {
        &self.0
    }

    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }
}

pub(crate) fn digit_symbol(digit: u8) -> char {
    char::from(if digit < 10 { b'0' + digit } else { b'a' + digit - 10 })
}

impl fmt::Display for Numeral {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.chunks(64).try_for_each(|digits| {
            let mut text = [0; 64];
            text.iter_mut().zip(digits).for_each(|(byte, &digit)| *byte = digit_symbol(digit) as u8);
            f.write_str(str::from_utf8(&text[..digits.len()]).map_err(|_| fmt::Error)?)
        })
    }
}

impl Ord for Numeral {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.len(), &self.0).cmp(&(other.len(), &other.0))
    }
}

impl PartialOrd for Numeral {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
