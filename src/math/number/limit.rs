//! Evaluates an expression under a limit on the number of digits.
//!
//! The size of each product and power is estimated before it is computed, so `9^(9^9)` is refused at once.

use dashu_int::{
    IBig, UBig,
    ops::{BitTest, DivRem, EstimatedLog2, UnsignedAbs},
};

use super::{
    NumberError, malformed,
    syntax::{Expression, Operator},
};

/// An intermediate value may be this many bits over the limit, as `10^1000` is in `10^1000-1`.
const SPARE_BITS: f64 = 64.0;

/// The result may have at most `most_digits` digits when it is written in `base`.
pub(super) struct Limit {
    pub(super) base: u32,
    pub(super) most_digits: usize,
}

impl Limit {
    /// Returns the value of `expression`, which must be a whole number within the limit.
    pub(super) fn evaluate(&self, expression: &Expression) -> Result<UBig, NumberError> {
        let value = non_negative(self.evaluate_part(expression)?)?;
        if fits(&value, self.base, self.most_digits) { Ok(value) } else { Err(NumberError::TooLong(self.most_digits)) }
    }

    /// Returns the value of a part of the expression, which may be negative or a little over the limit.
    fn evaluate_part(&self, expression: &Expression) -> Result<IBig, NumberError> {
        match expression {
            Expression::Digits { digits, base } => {
                let significant_digits = digits.trim_start_matches('0').len();
                self.check_bits(digits_to_bits(significant_digits, *base))?;
                IBig::from_str_radix(digits, *base).or_else(|error| malformed(error.to_string()))
            }
            Expression::Operation { left, operator, right } => {
                let left = self.evaluate_part(left)?;
                let right = self.evaluate_part(right)?;
                match operator {
                    Operator::Add => Ok(left + right),
                    Operator::Subtract => Ok(left - right),
                    Operator::Multiply => self.multiply(left, right),
                    Operator::Divide => divide_exactly(left, right),
                    Operator::Power => self.power(non_negative(left)?, non_negative(right)?).map(IBig::from),
                }
            }
        }
    }

    fn multiply(&self, left: IBig, right: IBig) -> Result<IBig, NumberError> {
        let bits = (&left).unsigned_abs().bit_len() + (&right).unsigned_abs().bit_len();
        self.check_bits(bits as f64)?;
        Ok(left * right)
    }

    fn power(&self, factor: UBig, exponent: UBig) -> Result<UBig, NumberError> {
        if exponent.is_zero() {
            return Ok(UBig::ONE);
        }
        // Powers of 0 and 1 stay small, however large the exponent is.
        if factor <= UBig::ONE {
            return Ok(factor);
        }
        let exponent = usize::try_from(exponent).unwrap_or(usize::MAX);
        let (least_bits_per_factor, _) = factor.log2_bounds();
        self.check_bits(f64::from(least_bits_per_factor) * exponent as f64)?;
        Ok(factor.pow(exponent))
    }

    /// Fails if a value of about `bits` bits is too long to be worth computing.
    fn check_bits(&self, bits: f64) -> Result<(), NumberError> {
        let most_bits = digits_to_bits(self.most_digits, self.base) + SPARE_BITS;
        if bits > most_bits { Err(NumberError::TooLong(self.most_digits)) } else { Ok(()) }
    }
}

/// Whether `value` has at most `digits` digits in `base`.
pub(crate) fn fits(value: &UBig, base: u32, digits: usize) -> bool {
    // The length in bits decides, unless it is so close to the limit that the exact power has to be computed.
    let spare_bits = digits_to_bits(digits, base) - value.bit_len() as f64;
    if spare_bits > 1.0 {
        true
    } else if spare_bits <= -2.0 {
        false
    } else {
        *value < UBig::from(base).pow(digits)
    }
}

fn digits_to_bits(digits: usize, base: u32) -> f64 {
    digits as f64 * f64::from(base).log2()
}

fn divide_exactly(dividend: IBig, divisor: IBig) -> Result<IBig, NumberError> {
    if divisor.is_zero() {
        return malformed("nothing can be divided by 0");
    }
    let (quotient, remainder) = dividend.div_rem(divisor);
    if remainder.is_zero() { Ok(quotient) } else { malformed("that division leaves a remainder; use a whole number") }
}

fn non_negative(value: IBig) -> Result<UBig, NumberError> {
    UBig::try_from(value).or_else(|_| malformed("that is below zero; use a whole number, 0 or more"))
}
