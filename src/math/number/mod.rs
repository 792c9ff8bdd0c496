//! Whole numbers as people type them: `1_000`, `1,000`, `1e18`, `0x10`, `2^64-1`, `(2^10-1)/3`.

mod syntax;

use std::ops::RangeInclusive;

use dashu_int::{
    IBig, UBig,
    ops::{BitTest, DivRem, EstimatedLog2, UnsignedAbs},
};
pub(crate) use syntax::plain;
use syntax::{Expression, Operator};

use crate::text::{Refusal, grouped};

/// Lets `10^1000-1` through, whose first term is a digit longer than the result.
const SPARE_BITS: f64 = 64.0;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum NumberError {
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

/// A decimal number of at most `most_digits` digits.
pub(crate) fn decimal(text: &str, most_digits: usize) -> Result<UBig, NumberError> {
    in_base(text, 10, most_digits)
}

/// A decimal number within `range`.
pub(crate) fn within(text: &str, range: RangeInclusive<u64>) -> Result<u64, Refusal> {
    let value = match decimal(text, 20) {
        Ok(value) => u64::try_from(value).ok(),
        Err(NumberError::TooLong(_)) => None,
        Err(error) => return Err(error.into()),
    };
    value.filter(|value| range.contains(value)).ok_or_else(|| {
        let most = match *range.end() {
            u64::MAX => "2^64-1".into(),
            1_000_000_000_000_000_000 => "10^18".into(),
            most => grouped(most),
        };
        Refusal::new(format!("use a whole number from {} to {most}", range.start()))
    })
}

/// A number written in `base`. An exponent counts factors, and is always decimal.
pub(crate) fn in_base(text: &str, base: u32, most_digits: usize) -> Result<UBig, NumberError> {
    Limit { base, most_digits }.whole(&syntax::parse(text, base)?)
}

/// What is above and below the line of a decimal `P/Q`. A whole number is over 1.
pub(crate) fn fraction(text: &str, most_digits: usize) -> Result<[UBig; 2], NumberError> {
    let limit = Limit { base: 10, most_digits };
    match syntax::parse(text, 10)? {
        Expression::Operation(Operator::Divide, parts) => Ok([limit.whole(&parts[0])?, limit.whole(&parts[1])?]),
        _ if plain(text).contains('/') => {
            malformed("write one fraction, with brackets to show what is above and below the line, like (1+2)/(3*4)")
        }
        whole => Ok([limit.whole(&whole)?, UBig::ONE]),
    }
}

/// Whether `value` has at most `digits` digits. The power is worked out only in a close call.
pub(crate) fn fits(value: &UBig, base: u32, digits: usize) -> bool {
    let spare = digits as f64 * f64::from(base).log2() - value.bit_len() as f64;
    spare > 1.0 || (spare > -2.0 && *value < UBig::from(base).pow(digits))
}

/// `part / whole`, near enough for the height of a bar.
pub(crate) fn ratio(part: &UBig, whole: &UBig) -> f64 {
    let shift = whole.bit_len().saturating_sub(100);
    (part >> shift).to_f64().value() / (whole >> shift).to_f64().value().max(1.0)
}

/// Does sums, and refuses each one that would be too long before starting on it.
struct Limit {
    base: u32,
    most_digits: usize,
}

impl Limit {
    fn allow_bits(&self, bits: f64) -> Result<(), NumberError> {
        let most = self.most_digits as f64 * f64::from(self.base).log2() + SPARE_BITS;
        if bits > most { Err(NumberError::TooLong(self.most_digits)) } else { Ok(()) }
    }

    fn whole(&self, expression: &Expression) -> Result<UBig, NumberError> {
        let value = not_negative(self.value(expression)?)?;
        if fits(&value, self.base, self.most_digits) { Ok(value) } else { Err(NumberError::TooLong(self.most_digits)) }
    }

    fn value(&self, expression: &Expression) -> Result<IBig, NumberError> {
        match expression {
            Expression::Digits { digits, base } => {
                self.allow_bits(digits.trim_start_matches('0').len() as f64 * f64::from(*base).log2())?;
                IBig::from_str_radix(digits, *base).or_else(|error| malformed(error.to_string()))
            }
            Expression::Operation(operator, parts) => {
                self.operate(self.value(&parts[0])?, *operator, self.value(&parts[1])?)
            }
        }
    }

    fn operate(&self, left: IBig, operator: Operator, right: IBig) -> Result<IBig, NumberError> {
        match operator {
            Operator::Add => Ok(left + right),
            Operator::Subtract => Ok(left - right),
            Operator::Multiply => {
                self.allow_bits(((&left).unsigned_abs().bit_len() + (&right).unsigned_abs().bit_len()) as f64)?;
                Ok(left * right)
            }
            Operator::Divide if right.is_zero() => malformed("nothing can be divided by 0"),
            Operator::Divide => match left.div_rem(right) {
                (quotient, remainder) if remainder.is_zero() => Ok(quotient),
                _ => malformed("that division leaves a remainder; use a whole number"),
            },
            Operator::Power => self.power(not_negative(left)?, not_negative(right)?).map(IBig::from),
        }
    }

    fn power(&self, root: UBig, exponent: UBig) -> Result<UBig, NumberError> {
        if root <= UBig::ONE {
            return Ok(if exponent.is_zero() { UBig::ONE } else { root });
        }
        let exponent = usize::try_from(exponent).unwrap_or(usize::MAX);
        self.allow_bits(f64::from(root.log2_bounds().0) * exponent as f64)?;
        Ok(root.pow(exponent))
    }
}

fn not_negative(value: IBig) -> Result<UBig, NumberError> {
    UBig::try_from(value).or_else(|_| malformed("that is below zero; use a whole number, 0 or more"))
}

#[cfg(test)]
mod tests;
