//! Sums of money, written and read.

use std::fmt;

use super::Coin;
use crate::text::{joined, words};

const LARGEST_COIN: i64 = 1_000_000_000;

words! {
    /// What coins are counted in. Every amount is in its smallest unit.
    pub(crate) enum Currency { Pounds = "gbp", Dollars = "usd", Euros = "eur", Points = "points" }
}

impl Currency {
    /// The sign before a whole unit, and the one after a hundredth of it.
    pub(super) fn signs(self) -> Option<[char; 2]> {
        match self {
            Self::Pounds => Some(['£', 'p']),
            Self::Dollars => Some(['$', '¢']),
            Self::Euros => Some(['€', 'c']),
            Self::Points => None,
        }
    }

    /// The coins that are struck, which a random line is made of. A seed's deal depends on their order.
    pub(super) fn minted(self) -> &'static [Coin] {
        match self {
            Self::Pounds | Self::Euros | Self::Points => &[1, 2, 5, 10, 20, 50, 100, 200],
            Self::Dollars => &[1, 5, 10, 25, 50, 100],
        }
    }

    pub(super) fn money(self, amount: impl Into<i64>) -> Money {
        Money { amount: amount.into(), currency: self }
    }

    /// `£1, 50p, 2p`: a line as it can be typed.
    pub(super) fn line(self, coins: &[Coin]) -> String {
        joined(coins.iter().map(|&coin| self.money(coin)), ", ")
    }
}

/// Shown as `82p`, `$2` or `€3.06`, and in points as the number alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Money {
    pub(super) amount: i64,
    currency: Currency,
}

impl fmt::Display for Money {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Some([large, small]) = self.currency.signs() else { return f.pad(&self.amount.to_string()) };
        let (minus, amount) = (if self.amount < 0 { "-" } else { "" }, self.amount.unsigned_abs());
        f.pad(&match (amount / 100, amount % 100) {
            (0, part) => format!("{minus}{part}{small}"),
            (whole, 0) => format!("{minus}{large}{whole}"),
            (whole, part) => format!("{minus}{large}{whole}.{part:02}"),
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unit {
    Pounds,
    Pence,
    None,
}

/// Whether `c` is a separator, a quote or the start of a comment, and so no part of a coin.
pub(super) fn ends_word(c: char) -> bool {
    !c.is_ascii_digit()
        && (matches!(c, ',' | ';' | '#' | '\u{feff}' | '"' | '\'' | '‘' | '’' | '“' | '”') || c.is_whitespace())
}

/// One coin written without spaces, or why it is not one.
pub(super) fn parse_coin(word: &str) -> Result<(Coin, Unit), &'static str> {
    const NOT_A_COIN: &str = "is not a coin; write one like £2, £1.50, 50p or 50";
    let (minus, rest) = signed(word);
    let (minus, digits, unit) = match rest.strip_prefix('£') {
        Some(pounds) if minus => (true, pounds, Unit::Pounds),
        Some(pounds) => (signed(pounds).0, signed(pounds).1, Unit::Pounds),
        None => rest.strip_suffix(['p', 'P']).map_or((minus, rest, Unit::None), |pence| (minus, pence, Unit::Pence)),
    };
    let pence = match (digits.bytes().position(|byte| byte == b'.'), unit) {
        (None, Unit::Pounds) => whole(digits).ok_or(NOT_A_COIN)?.saturating_mul(100),
        (None, _) => whole(digits).ok_or(NOT_A_COIN)?,
        (Some(point), _) => {
            let (pounds, fraction) = (if point == 0 { "0" } else { &digits[..point] }, &digits[point + 1..]);
            let is_plain = fraction.bytes().all(|byte| byte.is_ascii_digit());
            let (pounds, part) = whole(pounds).zip(whole(fraction)).filter(|_| is_plain).ok_or(NOT_A_COIN)?;
            match (unit, fraction.len()) {
                (Unit::None, _) => return Err("could be pounds or pence; write it like £1.50 or 150p"),
                (Unit::Pounds, 1) => pounds.saturating_mul(100).saturating_add(part * 10),
                (Unit::Pounds, 2) => pounds.saturating_mul(100).saturating_add(part),
                _ => return Err("is not a whole number of pence; write it like £1.50 or 150p"),
            }
        }
    };
    if pence > LARGEST_COIN {
        return Err("is past the limit of 10^9 pence for a coin");
    }
    Ok((if minus { -pence } else { pence } as Coin, unit))
}

fn signed(text: &str) -> (bool, &str) {
    match text.strip_prefix(['-', '−']) {
        Some(rest) => (true, rest),
        None => (false, text.strip_prefix('+').unwrap_or(text)),
    }
}

/// Digits, perhaps with underscores or as a power; anything past the limit comes out just past it.
/// A file can hold ten million, which is why this does not go through the parser of big numbers.
fn whole(text: &str) -> Option<i64> {
    let digits = |text: &str| {
        let append = |value: i64, byte: u8| match byte {
            b'0'..=b'9' => Some((value * 10 + i64::from(byte - b'0')).min(LARGEST_COIN + 1)),
            _ => (byte == b'_').then_some(value),
        };
        text.bytes().try_fold(0, append).filter(|_| text.starts_with(|c: char| c.is_ascii_digit()))
    };
    digits(text).or_else(|| {
        let (root, exponent) = text.split_once('^')?;
        Some(digits(root)?.saturating_pow(digits(exponent)? as u32).min(LARGEST_COIN + 1))
    })
}
