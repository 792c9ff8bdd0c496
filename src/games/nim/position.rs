//! A position of Nim, its moves and its exact value.
//!
//! The nim-sum is the xor of the heaps' Grundy values, and the player to move loses exactly when it is 0. Misère play
//! differs only once no value is above 1: then the player to move loses when the nim-sum is 1.

use std::{ops::RangeInclusive, sync::Arc};

use super::{
    grundy::{Grundy, LARGEST_TABULATED},
    takes::Takes,
};
use crate::{
    rules::{Pack, Packed, Seat, Solved, Value, heaps::MOST_TOKENS},
    text::{Refusal, counted, grouped, refuse},
};

const MOST_HEAPS: usize = 10_000;
/// Even small heaps get a table this long, so that an explanation can name the period.
const LEAST_REACH: u64 = 4000;

/// A run of moves that take different amounts from the same heap.
pub(super) struct TakeRun {
    pub(super) heap: usize,
    pub(super) counts: RangeInclusive<u64>,
}

/// A move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Take {
    /// Which heap, counted from 0.
    pub heap: usize,
    /// How many tokens.
    pub count: u64,
}

impl Pack for Take {
    fn pack(self) -> Packed {
        Packed::new([self.heap as u64, self.count, 0])
    }

    fn unpack(packed: Packed) -> Self {
        let [heap, count, _] = packed.numbers;
        Self { heap: heap as usize, count }
    }
}

/// A position in Nim.
///
/// ```
/// use arcade::game::nim::{Nim, Take};
/// let nim = Nim::new(vec![3, 4, 5], "any".parse()?, false)?;
/// assert_eq!(nim.winning_moves().collect::<Vec<_>>(), [Take { heap: 0, count: 2 }]);
/// # Ok::<(), arcade::Refusal>(())
/// ```
#[derive(Clone, Debug)]
pub struct Nim {
    pub(super) heaps: Vec<u64>,
    pub(super) grundy: Arc<Grundy>,
    pub(super) misere: bool,
    /// In a race, the one heap is shown as a total that counts up to this.
    pub(super) race_to: Option<u64>,
    pub(super) turn: Seat,
}

impl Nim {
    /// The start of a game.
    ///
    /// # Errors
    /// Past 10,000 heaps or 10^18 tokens in one; or past 1,000,000 where the takes have no proven period.
    pub fn new(heaps: Vec<u64>, takes: Takes, misere: bool) -> Result<Self, Refusal> {
        let largest = heaps.iter().copied().max().unwrap_or(0);
        if heaps.len() > MOST_HEAPS || largest > MOST_TOKENS {
            refuse!("the limit is {} heaps of 10^18 tokens", grouped(MOST_HEAPS));
        }
        let grundy = Grundy::reaching(takes, largest.max(LEAST_REACH));
        if grundy.of(largest).is_none() {
            refuse!("no period is proven for these takes, so the limit for a heap is {}", grouped(LARGEST_TABULATED));
        }
        Ok(Self { heaps, grundy: Arc::new(grundy), misere, race_to: None, turn: Seat::First })
    }

    /// The tokens in each heap.
    pub fn heaps(&self) -> &[u64] {
        &self.heaps
    }

    /// Every winning move, by heap and then by count.
    pub fn winning_moves(&self) -> impl Iterator<Item = Take> + use<> {
        let takes_in = |TakeRun { heap, counts }| counts.map(move |count| Take { heap, count });
        self.winning_runs().into_iter().flat_map(takes_in)
    }

    /// The winning moves as runs of counts, since a wide range of takes can have too many to list.
    pub(super) fn winning_runs(&self) -> Vec<TakeRun> {
        let sum = self.nim_sum();
        let values_above_one = self.values_above_one();
        let mut runs = Vec::new();
        for (heap, value) in self.grundy_values().enumerate() {
            let others_above_one = if value > 1 { values_above_one - 1 } else { values_above_one };
            let sum_to_leave = if self.misere && others_above_one == 0 { 1 } else { 0 };
            let sum_of_others = sum ^ value;
            for counts in self.grundy.takes_to(self.heaps[heap], sum_of_others ^ sum_to_leave) {
                runs.push(TakeRun { heap, counts });
            }
        }
        runs
    }

    pub(crate) fn mover(&self) -> Seat {
        self.turn
    }

    pub(crate) fn takes(&self) -> &Takes {
        &self.grundy.takes
    }

    pub(super) fn grundy_values(&self) -> impl Iterator<Item = u64> {
        self.heaps.iter().map(|&heap| self.label_of(heap))
    }

    /// The Grundy value of a heap of this size.
    pub(super) fn label_of(&self, size: u64) -> u64 {
        self.grundy.of(size).expect("the table covers the heaps at the start, and heaps only shrink")
    }

    /// The Grundy value that wins for whoever leaves it, when there is only one heap.
    pub(super) fn safe_value(&self) -> u64 {
        if self.misere { 1 } else { 0 }
    }

    /// Whether leaving just one heap of this size wins.
    pub(super) fn is_safe(&self, size: u64) -> bool {
        self.label_of(size) == self.safe_value()
    }

    /// The number that a player sees for a heap of this size. In a race it is the total reached so far.
    pub(super) fn number_shown(&self, size: u64) -> u64 {
        match self.race_to {
            Some(finish) => finish - size,
            None => size,
        }
    }

    pub(super) fn largest_heap(&self) -> u64 {
        self.heaps.iter().copied().max().unwrap_or(0)
    }

    /// Whether a misère game has come to the point where the best move can differ from that of normal play.
    pub(super) fn is_misere_end(&self) -> bool {
        self.misere && self.values_above_one() <= 1
    }

    pub(super) fn nim_sum(&self) -> u64 {
        self.grundy_values().fold(0, |sum, value| sum ^ value)
    }

    /// How many heaps have a Grundy value of 2 or more.
    pub(super) fn values_above_one(&self) -> usize {
        self.grundy_values().filter(|&value| value > 1).count()
    }
}

impl Solved for Nim {
    type Move = Take;

    fn moves(&self) -> impl Iterator<Item = Take> {
        self.heaps.iter().enumerate().flat_map(|(heap, &size)| {
            let counts = self.takes().within(size);
            counts.map(move |count| Take { heap, count })
        })
    }

    fn play(&self, Take { heap, count }: Take) -> Result<Self, Refusal> {
        let Some(&size) = self.heaps.get(heap) else {
            refuse!("there is no heap {}: the board has {}", heap.saturating_add(1), counted(self.heaps.len(), "heap"));
        };
        let verb = &self.take_or_add().present;
        if !self.takes().allows(count) {
            let allowed = if *self.takes() == Takes::ANY { "at least 1".into() } else { self.takes().in_words() };
            refuse!("you cannot {verb} {count}: a move {verb}s {allowed}");
        }
        if count > size {
            if let Some(finish) = self.race_to {
                refuse!("you cannot add {count}: that would pass {finish}");
            }
            let place = if self.heaps.len() > 1 { format!("heap {}", heap + 1) } else { "the heap".into() };
            refuse!("you cannot take {count}: {place} has only {size}");
        }
        let mut next = self.clone();
        next.heaps[heap] -= count;
        next.turn = self.turn.other();
        Ok(next)
    }

    fn is_over(&self) -> bool {
        self.heaps.iter().all(|&heap| heap < self.takes().least())
    }

    fn grundy(&self) -> Option<u64> {
        if self.misere { None } else { Some(self.nim_sum()) }
    }

    fn check_impartial(&self) -> Result<(), Refusal> {
        if self.misere {
            refuse!("in a misère game the last move loses, and in a medley it must win");
        }
        Ok(())
    }

    fn moves_to_grundy(&self, target: u64) -> impl Iterator<Item = Take> {
        let sum = self.nim_sum();
        self.heaps.iter().enumerate().flat_map(move |(heap, &size)| {
            let other_heaps = sum ^ self.label_of(size);
            let counts = self.grundy.takes_to(size, target ^ other_heaps).into_iter().flatten();
            counts.map(move |count| Take { heap, count })
        })
    }

    fn value(&self) -> Value {
        let losing_sum = if self.misere && self.values_above_one() == 0 { 1 } else { 0 };
        if self.nim_sum() == losing_sum { -1 } else { 1 }
    }
}
