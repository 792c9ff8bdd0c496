//! The numbers that the solver can give to a piece. Each follows from the numbers of the results of its moves.

use super::values::Entry;

pub(crate) trait Measure: Default {
    /// The number for two pieces side by side.
    fn together(one: u32, other: u32) -> u32;

    /// Forgets the results of the piece before.
    fn begin(&mut self);

    /// Takes in some results. Those of pieces that are not yet solved may be nonsense, and are then begun again.
    fn add(&mut self, results: impl Iterator<Item = u32>);

    fn finish(&mut self) -> u32;
}

/// The Grundy value, which is the smallest number that no result has.
pub(crate) struct Grundy {
    /// For each value, the last turn on which a result had it. The length is a power of two above every value so far,
    /// so it is also above the xor of any of them.
    last_seen: Vec<u32>,
    turn: u32,
}

impl Default for Grundy {
    fn default() -> Self {
        Self { last_seen: vec![0], turn: 0 }
    }
}

impl Measure for Grundy {
    fn together(one: u32, other: u32) -> u32 {
        one ^ other
    }

    fn begin(&mut self) {
        self.turn += 1;
    }

    #[inline]
    fn add(&mut self, results: impl Iterator<Item = u32>) {
        let turn = self.turn;
        let last_seen = &mut self.last_seen[..];
        let Some(mask) = last_seen.len().checked_sub(1) else { return };
        results.for_each(|value| last_seen[value as usize & mask] = turn);
    }

    fn finish(&mut self) -> u32 {
        let value = self.last_seen.iter().take_while(|&&turn| turn == self.turn).count();
        if value == self.last_seen.len() {
            self.last_seen.resize(2 * value, 0);
        }
        value as u32
    }
}

/// The most moves that a game can last.
#[derive(Default)]
pub(crate) struct LongestGame(u32);

impl LongestGame {
    /// Any longer game is counted as this long.
    const MOST: u32 = Entry::SOLVED / 2 - 1;
}

impl Measure for LongestGame {
    fn together(one: u32, other: u32) -> u32 {
        (one + other).min(Self::MOST)
    }

    fn begin(&mut self) {
        self.0 = 0;
    }

    #[inline]
    fn add(&mut self, results: impl Iterator<Item = u32>) {
        self.0 = results.fold(self.0, |longest, result| longest.max(result + 1));
    }

    fn finish(&mut self) -> u32 {
        self.0.min(Self::MOST)
    }
}
