//! Finds where a list of Grundy values starts to repeat.
//!
//! The caller knows how long a run of values must be to determine all later ones. If the run at the end of the list has
//! occurred before, the values repeat from there for ever. The earlier occurrence is found by sliding a window
//! backwards with a rolling hash (the Rabin–Karp search), which takes linear time and no extra memory.

use std::fmt;

/// The base of the rolling hash. Any large odd number would do.
const HASH_BASE: u64 = 0x9E37_79B9_7F4A_7C15;

/// From heap `start` on, the values repeat every `length` heaps. Both numbers are the least for which that is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Period {
    /// The preperiod.
    pub start: u64,
    /// The period.
    pub length: u64,
}

impl Period {
    /// Looks for an earlier copy of `values[tail_start..]` that starts at `earliest` or later, and returns the period
    /// that the nearest such copy implies.
    pub(crate) fn of_repeat<T: Copy + Eq + Into<u64>>(
        values: &[T],
        tail_start: usize,
        earliest: usize,
    ) -> Option<Self> {
        let copy_start = find_earlier_copy(values, tail_start, earliest)?;
        let length = tail_start - copy_start;
        let last_exception = (0..copy_start).rfind(|&heap| values[heap] != values[heap + length]);
        let start = last_exception.map_or(0, |heap| heap + 1);
        Some(Self { start: start as u64, length: length as u64 })
    }

    /// Returns the smallest heap that, by this period, has the same value as `heap`.
    pub(crate) fn fold(self, heap: u64) -> u64 {
        if heap > self.start { self.start + (heap - self.start) % self.length } else { heap }
    }
}

impl fmt::Display for Period {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "period {}, from heap {}", self.length, self.start)
    }
}

/// Returns the last index in `earliest..tail_start` at which `values[tail_start..]` also occurs.
fn find_earlier_copy<T: Copy + Eq + Into<u64>>(values: &[T], tail_start: usize, earliest: usize) -> Option<usize> {
    if tail_start >= values.len() {
        return None;
    }
    let tail = &values[tail_start..];
    // The hash of a window is the sum of window[i] * HASH_BASE^i.
    let prepend = |hash: u64, value: T| hash.wrapping_mul(HASH_BASE).wrapping_add(value.into());
    let tail_hash = tail.iter().rev().fold(0, |hash, &value| prepend(hash, value));
    let dropped_weight = HASH_BASE.wrapping_pow(tail.len() as u32);

    let mut window_hash = tail_hash;
    for start in (earliest..tail_start).rev() {
        let dropped: u64 = values[start + tail.len()].into();
        window_hash = prepend(window_hash, values[start]).wrapping_sub(dropped.wrapping_mul(dropped_weight));
        if window_hash == tail_hash && values[start..].starts_with(tail) {
            return Some(start);
        }
    }
    None
}
