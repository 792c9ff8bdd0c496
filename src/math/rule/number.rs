//! Exact arithmetic. Most sums stay whole and small, and those are quick. The rest become fractions of any size.

use std::cmp::Ordering;

use dashu_int::{
    IBig,
    ops::{BitTest, Gcd, UnsignedAbs},
};
use dashu_ratio::RBig;

use super::syntax::{Operation, Property};

/// A sum whose numbers need more bits than this is refused.
const MOST_BITS: usize = 1 << 18;
/// Finding whether a number is prime takes a trial for each number up to its square root.
const LARGEST_TESTED_FOR_PRIME: i64 = 1 << 48;

/// A number is `Small` whenever it can be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Number {
    Small(i64),
    Other(Box<RBig>),
}

/// Why a sum has no value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum NoValue {
    /// It divides by zero, or needs a whole number and has a fraction. That gives no move.
    Undefined,
    TooLarge,
}

impl Number {
    fn from_fraction(fraction: RBig) -> Self {
        match i64::try_from(fraction.numerator()) {
            Ok(small) if fraction.is_int() => Self::Small(small),
            _ => Self::Other(Box::new(fraction)),
        }
    }

    fn fraction(&self) -> RBig {
        match self {
            Self::Small(small) => RBig::from(*small),
            Self::Other(fraction) => (**fraction).clone(),
        }
    }

    pub(super) fn whole(&self) -> Option<IBig> {
        match self {
            Self::Small(small) => Some(IBig::from(*small)),
            Self::Other(fraction) => fraction.is_int().then(|| fraction.numerator().clone()),
        }
    }

    pub(super) fn bits(&self) -> usize {
        match self {
            Self::Small(small) => (u64::BITS - small.unsigned_abs().leading_zeros()) as usize,
            Self::Other(fraction) => fraction.numerator().bit_len() + fraction.denominator().bit_len(),
        }
    }

    pub(super) fn floor(self) -> Self {
        match self {
            Self::Small(_) => self,
            Self::Other(fraction) => Self::from_fraction(fraction.floor().into()),
        }
    }

    pub(super) fn ceiling(self) -> Self {
        match self {
            Self::Small(_) => self,
            Self::Other(fraction) => Self::from_fraction(fraction.ceil().into()),
        }
    }

    pub(super) fn compare(&self, other: &Self) -> Ordering {
        match (self, other) {
            (Self::Small(one), Self::Small(other)) => one.cmp(other),
            _ => self.fraction().cmp(&other.fraction()),
        }
    }

    /// Zero divides nothing.
    pub(super) fn divides(&self, other: &Self) -> bool {
        if let (&Self::Small(divisor), &Self::Small(number)) = (self, other) {
            return divisor != 0 && number.wrapping_rem(divisor) == 0;
        }
        match (self.whole(), other.whole()) {
            (Some(divisor), Some(number)) => !divisor.is_zero() && (number % divisor).is_zero(),
            _ => false,
        }
    }

    /// `steps` is raised by the work that the test takes.
    pub(super) fn is(&self, property: Property, steps: &mut u64) -> Result<bool, NoValue> {
        let is_even = || Self::Small(2).divides(self);
        Ok(match (property, self) {
            (Property::Even, _) => is_even(),
            (Property::Odd, _) => Self::Small(1).divides(self) && !is_even(),
            (Property::Square, &Self::Small(number)) => number >= 0 && number.isqrt().pow(2) == number,
            (Property::Prime, &Self::Small(number @ ..=LARGEST_TESTED_FOR_PRIME)) => is_prime(number, steps),
            _ if self.whole().is_none_or(|whole| whole < IBig::ZERO) => false,
            _ => return Err(NoValue::TooLarge),
        })
    }

    /// The quick way, for two small numbers whose answer is also whole and small.
    #[inline]
    pub(super) fn small(left: i64, operation: Operation, right: i64) -> Option<i64> {
        match operation {
            Operation::Add => left.checked_add(right),
            Operation::Subtract => left.checked_sub(right),
            Operation::Multiply => left.checked_mul(right),
            Operation::Divide => (left.checked_rem(right)? == 0).then(|| left / right),
            Operation::Remainder => (right > 0).then(|| left.rem_euclid(right)),
            Operation::Power => left.checked_pow(right.try_into().ok()?),
            Operation::Min => Some(left.min(right)),
            Operation::Max => Some(left.max(right)),
            Operation::Gcd if left == 0 && right == 0 => Some(0),
            Operation::Gcd => left.unsigned_abs().gcd(right.unsigned_abs()).try_into().ok(),
        }
    }

    /// The way that suits any two numbers.
    pub(super) fn general(&self, operation: Operation, other: &Self) -> Result<Self, NoValue> {
        if self.bits() + other.bits() > MOST_BITS {
            return Err(NoValue::TooLarge);
        }
        let left = self.fraction();
        let right = other.fraction();
        Ok(Self::from_fraction(match operation {
            Operation::Add => left + right,
            Operation::Subtract => left - right,
            Operation::Multiply => left * right,
            Operation::Divide | Operation::Remainder if right.is_zero() => return Err(NoValue::Undefined),
            Operation::Divide => left / right,
            Operation::Remainder => &left - RBig::from((&left / &right).floor()) * right,
            Operation::Power => self.power(&other.whole().ok_or(NoValue::Undefined)?)?,
            Operation::Min => left.min(right),
            Operation::Max => left.max(right),
            Operation::Gcd => match (self.whole(), other.whole()) {
                (Some(one), Some(other)) if one.is_zero() && other.is_zero() => RBig::ZERO,
                (Some(one), Some(other)) => one.gcd(other).into(),
                _ => return Err(NoValue::Undefined),
            },
        }))
    }

    fn power(&self, exponent: &IBig) -> Result<RBig, NoValue> {
        let size = exponent.unsigned_abs();
        let times = match (self, usize::try_from(&size)) {
            (_, Ok(times)) if self.bits().max(1).saturating_mul(times) <= MOST_BITS => times,
            // The powers of -1, 0 and 1 only depend on whether the exponent is odd.
            (Self::Small(-1..=1), _) => 2 + usize::from(size.bit(0)),
            _ => return Err(NoValue::TooLarge),
        };
        let base = self.fraction();
        let power = RBig::from_parts(base.numerator().pow(times), base.denominator().pow(times));
        if *exponent >= IBig::ZERO {
            Ok(power)
        } else if power.is_zero() {
            Err(NoValue::Undefined)
        } else {
            Ok(RBig::ONE / power)
        }
    }
}

fn is_prime(number: i64, steps: &mut u64) -> bool {
    if number < 2 {
        return false;
    }
    let factor = (2..=number.isqrt()).find(|factor| number % factor == 0);
    *steps += factor.unwrap_or(number.isqrt()).unsigned_abs();
    factor.is_none()
}
