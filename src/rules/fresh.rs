//! What the games share when they make fresh boards. See [`Rules::fresh`](super::Rules::fresh).

use std::{iter, ops::RangeInclusive};

/// This many tries are enough to find a kind of start that only one in a few hundred is.
const USUAL_TRIES: usize = 2000;

/// The sizes that count as about the same as `size`, as far as `most`.
pub(crate) fn sizes_near(size: u64, most: u64) -> RangeInclusive<u64> {
    let largest = (size + size / 3 + 2).min(most);
    let smallest = (size - size / 3).min(largest);
    smallest..=largest
}

/// Calls `make` as often as a game with a quick solver can afford to.
pub(crate) fn tries<T>(make: impl FnMut() -> T) -> impl Iterator<Item = T> {
    iter::repeat_with(make).take(USUAL_TRIES)
}
