//! Stern's diatomic sequence: fusc(0) = 0, fusc(1) = 1, fusc(2n) = fusc(n), fusc(2n+1) = fusc(n) + fusc(n+1).
//!
//! The indices form a binary tree, in which the children of n are 2n and 2n+1. The pair (fusc(n), fusc(n+1)) gives the
//! pair of either child with one addition, so the bits of an index spell out the way to its term. Read as fractions,
//! the pairs make the Calkin–Wilf tree, which holds every positive fraction exactly once.

mod batches;
mod matrix;
pub(crate) mod record;
mod term;

pub(crate) use batches::{Batch, Batches};
use dashu_int::{UBig, ops::DivRem};
pub(crate) use term::{Block, Term};

use super::number::{self, NumberError};
use crate::text::{Refusal, grouped, refuse};

pub(crate) const MOST_INDEX_DIGITS: usize = if super::HAS_ONE_THREAD { 100_000 } else { 1_000_000 };
/// No index within the limit has more bits than this, since a decimal digit is worth less than 10/3 bits.
const MOST_INDEX_BITS: usize = MOST_INDEX_DIGITS * 10 / 3;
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

/// Every term from the index `from` on.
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
    // Euclid's algorithm climbs from the fraction to the root of the tree. Each quotient is the length of a run of
    // equal bits in the index. The runs start at the lowest bit, and are ones and zeros by turns.
    let mut dividend = numerator.clone();
    let mut divisor = denominator.clone();
    let mut index = UBig::ZERO;
    let mut bit_count = 0_usize;
    let mut is_run_of_ones = true;
    while !divisor.is_zero() {
        let (quotient, remainder) = dividend.div_rem(&divisor);
        let run_end = usize::try_from(quotient + bit_count).unwrap_or(usize::MAX);
        if run_end > MOST_INDEX_BITS {
            return Err(index_too_long());
        }
        if is_run_of_ones {
            // Setting the highest bit first makes the number grow only once.
            for bit in (bit_count..run_end).rev() {
                index.set_bit(bit);
            }
        }
        bit_count = run_end;
        is_run_of_ones = !is_run_of_ones;
        dividend = divisor;
        divisor = remainder;
    }
    // The highest bit stands for the root, and is a one whichever kind of run came last.
    index.set_bit(bit_count - 1);
    if number::fits(&index, 10, MOST_INDEX_DIGITS) { Ok(index) } else { Err(index_too_long()) }
}

fn index_too_long() -> Refusal {
    Refusal::new(format!("its index is too long to write: the limit is {} digits", grouped(MOST_INDEX_DIGITS)))
}

pub(crate) fn parse_index(text: &str) -> Result<UBig, NumberError> {
    number::decimal(text, MOST_INDEX_DIGITS)
}

/// Reads a fraction typed as `P/Q` or as a whole number, and returns its index.
pub(crate) fn parse_fraction(text: &str) -> Result<UBig, Refusal> {
    let [numerator, denominator] = number::fraction(text, MOST_FRACTION_DIGITS)?;
    index_of(&numerator, &denominator)
}

/// Lists the ways to write `total` as a sum of powers of two, each used at most twice. There are fusc(total + 1).
pub(crate) fn hyperbinary(total: u32) -> Vec<Vec<u32>> {
    if total == 0 {
        return vec![Vec::new()];
    }
    // An odd total needs exactly one 1, and an even total none or two. The other parts are all even, so they are a
    // sum for half of what remains, doubled.
    let choices_of_ones: &[u32] = if total % 2 == 1 { &[1] } else { &[0, 2] };
    let mut sums = Vec::new();
    for &ones in choices_of_ones {
        for halved in hyperbinary((total - ones) / 2) {
            let mut parts: Vec<u32> = halved.iter().map(|part| part * 2).collect();
            parts.extend(std::iter::repeat_n(1, ones as usize));
            sums.push(parts);
        }
    }
    sums
}

#[cfg(test)]
mod tests;
