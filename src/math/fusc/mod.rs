//! Stern's diatomic sequence: fusc(0) = 0, fusc(1) = 1, fusc(2n) = fusc(n), fusc(2n+1) = fusc(n) + fusc(n+1).

mod batches;
mod matrix;
pub(crate) mod record;
mod term;

pub(crate) use batches::{Batch, Batches};
use dashu_int::{UBig, ops::DivRem};
pub(crate) use term::{Block, Term};

use super::number::{
    NumberError, {self},
};
use crate::text::{Refusal, grouped, refuse};

pub(crate) const MOST_INDEX_DIGITS: usize = 1_000_000;
const MOST_FRACTION_DIGITS: usize = 10_000;

/// The term at `index`.
///
/// ```
/// use arcade::math::{UBig, fusc};
/// assert_eq!(fusc::at(&UBig::from(11u8)), UBig::from(5u8));
/// ```
pub fn at(index: &UBig) -> UBig {
    matrix::term(index)
}

/// Every term from `from` on.
pub fn terms(from: UBig) -> impl Iterator<Item = UBig> {
    Term::at(from).onwards().map(|term| term.value)
}

/// The index of each term that is greater than all before it, from 1 on.
pub fn records() -> impl Iterator<Item = UBig> {
    record::onwards_from(&UBig::ONE)
}

/// The n for which fusc(n) / fusc(n+1) equals `numerator / denominator`.
///
/// # Errors
/// If the denominator is zero, or the index would have more than a million digits.
pub fn index_of(numerator: &UBig, denominator: &UBig) -> Result<UBig, Refusal> {
    if denominator.is_zero() {
        refuse!("a fraction cannot have 0 below the line");
    }
    if numerator.is_zero() {
        return Ok(UBig::ZERO);
    }
    let too_long =
        || Refusal::new(format!("its index is too long to write: the limit is {} digits", grouped(MOST_INDEX_DIGITS)));
    // Euclid's algorithm climbs the tree to its root; each quotient is a run of like bits, lowest first.
    let (mut larger, mut smaller) = (numerator.clone(), denominator.clone());
    let (mut index, mut bits, mut ones) = (UBig::ZERO, 0_usize, true);
    while !smaller.is_zero() {
        let (quotient, remainder) = larger.div_rem(&smaller);
        let end = usize::try_from(quotient + bits)
            .ok()
            .filter(|&end| end <= MOST_INDEX_DIGITS * 10 / 3)
            .ok_or_else(too_long)?;
        if ones {
            (bits..end).rev().for_each(|bit| index.set_bit(bit));
        }
        (larger, smaller, bits, ones) = (smaller, remainder, end, !ones);
    }
    index.set_bit(bits - 1);
    if number::fits(&index, 10, MOST_INDEX_DIGITS) { Ok(index) } else { Err(too_long()) }
}

pub(crate) fn parse_index(text: &str) -> Result<UBig, NumberError> {
    number::decimal(text, MOST_INDEX_DIGITS)
}

/// The index of a fraction typed as `P/Q`, or as a whole number.
pub(crate) fn parse_fraction(text: &str) -> Result<UBig, Refusal> {
    let [numerator, denominator] = number::fraction(text, MOST_FRACTION_DIGITS)?;
    index_of(&numerator, &denominator)
}

/// The ways to write `total` as a sum of powers of two, each used at most twice: there are fusc(total + 1).
pub(crate) fn hyperbinary(total: u32) -> Vec<Vec<u32>> {
    let doubled = |half: u32, ones: usize| {
        hyperbinary(half).into_iter().map(move |way| way.iter().map(|part| part * 2).chain(vec![1; ones]).collect())
    };
    match total {
        0 => vec![Vec::new()],
        odd if odd % 2 == 1 => doubled(odd / 2, 1).collect(),
        even => doubled(even / 2, 0).chain(doubled(even / 2 - 1, 2)).collect(),
    }
}

#[cfg(test)]
mod tests;
