//! Seeded random numbers that stay the same in every release.
//!
//! People save and share seeds, so a seed must always give the same game. Everything here therefore uses only the raw
//! output of ChaCha8, and none of the `rand` crate's distributions, which may change. Tests pin the results.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use rand::{Rng, SeedableRng, TryRng, rngs::SysRng};
use rand_chacha::ChaCha8Rng;

use crate::{
    math::number,
    text::{Refusal, stored_as_text},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Seed(pub(crate) u64);

/// What random numbers are wanted for. Each purpose has its own stream, so drawing from one never shifts another.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    /// Dealing the starting position.
    Deal,
    /// Choosing who moves first.
    Starter,
    /// Choosing the computer's move, after this many moves have been played.
    Move(usize),
    /// Making further seeds, such as those of the next rounds.
    Series,
    Puzzle,
    /// Dealing the floors of a tower.
    Tower,
}

impl Seed {
    /// Takes a seed from the operating system, or uses the process id if that fails.
    pub(crate) fn fresh() -> Self {
        Self(SysRng.try_next_u64().unwrap_or_else(|_| std::process::id().into()))
    }

    pub(crate) fn dice(self, purpose: Purpose) -> Dice {
        let (tag, move_number): (u64, u64) = match purpose {
            Purpose::Deal => (0, 0),
            Purpose::Starter => (1, 0),
            Purpose::Move(number) => (2, number as u64),
            Purpose::Series => (3, 0),
            Purpose::Puzzle => (4, 0),
            Purpose::Tower => (20, 0),
        };
        let mut key = [0; 32];
        key[0..8].copy_from_slice(&self.0.to_le_bytes());
        key[8..16].copy_from_slice(&tag.to_le_bytes());
        key[16..24].copy_from_slice(&move_number.to_le_bytes());
        Dice(ChaCha8Rng::from_seed(key))
    }
}

impl FromStr for Seed {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        number::within(text, 0..=u64::MAX).map(Self)
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

stored_as_text!(Seed);

/// A stream of random numbers.
pub(crate) struct Dice(ChaCha8Rng);

impl Dice {
    pub(crate) fn seed(&mut self) -> Seed {
        Seed(self.0.next_u64())
    }

    /// Draws a seed that is short enough to read out to a class.
    pub(crate) fn short_seed(&mut self) -> Seed {
        Seed(self.below(1_000_000))
    }

    /// Draws a number in `0..end`, by treating 64 random bits as a fraction and multiplying `end` by it.
    pub(crate) fn below(&mut self, end: u64) -> u64 {
        let scaled = u128::from(self.0.next_u64()) * u128::from(end);
        (scaled >> 64) as u64
    }

    pub(crate) fn within(&mut self, range: RangeInclusive<u64>) -> u64 {
        range.start() + self.below(range.end() - range.start() + 1)
    }

    /// Returns true with the probability `times / out_of`.
    pub(crate) fn chance(&mut self, times: u64, out_of: u64) -> bool {
        self.below(out_of) < times
    }

    /// Draws one of the items, or returns `None` if there are none.
    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        let index = self.below(items.len() as u64) as usize;
        items.get(index).copied()
    }

    /// Shuffles the items by the Fisher–Yates method.
    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            let chosen = self.below(last as u64 + 1) as usize;
            items.swap(last, chosen);
        }
    }
}
