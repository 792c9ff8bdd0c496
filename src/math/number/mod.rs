//! Reads whole numbers as people type them: `1_000`, `1,000`, `1e18`, `0x10`, `2^64-1`, `(2^10-1)/3`.
//!
//! The text is first parsed into an expression (`syntax`), which is then evaluated under a limit on its size (`limit`).

mod limit;
mod syntax;

use std::ops::RangeInclusive;

use dashu_int::{UBig, ops::BitTest};
pub(crate) use limit::fits;
pub(crate) use syntax::normalise;

use self::{
    limit::Limit,
    syntax::{Expression, Operator},
};
use crate::text::{Refusal, grouped};

/// The number of decimal digits in `u64::MAX`.
const U64_DIGITS: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum NumberError {
    /// The number would have more than this many digits.
    #[error("the limit is {} digits", grouped(.0))]
    TooLong(usize),
    #[error("{0}")]
    Malformed(String),
}

impl From<NumberError> for Refusal {
    fn from(error: NumberError) -> Self {
        Self::new(error.to_string())
    }
}

fn malformed<T>(reason: impl Into<String>) -> Result<T, NumberError> {
    Err(NumberError::Malformed(reason.into()))
}

/// Reads a decimal number of at most `most_digits` digits.
pub(crate) fn decimal(text: &str, most_digits: usize) -> Result<UBig, NumberError> {
    in_base(text, 10, most_digits)
}

/// Reads a decimal number that must lie within `range`.
pub(crate) fn within(text: &str, range: RangeInclusive<u64>) -> Result<u64, Refusal> {
    match decimal(text, U64_DIGITS) {
        Ok(value) => match u64::try_from(value) {
            Ok(value) if range.contains(&value) => Ok(value),
            _ => Err(out_of_range(&range)),
        },
        Err(NumberError::TooLong(_)) => Err(out_of_range(&range)),
        Err(error) => Err(error.into()),
    }
}

fn out_of_range(range: &RangeInclusive<u64>) -> Refusal {
    let most = match *range.end() {
        u64::MAX => "2^64-1".into(),
        1_000_000_000_000_000_000 => "10^18".into(),
        most => grouped(most),
    };
    Refusal::new(format!("use a whole number from {} to {most}", range.start()))
}

/// Reads a number written in `base`. An exponent is a count of factors, and is always written in decimal.
pub(crate) fn in_base(text: &str, base: u32, most_digits: usize) -> Result<UBig, NumberError> {
    let expression = syntax::parse(text, base)?;
    Limit { base, most_digits }.evaluate(&expression)
}

/// Reads a decimal fraction `P/Q` as its numerator and denominator. A whole number has the denominator 1.
pub(crate) fn fraction(text: &str, most_digits: usize) -> Result<[UBig; 2], NumberError> {
    let limit = Limit { base: 10, most_digits };
    let expression = syntax::parse(text, 10)?;
    if let Expression::Operation { left, operator: Operator::Divide, right } = &expression {
        Ok([limit.evaluate(left)?, limit.evaluate(right)?])
    } else if normalise(text).contains('/') {
        malformed("write one fraction, with brackets to show what is above and below the line, like (1+2)/(3*4)")
    } else {
        Ok([limit.evaluate(&expression)?, UBig::ONE])
    }
}

/// Returns `part / whole`, precisely enough for the height of a bar.
pub(crate) fn ratio(part: &UBig, whole: &UBig) -> f64 {
    // Both numbers may be far too large for a float, so they are scaled down alike.
    const BITS_KEPT: usize = 100;
    let shift = whole.bit_len().saturating_sub(BITS_KEPT);
    let part = (part >> shift).to_f64().value();
    let whole = (whole >> shift).to_f64().value();
    part / whole.max(1.0)
}

#[cfg(test)]
mod tests;
