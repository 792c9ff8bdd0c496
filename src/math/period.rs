//! Finding where a list of values starts to repeat, in linear time and no extra memory.

use std::fmt;

/// Any large odd number would do.
const HASH_BASE: u64 = 0x9E37_79B9_7F4A_7C15;

/// From heap `start` on, the values repeat every `length` heaps. Each is the least that is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Period {
    /// The preperiod.
    pub start: u64,
    /// The period.
    pub length: u64,
}

impl Period {
    /// The period that holds if `values[from..]` has occurred before, at `earliest` or later.
    pub(crate) fn of_repeat<T: Copy + Eq + Into<u64>>(values: &[T], from: usize, earliest: usize) -> Option<Self> {
        let tail = values.get(from..).filter(|tail| !tail.is_empty())?;
        let with = |hash: u64, value: T| hash.wrapping_mul(HASH_BASE).wrapping_add(value.into());
        let wanted = tail.iter().rev().fold(0, |hash, &value| with(hash, value));
        let (mut hash, dropped_weight) = (wanted, HASH_BASE.wrapping_pow(tail.len() as u32));
        for place in (earliest..from).rev() {
            hash =
                with(hash, values[place]).wrapping_sub(dropped_weight.wrapping_mul(values[place + tail.len()].into()));
            if hash == wanted && values[place..].starts_with(tail) {
                let length = from - place;
                let last_exception = (0..place).rfind(|&heap| values[heap] != values[heap + length]);
                return Some(Self { start: last_exception.map_or(0, |heap| heap as u64 + 1), length: length as u64 });
            }
        }
        None
    }

    /// The least heap that the period gives the same value as `heap`.
    pub(crate) fn fold(self, heap: u64) -> u64 {
        if heap > self.start { self.start + (heap - self.start) % self.length } else { heap }
    }
}

impl fmt::Display for Period {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "period {}, from heap {}", self.length, self.start)
    }
}
