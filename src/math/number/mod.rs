//! Whole numbers as people type them: `1_000`, `1,000`, `10^25`, `2^64-1`, `3*2^10`.

use std::ops::RangeInclusive;

use dashu_int::{
    UBig,
    ops::{BitTest, EstimatedLog2},
};

use crate::text::{Refusal, grouped, quoted};

/// Each power can take tens of milliseconds, and a refusal must come within a second.
const MOST_OPERATORS: usize = 8;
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
    let text = text.trim();
    let text = text.strip_prefix('+').unwrap_or(text);
    if text.starts_with(['-', '−']) {
        return malformed("use a whole number, 0 or more");
    }
    if text.matches(['+', '-', '−', '*', '^']).nth(MOST_OPERATORS).is_some() {
        return malformed(format!("use at most {MOST_OPERATORS} of + - * ^"));
    }
    let reader = Reader { base, most_digits };
    let (mut added, mut subtracted) = (UBig::ZERO, UBig::ZERO);
    for run in text.split('+') {
        for (place, term) in run.split(['-', '−']).enumerate() {
            *if place == 0 { &mut added } else { &mut subtracted } += reader.product(term)?;
        }
    }
    if subtracted > added {
        return malformed("that is below zero; use a whole number, 0 or more");
    }
    let value = added - subtracted;
    if fits(&value, base, most_digits) { Ok(value) } else { Err(NumberError::TooLong(most_digits)) }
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

struct Reader {
    base: u32,
    most_digits: usize,
}

impl Reader {
    fn allow_bits(&self, bits: f64) -> Result<(), NumberError> {
        let most = self.most_digits as f64 * f64::from(self.base).log2() + SPARE_BITS;
        if bits > most { Err(NumberError::TooLong(self.most_digits)) } else { Ok(()) }
    }

    fn product(&self, text: &str) -> Result<UBig, NumberError> {
        text.split('*').try_fold(UBig::ONE, |product, factor| {
            let factor = self.power(factor)?;
            self.allow_bits((product.bit_len() + factor.bit_len()) as f64)?;
            Ok(product * factor)
        })
    }

    fn power(&self, text: &str) -> Result<UBig, NumberError> {
        let Some((root, exponent)) = text.split_once('^') else { return self.literal(text, self.base) };
        let (root, exponent) = (self.literal(root, self.base)?, self.literal(exponent, 10)?);
        if root <= UBig::ONE {
            return Ok(if exponent.is_zero() { UBig::ONE } else { root });
        }
        let exponent = usize::try_from(exponent).unwrap_or(usize::MAX);
        self.allow_bits(f64::from(root.log2_bounds().0) * exponent as f64)?;
        Ok(root.pow(exponent))
    }

    fn literal(&self, text: &str, base: u32) -> Result<UBig, NumberError> {
        let text = text.trim();
        let is_comma = |c: char| c == ',' || (c.is_whitespace() && !c.is_control());
        let digits: String = text.chars().filter(|&c| c != '_' && !is_comma(c)).collect();
        if let Some(stray) = digits.chars().find(|c| !c.is_digit(base)) {
            let stray = quoted(&stray.to_string());
            return match base {
                10 => malformed(format!("{stray} is not a digit; write a whole number like 1000, 1_000 or 10^3")),
                _ => malformed(format!("{stray} is not a digit in base {base}")),
            };
        }
        if digits.is_empty() {
            return malformed("a number is missing; write one like 1000, 1_000 or 10^3");
        }
        let mut groups = text.split(is_comma);
        let first = groups.next().unwrap_or_default();
        if first != text && !((1..=3).contains(&first.len()) && groups.all(|group| group.len() == 3)) {
            return malformed("commas and spaces go between groups of three digits, like 1,000,000");
        }
        if digits.trim_start_matches('0').len() > self.most_digits + 1 {
            return Err(NumberError::TooLong(self.most_digits));
        }
        UBig::from_str_radix(&digits, base).or_else(|error| malformed(error.to_string()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ways_of_typing_a_million() {
        for text in [
            "1000000",
            "1_000_000",
            "1,000,000",
            " 10^6 ",
            "1\u{a0}000\u{a0}000",
            "2^20 - 48576",
            "5*2*10^5",
            "+1000000",
        ] {
            assert_eq!(decimal(text, 9), Ok(UBig::from(1_000_000u32)), "{text}");
        }
        assert_eq!(within("2^64-1", 0..=u64::MAX), Ok(u64::MAX));
        assert_eq!(in_base("10^3+F", 16, 9), Ok(UBig::from(4111u32)));
    }

    #[test]
    fn what_is_not_a_number_is_refused() {
        for text in ["", "-1", "1.5", "1,00", "12 34", "1\n000", "1e6", "2-3", "2^", "2^3^4", "_", "1,,000", "٣"] {
            assert!(matches!(decimal(text, 9), Err(NumberError::Malformed(_))), "{text}");
        }
    }

    #[test]
    fn the_limit_is_exact_and_is_met_before_the_work() {
        assert!(decimal("10^1000-1", 1000).is_ok());
        for text in ["10^1000", "9^9999999999999999999999", "10^900*10^900", &"1".repeat(1001)] {
            assert_eq!(decimal(text, 1000), Err(NumberError::TooLong(1000)));
        }
        assert_eq!(decimal("1^9999999999999999999999", 30), Ok(UBig::ONE));
    }
}
