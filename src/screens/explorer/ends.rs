//! The first and last decimal digits of a long number, exactly, without writing out those between.

use std::{cell::RefCell, f64::consts::LOG10_2};

use dashu_int::ops::BitTest;

use crate::math::UBig;

/// A [`Head`] holds at least this many digits, if the number has as many.
pub(super) const HEAD_DIGITS: usize = 80;
/// Digits are dropped in multiples of this, so that numbers of like size share a power.
const DROPPED_STEP: usize = 32;
/// Well over the bits in a head, so that a close call needs a long run of 0s or 9s after it.
const ESTIMATE_BITS: usize = 640;
const POWERS_KEPT: usize = 6;
/// A power this near to a known one is a short multiplication or division away.
const NEAR_EXPONENT: usize = 2048;

pub(crate) struct Head {
    pub(crate) digits: String,
    /// How many digits the whole number has.
    pub(crate) length: usize,
}

pub(crate) fn head(value: &UBig) -> Head {
    let least_length = (value.bit_len().saturating_sub(1) as f64 * LOG10_2) as usize;
    let dropped = least_length.saturating_sub(HEAD_DIGITS) / DROPPED_STEP * DROPPED_STEP;
    let (low, high, shift) = power_of_five_between(dropped);
    let top = value >> (dropped + shift);
    let (least, most) = (&top / high, top / low);
    let is_most = least == most || with_power_of_five(dropped, |power| value >> dropped >= power * &most);
    let digits = if is_most { most } else { least }.to_string();
    Head { length: digits.len() + dropped, digits }
}

/// The last `count` digits, with any leading zeros.
pub(super) fn tail(value: &UBig, count: usize) -> String {
    if count == 0 {
        return String::new();
    }
    // Dividing by the fives alone is quicker, and the twos are only a shift.
    let above = (value >> count) % UBig::from(5u8).pow(count);
    format!("{:0count$}", (above << count) + (value & ((UBig::ONE << count) - 1u8)))
}

/// `(low, high, shift)` such that the power lies from `low << shift` to `high << shift`.
fn power_of_five_between(exponent: usize) -> (UBig, UBig, usize) {
    let (mut low, mut high, mut shift) = (UBig::ONE, UBig::ONE, 0);
    for bit in (0..exponent.bit_len()).rev() {
        let factor = if exponent.bit(bit) { 5u8 } else { 1 };
        (low, high, shift) = (low.sqr() * factor, high.sqr() * factor, 2 * shift);
        if let excess @ 1.. = high.bit_len().saturating_sub(ESTIMATE_BITS) {
            (low, high, shift) = (low >> excess, (high >> excess) + 1u8, shift + excess);
        }
    }
    (low, high, shift)
}

/// Around a round index such as 10^999999 every number is a close call, so the last few powers are kept.
fn with_power_of_five<T>(exponent: usize, act: impl FnOnce(&UBig) -> T) -> T {
    thread_local!(static POWERS: RefCell<Vec<(usize, UBig)>> = const { RefCell::new(Vec::new()) });
    let five_to = |exponent| UBig::from(5u8).pow(exponent);
    POWERS.with_borrow_mut(|powers| {
        let nearest = powers.iter().min_by_key(|(known, _)| known.abs_diff(exponent));
        let power = match nearest.filter(|(known, _)| known.abs_diff(exponent) <= NEAR_EXPONENT) {
            Some((known, power)) if *known == exponent => return act(power),
            Some((known, power)) if *known < exponent => power * five_to(exponent - known),
            Some((known, power)) => power / five_to(known - exponent),
            None => five_to(exponent),
        };
        powers.truncate(POWERS_KEPT - 1);
        powers.insert(0, (exponent, power));
        act(&powers[0].1)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_ends(value: &UBig) {
        let (whole, Head { digits, length }) = (value.to_string(), head(value));
        assert_eq!(length, whole.len());
        assert!(whole.starts_with(&digits) && digits.len() >= HEAD_DIGITS.min(length), "{whole} began {digits}");
        for count in [0, 1, 19, 55, 120].into_iter().filter(|&count| count <= length) {
            assert_eq!(tail(value, count), whole[length - count..]);
        }
    }

    #[test]
    fn the_ends_are_those_of_the_whole_number() {
        for exponent in (0..400).chain((400..20_000).step_by(397)) {
            assert_ends(&UBig::from(3u8).pow(exponent));
            assert_ends(&((UBig::ONE << exponent) - 1u8));
        }
    }

    #[test]
    fn close_calls_on_either_side_of_a_round_number_are_exact() {
        let ten_to = |exponent| UBig::from(10u8).pow(exponent);
        for exponent in (1000..1070).chain([9000, 8900, 9100, 500, 3000, 2000]) {
            for round in [ten_to(exponent), ten_to(exponent) * 7u8, ten_to(exponent) >> 40] {
                for distance in [UBig::ZERO, UBig::ONE, ten_to(exponent / 2), ten_to(exponent - 150)] {
                    assert_ends(&(&round + &distance));
                    assert_ends(&(&round - &distance));
                }
            }
        }
    }
}
