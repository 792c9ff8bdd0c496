//! A base, and a number held as its digits in that base.

use std::{cmp::Ordering, fmt, str::FromStr};

use dashu_int::UBig;

use super::MOST_DIGITS;
use crate::{math::number, text::Refusal};

const MAX_BASE: u32 = 36;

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
        let value = number::in_base(text, self.0.into(), MOST_DIGITS)?;
        Ok(self.write(&value))
    }

    /// Returns the digits of `value` in this base.
    pub(crate) fn write(self, value: &UBig) -> Numeral {
        let text = value.in_radix(self.0).to_string();
        let digits = text.chars().filter_map(|symbol| symbol.to_digit(MAX_BASE));
        Numeral(digits.map(|digit| digit as u8).collect())
    }

    /// Returns the number that the digits stand for in this base.
    pub(crate) fn value(self, numeral: &Numeral) -> UBig {
        numeral.0.iter().fold(UBig::ZERO, |value, &digit| value * self.0 + digit)
    }

    /// Returns the least and greatest numbers of three digits: 100 and 999 in base ten.
    pub(crate) fn three_digits(self) -> (Numeral, Numeral) {
        (Numeral(vec![1, 0, 0]), Numeral(vec![self.0 - 1; 3]))
    }
}

impl FromStr for Base {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let base = number::within(text, 2..=MAX_BASE.into())?;
        Ok(Self(base as u8))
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
    /// Returns the digits, the most significant first.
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
        // Writing a chunk at a time is quicker than writing each character, and needs no allocation.
        const CHUNK: usize = 64;
        for digits in self.0.chunks(CHUNK) {
            let mut buffer = [0; CHUNK];
            for (byte, &digit) in buffer.iter_mut().zip(digits) {
                *byte = digit_symbol(digit) as u8;
            }
            let text = str::from_utf8(&buffer[..digits.len()]).map_err(|_| fmt::Error)?;
            f.write_str(text)?;
        }
        Ok(())
    }
}

impl Ord for Numeral {
    fn cmp(&self, other: &Self) -> Ordering {
        // There are no leading zeros, so the longer number is the greater.
        self.len().cmp(&other.len()).then_with(|| self.0.cmp(&other.0))
    }
}

impl PartialOrd for Numeral {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
