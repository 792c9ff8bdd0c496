//! Grundy values: the size of the plain Nim heap that a heap plays like.
//!
//! When any number may be taken, a heap's value is its size. For a range of takes, the values come in runs as long as
//! the least take, and start again from 0 after `least + most` heaps. A list of takes has no formula, so its values are
//! worked out in a table. The table is doubled until it is seen to repeat, and larger heaps are then folded back in.

use std::ops::RangeInclusive;

use super::takes::{Amounts, MOST_LISTED, Takes};
use crate::math::period::Period;

/// The largest heap whose value is worked out one heap at a time.
pub(crate) const LARGEST_TABULATED: u64 = 1_000_000;
const FIRST_TABLE_LENGTH: usize = 256;

/// The Grundy value of each heap, for one set of takes.
#[derive(Debug)]
pub struct Grundy {
    pub(super) takes: Takes,
    /// The values by heap, for a list of takes only. A `u16` holds them, since no value exceeds the number of takes.
    /// The primes are more numerous than that allows, but their values stay far below it.
    table: Vec<u16>,
    period: Option<Period>,
}

impl Grundy {
    /// Works out values until a period is proven, or else as far as a heap of 1,000,000.
    pub fn new(takes: Takes) -> Self {
        Self::reaching(takes, LARGEST_TABULATED)
    }

    /// Like [`Self::new`], but gives up on a period once heaps of `reach` are covered.
    pub(super) fn reaching(takes: Takes, reach: u64) -> Self {
        let length_needed = reach.min(LARGEST_TABULATED) as usize + 1;
        let mut table = Vec::new();
        let period = match &takes.amounts {
            Amounts::Any => None,
            Amounts::Range { least, most } => Some(Period { start: 0, length: least + most }),
            // A named set is endless, so a repeat in its values proves nothing.
            Amounts::List(list) if takes.name.is_some() => {
                extend(&mut table, list, length_needed);
                None
            }
            Amounts::List(list) => extend_until_periodic(&mut table, list, length_needed),
        };
        Self { takes, table, period }
    }

    /// The period, where one is proven.
    pub fn period(&self) -> Option<Period> {
        self.period
    }

    /// The value of a heap; `None` for one beyond the table when no period is proven.
    pub fn of(&self, heap: u64) -> Option<u64> {
        let folded = self.period.map_or(heap, |period| period.fold(heap));
        match self.takes.amounts {
            Amounts::Any | Amounts::Range { .. } => Some(folded / self.takes.least()),
            Amounts::List(_) => {
                let index = usize::try_from(folded).ok()?;
                self.table.get(index).map(|&value| value.into())
            }
        }
    }

    /// The takes that leave `heap` with the value `target`, as ascending runs.
    pub(super) fn takes_to(&self, heap: u64, target: u64) -> Vec<RangeInclusive<u64>> {
        let just = |count: u64| count..=count;
        match &self.takes.amounts {
            Amounts::Any if target < heap => vec![just(heap - target)],
            Amounts::Any => Vec::new(),
            Amounts::Range { least, most } => takes_in_range_to(*least..=*most, heap, target),
            Amounts::List(list) => {
                let possible = list.iter().copied().take_while(|&count| count <= heap);
                possible.filter(|&count| self.of(heap - count) == Some(target)).map(just).collect()
            }
        }
    }
}

/// [`Grundy::takes_to`] for a range of takes. Each period holds one run of heaps with the target value, and a move
/// reaches back less than a period. So only the heap's own period and the one before it need be looked at.
fn takes_in_range_to(takes: RangeInclusive<u64>, heap: u64, target: u64) -> Vec<RangeInclusive<u64>> {
    // The working can go below zero, or past the end of a `u64`.
    let least = i128::from(*takes.start());
    let most = i128::from(*takes.end());
    let heap = i128::from(heap);
    let target = i128::from(target);

    let period = least + most;
    let own_period_start = heap - heap % period;
    let mut runs = Vec::new();
    for period_start in [own_period_start, own_period_start - period] {
        let first_heap = period_start + target * least;
        let last_heap = period_start + ((target + 1) * least).min(period) - 1;
        let smallest_take = (heap - last_heap).max(least);
        let largest_take = (heap - first_heap).min(most);
        if period_start >= 0 && smallest_take <= largest_take {
            runs.push(smallest_take as u64..=largest_take as u64);
        }
    }
    runs
}

/// Doubles the table until it proves a period, or is at least `length_needed` long.
fn extend_until_periodic(table: &mut Vec<u16>, takes: &[u64], length_needed: usize) -> Option<Period> {
    let largest_take = takes[takes.len() - 1] as usize;
    while table.len() < length_needed {
        let length = (2 * table.len()).clamp(FIRST_TABLE_LENGTH, LARGEST_TABULATED as usize + 1);
        extend(table, takes, length);
        // A value depends only on the `largest_take` values before it, so a repeat of that many repeats for ever.
        if let Some(tail_start) = length.checked_sub(largest_take)
            && let Some(period) = Period::of_repeat(table, tail_start, 0)
        {
            return Some(period);
        }
    }
    None
}

/// Fills the table up to `length`. Each heap gets the smallest value that none of its moves reaches.
fn extend(table: &mut Vec<u16>, takes: &[u64], length: usize) {
    if takes.len() > MOST_LISTED {
        *table = table_for_many_takes(takes, length);
        return;
    }
    // This holds, for each value, the last heap with a move to it. Unlike flags, it need not be cleared for each heap.
    let mut reached_from = vec![usize::MAX; takes.len() + 1];
    for heap in table.len()..length {
        let possible = takes.partition_point(|&count| count <= heap as u64);
        for &count in &takes[..possible] {
            let value = table[heap - count as usize];
            reached_from[usize::from(value)] = heap;
        }
        let smallest_unreached = reached_from.iter().take_while(|&&from| from == heap).count();
        table.push(smallest_unreached as u16);
    }
}

/// The table for takes that are too many to try at every heap, such as the primes.
///
/// For each value in turn, this looks for just one move to a heap that has it. It searches either the heaps with that
/// value or the takes, whichever list is shorter. Both lists are split into even and odd, because then one of the two
/// is short, or else a move is soon found.
fn table_for_many_takes(takes: &[u64], length: usize) -> Vec<u16> {
    let mut takes_by_parity = [Vec::new(), Vec::new()];
    let mut is_take = vec![false; length];
    for &count in takes {
        let count = count as usize;
        takes_by_parity[count % 2].push(count);
        if count < length {
            is_take[count] = true;
        }
    }

    let mut table: Vec<u16> = Vec::new();
    let mut heaps_by_value_and_parity: Vec<[Vec<usize>; 2]> = Vec::new();
    for heap in 0..length {
        let can_reach = |value: usize, parity_left: usize| {
            let heaps = &heaps_by_value_and_parity[value][parity_left];
            let takes = &takes_by_parity[(heap + parity_left) % 2];
            if heaps.len() < takes.len() {
                heaps.iter().any(|&left| is_take[heap - left])
            } else {
                takes.iter().take_while(|&&count| count <= heap).any(|&count| table[heap - count] == value as u16)
            }
        };
        let values_seen = heaps_by_value_and_parity.len();
        let value = (0..values_seen).take_while(|&value| can_reach(value, 0) || can_reach(value, 1)).count();
        if value == values_seen {
            heaps_by_value_and_parity.push([Vec::new(), Vec::new()]);
        }
        heaps_by_value_and_parity[value][heap % 2].push(heap);
        table.push(value as u16);
    }
    table
}
