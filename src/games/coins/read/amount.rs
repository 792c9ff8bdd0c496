//! Parses the number in a coin, such as `50`, `1.50`, `10^3` or `1e2`, into the smallest unit of its currency.
//!
//! A file can hold ten million coins, so this uses machine integers, and not the parser of big numbers in `math`.

use super::unit::Scale;
use crate::games::coins::money::Currency;

const LARGEST_COIN: i64 = 1_000_000_000;
/// Any larger number is cut down to this while it is being read, so that it cannot overflow.
const OVER_THE_LIMIT: i64 = LARGEST_COIN + 1;
/// The decimal places of a pound, a dollar or a euro.
const DECIMAL_PLACES: i64 = 2;

/// Why a word cannot be read as a coin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum CoinError {
    NotACoin,
    /// `1.50` with no symbol was probably not meant as pence.
    WholeOrHundredths,
    /// The point in `1.000` may be a thousands separator.
    DecimalsOrThousands,
    /// `£1.505` is not a whole number of pence.
    Fraction,
    TooLarge,
}

impl CoinError {
    /// Returns the rest of a sentence whose subject is the word, with examples in `currency`.
    pub(super) fn reason(self, currency: Currency) -> String {
        let [whole, small] = currency.names();
        let usual_forms = match currency.signs() {
            Some([prefix, suffix]) => format!("{prefix}2, {prefix}1.50, 50{suffix} or 50"),
            None => "50 or -5".into(),
        };
        let exact_forms = match currency.signs() {
            Some([prefix, suffix]) => format!("{prefix}1.50 or 150{suffix}"),
            None => "150".into(),
        };
        match self {
            Self::NotACoin => format!("is not a coin; write one like {usual_forms}"),
            Self::WholeOrHundredths => format!("could be {whole} or {small}; write it like {exact_forms}"),
            Self::DecimalsOrThousands => format!("could have decimals or thousands; write it like {exact_forms}"),
            Self::Fraction => format!("is not a whole number of {small}; write it like {exact_forms}"),
            Self::TooLarge => format!("is past the limit of 10^9 {small} for a coin"),
        }
    }
}

/// Parses a number that has no sign or symbol, and counts units of `scale`.
pub(super) fn parse(number: &str, scale: Scale) -> Result<i64, CoinError> {
    let amount = match parse_integer(number) {
        Some(integer) if scale == Scale::Whole => integer * 100,
        Some(integer) => integer,
        None => parse_decimal(number, scale)?,
    };
    if amount > LARGEST_COIN { Err(CoinError::TooLarge) } else { Ok(amount) }
}

/// Removes a leading plus or minus sign. Returns whether it was a minus, and the rest of the text.
pub(super) fn strip_sign(text: &str) -> (bool, &str) {
    match text.strip_prefix(['-', '−']) {
        Some(rest) => (true, rest),
        None => (false, text.strip_prefix('+').unwrap_or(text)),
    }
}

/// Parses digits, which may have underscores after the first.
fn parse_digits(text: &str) -> Option<i64> {
    if !text.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let mut value = 0;
    for byte in text.bytes() {
        match byte {
            b'0'..=b'9' => value = (value * 10 + i64::from(byte - b'0')).min(OVER_THE_LIMIT),
            b'_' => {}
            _ => return None,
        }
    }
    Some(value)
}

/// Parses digits, or a power such as `10^3`.
fn parse_integer(text: &str) -> Option<i64> {
    if let Some(value) = parse_digits(text) {
        return Some(value);
    }
    let (base, exponent) = text.split_once('^')?;
    let base = parse_digits(base)?;
    let exponent = parse_digits(exponent)?;
    Some(base.saturating_pow(exponent as u32).min(OVER_THE_LIMIT))
}

/// Parses a number with a point or an exponent, which must come to a whole number of the smallest unit.
fn parse_decimal(text: &str, scale: Scale) -> Result<i64, CoinError> {
    let (mantissa, exponent) = match text.split_once(['e', 'E']) {
        Some((mantissa, exponent)) => (mantissa, Some(parse_exponent(exponent)?)),
        None => (text, None),
    };
    let (integer, fraction) = match mantissa.split_once('.') {
        Some(("", fraction)) => ("0", fraction),
        Some(parts) => parts,
        None => (mantissa, "0"),
    };
    let integer = parse_digits(integer).ok_or(CoinError::NotACoin)?;
    if fraction.is_empty() || !fraction.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(CoinError::NotACoin);
    }
    let significant_fraction = fraction.trim_end_matches('0');
    if exponent.is_none() {
        if fraction.len() == 3 && fraction.ends_with('0') {
            return Err(CoinError::DecimalsOrThousands);
        }
        // Programs write 5 as 5.0, but both 5.00 and 5.5 look like pounds.
        if scale == Scale::Hundredths && (fraction.len() == 2 || !significant_fraction.is_empty()) {
            return Err(CoinError::WholeOrHundredths);
        }
    }

    // The amount is the digits without their point, times a power of ten.
    let mut digits = integer;
    for digit in significant_fraction.bytes() {
        digits = digits.saturating_mul(10).saturating_add(i64::from(digit - b'0'));
    }
    let unit_places = if scale == Scale::Whole { DECIMAL_PLACES } else { 0 };
    let shift = exponent.unwrap_or(0) + unit_places - significant_fraction.len() as i64;
    let power_of_ten = 10_i64.saturating_pow(shift.unsigned_abs() as u32);
    if shift >= 0 {
        Ok(digits.saturating_mul(power_of_ten))
    } else if significant_fraction.is_empty() && digits % power_of_ten == 0 {
        Ok(digits / power_of_ten)
    } else {
        Err(CoinError::Fraction)
    }
}

fn parse_exponent(text: &str) -> Result<i64, CoinError> {
    let (is_negative, digits) = strip_sign(text);
    let size = parse_digits(digits).ok_or(CoinError::NotACoin)?;
    Ok(if is_negative { -size } else { size })
}
