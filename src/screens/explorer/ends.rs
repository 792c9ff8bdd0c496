//! Finds the first and the last decimal digits of a long number exactly, without working out those between.
//!
//! The first digits are the number divided by 10^k, for a suitable k. That is a shift by k and a division by 5^k, and
//! 5^k is itself long. So it is only estimated, from below and from above. The two estimates nearly always give the
//! same digits. When they do not, it is a close call, and the exact power settles it.

use std::{cell::RefCell, f64::consts::LOG10_2};

use dashu_int::ops::BitTest;

use crate::math::UBig;

/// A [`Head`] holds at least this many digits, if the number has that many.
pub(super) const HEAD_DIGITS: usize = 80;
/// Digits are dropped in multiples of this, so that numbers of similar size need the same power of five.
const DROPPED_DIGITS_STEP: usize = 32;
/// This is well over the bits in a head, so that a close call needs a long run of 0s or 9s after the head.
const ESTIMATE_BITS: usize = 640;
const CACHED_POWERS: usize = 6;
/// A power whose exponent is this near to a cached one is made from it, by a short multiplication or division.
const NEAR_EXPONENT: usize = 2048;

/// The first digits of a number.
pub(crate) struct Head {
    pub(crate) digits: String,
    /// How many digits the whole number has.
    pub(crate) length: usize,
}

pub(crate) fn head(value: &UBig) -> Head {
    let length_at_least = (value.bit_len().saturating_sub(1) as f64 * LOG10_2) as usize;
    let droppable = length_at_least.saturating_sub(HEAD_DIGITS);
    let dropped = droppable - droppable % DROPPED_DIGITS_STEP;
    let digits = divide_by_power_of_ten(value, dropped).to_string();
    Head { length: digits.len() + dropped, digits }
}

/// The last `count` digits, with any leading zeros.
pub(super) fn tail(value: &UBig, count: usize) -> String {
    if count == 0 {
        return String::new();
    }
    // The remainder by 10^count is found in two parts, since dividing by the fives alone is quicker and the twos are
    // only a shift.
    let low_bits = value & ((UBig::ONE << count) - 1u8);
    let high_part = (value >> count) % power_of_five(count);
    let remainder = (high_part << count) + low_bits;
    format!("{remainder:0count$}")
}

/// The quotient must be short, so that the two estimates of it differ by one at most.
fn divide_by_power_of_ten(value: &UBig, exponent: usize) -> UBig {
    let Bounds { low, high, shift } = estimate_power_of_five(exponent);
    let top_bits = value >> (exponent + shift);
    let at_least = &top_bits / high;
    let at_most = top_bits / low;
    if at_least == at_most {
        return at_most;
    }
    let reaches_the_larger = with_cached_power_of_five(exponent, |power| (value >> exponent) >= power * &at_most);
    if reaches_the_larger { at_most } else { at_least }
}

/// Says that a number lies from `low << shift` to `high << shift`.
struct Bounds {
    low: UBig,
    high: UBig,
    shift: usize,
}

/// Raises 5 to a power by repeated squaring, keeping only the top bits and rounding outwards.
fn estimate_power_of_five(exponent: usize) -> Bounds {
    let mut low = UBig::ONE;
    let mut high = UBig::ONE;
    let mut shift = 0;
    for bit in (0..exponent.bit_len()).rev() {
        let factor: u8 = if exponent.bit(bit) { 5 } else { 1 };
        low = low.sqr() * factor;
        high = high.sqr() * factor;
        shift *= 2;

        let excess_bits = high.bit_len().saturating_sub(ESTIMATE_BITS);
        if excess_bits > 0 {
            low >>= excess_bits;
            high = (high >> excess_bits) + 1u8;
            shift += excess_bits;
        }
    }
    Bounds { low, high, shift }
}

fn power_of_five(exponent: usize) -> UBig {
    UBig::from(5u8).pow(exponent)
}

/// Around a round index such as 10^999999 every number is a close call, so the last few exact powers are cached.
fn with_cached_power_of_five<T>(exponent: usize, use_power: impl FnOnce(&UBig) -> T) -> T {
    thread_local! {
        /// Exponents with their powers, newest first.
        static CACHE: RefCell<Vec<(usize, UBig)>> = const { RefCell::new(Vec::new()) };
    }
    CACHE.with_borrow_mut(|cache| {
        let nearest = cache.iter().min_by_key(|(cached, _)| cached.abs_diff(exponent));
        let power = match nearest.filter(|(cached, _)| cached.abs_diff(exponent) <= NEAR_EXPONENT) {
            Some((cached, power)) if *cached == exponent => return use_power(power),
            Some((cached, power)) if *cached < exponent => power * power_of_five(exponent - cached),
            Some((cached, power)) => power / power_of_five(cached - exponent),
            None => power_of_five(exponent),
        };
        let result = use_power(&power);
        cache.insert(0, (exponent, power));
        cache.truncate(CACHED_POWERS);
        result
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_ends(value: &UBig) {
        let whole = value.to_string();
        let Head { digits, length } = head(value);
        assert_eq!(length, whole.len());
        assert!(whole.starts_with(&digits), "{whole} began {digits}");
        assert!(digits.len() >= HEAD_DIGITS.min(length), "{whole} began {digits}");
        for count in [0, 1, 19, 55, 120] {
            if count <= length {
                assert_eq!(tail(value, count), whole[length - count..]);
            }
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
