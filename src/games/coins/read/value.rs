//! One coin, as it is written.

use super::{Coin, Currency};

const LARGEST_COIN: i64 = 1_000_000_000;
/// The decimal places of a pound, a dollar or a euro.
const PLACES: i64 = 2;

/// What a value says of its currency.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sign {
    None,
    Of(Currency),
    /// `c`, which is written for the dollar's cents as well as the euro's.
    Cents,
}

/// What a number counts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Scale {
    Whole,
    Hundredths,
    Points,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Flaw {
    NotACoin,
    WholeOrHundredths,
    Grouped,
    Fraction,
    TooLarge,
}

impl Flaw {
    pub(super) fn reason(self, currency: Currency) -> String {
        let [whole, small] = currency.names();
        let (usual, exact) = match currency.signs() {
            Some([large, small]) => {
                (format!("{large}2, {large}1.50, 50{small} or 50"), format!("{large}1.50 or 150{small}"))
            }
            None => ("50 or -5".into(), "150".into()),
        };
        match self {
            Self::NotACoin => format!("is not a coin; write one like {usual}"),
            Self::WholeOrHundredths => format!("could be {whole} or {small}; write it like {exact}"),
            Self::Grouped => format!("could have decimals or thousands; write it like {exact}"),
            Self::Fraction => format!("is not a whole number of {small}; write it like {exact}"),
            Self::TooLarge => format!("is past the limit of 10^9 {small} for a coin"),
        }
    }
}

pub(super) fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '‘' | '’' | '“' | '”')
}

/// Whether `c` is a separator, a quote or the start of a comment.
pub(super) fn separates(c: char) -> bool {
    !c.is_ascii_digit() && (matches!(c, ',' | ';' | '#' | '\u{feff}') || is_quote(c) || c.is_whitespace())
}

/// Whether `text` was surely meant to begin with a coin.
pub(super) fn starts_as_coin(text: &str) -> bool {
    text.trim_start_matches(|c| "£$€-−+. [({".contains(c) || is_quote(c)).starts_with(char::is_numeric)
}

/// The sign that `c` is, and what it counts.
pub(super) fn sign_of(c: char) -> Option<(Sign, Scale)> {
    Some(match c {
        '£' => (Sign::Of(Currency::Pounds), Scale::Whole),
        '$' => (Sign::Of(Currency::Dollars), Scale::Whole),
        '€' => (Sign::Of(Currency::Euros), Scale::Whole),
        'p' | 'P' => (Sign::Of(Currency::Pounds), Scale::Hundredths),
        '¢' => (Sign::Of(Currency::Dollars), Scale::Hundredths),
        'c' | 'C' => (Sign::Cents, Scale::Hundredths),
        _ => return None,
    })
}

/// The sign of a word that is being read, for a message about it.
pub(super) fn sign_in(word: &str) -> Sign {
    split(word).2.map_or(Sign::None, |(sign, _)| sign)
}

/// Whether it is negative, its number, and its sign.
fn split(word: &str) -> (bool, &str, Option<(Sign, Scale)>) {
    let (minus, rest) = signed(word);
    let (mut after_first, mut before_last) = (rest.chars(), rest.chars());
    if let Some(sign @ (_, Scale::Whole)) = after_first.next().and_then(sign_of) {
        let (minus, number) = if minus { (true, after_first.as_str()) } else { signed(after_first.as_str()) };
        return (minus, number, Some(sign));
    }
    match before_last.next_back().and_then(sign_of) {
        Some(sign) => (minus, before_last.as_str(), Some(sign)),
        None => (minus, rest, None),
    }
}

/// One coin written without spaces. `bare` is what a number counts if it has no sign.
pub(super) fn parse(word: &str, bare: Scale) -> Result<(Coin, Sign), Flaw> {
    let (minus, number, sign) = split(word);
    let (sign, scale) = sign.unwrap_or((Sign::None, bare));
    let amount = match whole(number) {
        Some(number) if scale == Scale::Whole => number * 100,
        Some(number) => number,
        None => decimal(number, scale)?,
    };
    if amount > LARGEST_COIN {
        return Err(Flaw::TooLarge);
    }
    Ok((if minus { -amount } else { amount } as Coin, sign))
}

/// A table's cell holds one value, so a comma or a space in it is a part of that value.
pub(super) fn parse_cell(cell: &str, bare: Scale) -> Result<(Coin, Sign), Flaw> {
    if !cell.contains(|c: char| c == ',' || c.is_whitespace()) {
        return parse(cell, bare);
    }
    let start = cell.find(|c: char| c.is_ascii_digit()).ok_or(Flaw::NotACoin)?;
    let end = cell.rfind(|c: char| c.is_ascii_digit()).ok_or(Flaw::NotACoin)? + 1;
    let number = &cell[start..end];
    let (integer, fraction) = match number.rfind([',', '.']) {
        // The last mark is a decimal one, unless it has been used for thousands already.
        Some(mark) if !number[..mark].contains(&number[mark..=mark]) => (&number[..mark], Some(&number[mark + 1..])),
        _ => (number, None),
    };
    let groups: Vec<&str> = integer.split(|c: char| matches!(c, ',' | '.') || c.is_whitespace()).collect();
    if groups.len() > 1 && (groups[0].len() > 3 || groups[1..].iter().any(|group| group.len() != 3)) {
        return Err(Flaw::NotACoin);
    }
    let fraction = fraction.map(|digits| format!(".{digits}")).unwrap_or_default();
    let word = [&cell[..start], &groups.concat(), &fraction, &cell[end..]].concat();
    parse(&word.replace(char::is_whitespace, ""), bare)
}

/// Whether a cell is meant as a coin, even as one that must be refused.
pub(super) fn is_value(cell: &str) -> bool {
    parse_cell(cell, Scale::Whole) != Err(Flaw::NotACoin)
}

fn signed(text: &str) -> (bool, &str) {
    match text.strip_prefix(['-', '−']) {
        Some(rest) => (true, rest),
        None => (false, text.strip_prefix('+').unwrap_or(text)),
    }
}

/// Digits, perhaps with underscores; anything past the limit comes out just past it.
/// A file can hold ten million, which is why this does not go through the parser of big numbers.
fn digits(text: &str) -> Option<i64> {
    let append = |value: i64, byte: u8| match byte {
        b'0'..=b'9' => Some((value * 10 + i64::from(byte - b'0')).min(LARGEST_COIN + 1)),
        _ => (byte == b'_').then_some(value),
    };
    text.bytes().try_fold(0, append).filter(|_| text.starts_with(|c: char| c.is_ascii_digit()))
}

/// Digits, or a power.
fn whole(text: &str) -> Option<i64> {
    digits(text).or_else(|| {
        let (root, exponent) = text.split_once('^')?;
        Some(digits(root)?.saturating_pow(digits(exponent)? as u32).min(LARGEST_COIN + 1))
    })
}

/// A number with a point or an exponent, which must come to a whole number of the smallest unit.
fn decimal(text: &str, scale: Scale) -> Result<i64, Flaw> {
    let (mantissa, exponent) = match text.split_once(['e', 'E']).map(|(mantissa, rest)| (mantissa, signed(rest))) {
        Some((mantissa, (minus, size))) => {
            (mantissa, Some(digits(size).ok_or(Flaw::NotACoin)? * if minus { -1 } else { 1 }))
        }
        None => (text, None),
    };
    let (integer, fraction) = match mantissa.split_once('.') {
        Some(("", fraction)) => ("0", fraction),
        parts => parts.unwrap_or((mantissa, "0")),
    };
    let integer = digits(integer).ok_or(Flaw::NotACoin)?;
    if fraction.is_empty() || !fraction.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(Flaw::NotACoin);
    }
    let significant = fraction.trim_end_matches('0');
    match (exponent, scale, fraction.len()) {
        (None, _, 3) if significant.len() < 3 => return Err(Flaw::Grouped),
        (None, Scale::Hundredths, places) if places == 2 || !significant.is_empty() => {
            return Err(Flaw::WholeOrHundredths);
        }
        _ => {}
    }
    let shift = exponent.unwrap_or(0) + if scale == Scale::Whole { PLACES } else { 0 } - significant.len() as i64;
    let append = |value: i64, digit: u8| value.saturating_mul(10).saturating_add((digit - b'0').into());
    let (number, power) =
        (significant.bytes().fold(integer, append), 10_i64.saturating_pow(shift.unsigned_abs() as u32));
    match shift {
        0.. => Ok(number.saturating_mul(power)),
        _ if significant.is_empty() && number % power == 0 => Ok(number / power),
        _ => Err(Flaw::Fraction),
    }
}
