//! Chance that means the same for ever: it rests on ChaCha8's raw output alone, and tests pin it.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use rand::{Rng, SeedableRng, TryRng, rngs::SysRng};
use rand_chacha::ChaCha8Rng;

use crate::{
    math::number,
    text::{Refusal, stored_as_text},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Seed(pub(crate) u64);

/// Each use of a seed has dice of its own, so that none shifts the throws of another.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Deal,
    Starter,
    Move(usize),
    Series,
    Puzzle,
}

impl Seed {
    pub(crate) fn fresh() -> Self {
        Self(SysRng.try_next_u64().unwrap_or_else(|_| std::process::id().into()))
    }

    pub(crate) fn dice(self, purpose: Purpose) -> Dice {
        let (tag, number) = match purpose {
            Purpose::Deal => (0, 0),
            Purpose::Starter => (1, 0),
            Purpose::Move(number) => (2, number as u64),
            Purpose::Series => (3, 0),
            Purpose::Puzzle => (4, 0),
        };
        let words = [self.0, tag, number, 0].map(u64::to_le_bytes);
        Dice(ChaCha8Rng::from_seed(std::array::from_fn(|byte| words[byte / 8][byte % 8])))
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

pub(crate) struct Dice(ChaCha8Rng);

impl Dice {
    pub(crate) fn seed(&mut self) -> Seed {
        Seed(self.0.next_u64())
    }

    /// A seed short enough to read out to a class.
    pub(crate) fn short_seed(&mut self) -> Seed {
        Seed(self.below(1_000_000))
    }

    pub(crate) fn below(&mut self, end: u64) -> u64 {
        ((u128::from(self.0.next_u64()) * u128::from(end)) >> 64) as u64
    }

    pub(crate) fn within(&mut self, range: RangeInclusive<u64>) -> u64 {
        range.start() + self.below(range.end() - range.start() + 1)
    }

    pub(crate) fn chance(&mut self, times: u64, out_of: u64) -> bool {
        self.below(out_of) < times
    }

    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len() as u64) as usize).copied()
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u64 + 1) as usize);
        }
    }
}
