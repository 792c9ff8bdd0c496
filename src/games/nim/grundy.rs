//! Grundy values: the size of the plain Nim heap that a heap plays like.

use std::ops::RangeInclusive;

use super::{
    Takes,
    takes::{Amounts, MOST_LISTED},
};
use crate::math::period::Period;

/// The largest heap whose value is worked out one heap at a time.
pub(crate) const LARGEST_TABULATED: u64 = 1_000_000;
const FIRST_TABLE: usize = 256;

/// The Grundy value of each heap, for one set of takes.
#[derive(Debug)]
pub struct Grundy {
    pub(super) takes: Takes,
    /// Only a list of takes needs one. No value passes the number of takes, and the primes' stay far below that.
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
        let (mut table, mut period) = (Vec::new(), None);
        match &takes.0 {
            Amounts::Any => {}
            Amounts::Range { least, most } => period = Some(Period { start: 0, length: least + most }),
            Amounts::List(list) => {
                // A named set is endless, so no repeat proves anything of it.
                if takes.1.is_some() {
                    extend(&mut table, list, reach.min(LARGEST_TABULATED) as usize + 1);
                }
                while period.is_none() && table.len() as u64 <= reach.min(LARGEST_TABULATED) {
                    let length = (2 * table.len()).clamp(FIRST_TABLE, LARGEST_TABULATED as usize + 1);
                    extend(&mut table, list, length);
                    // A value depends only on the last so many, so a repeat of that many repeats for ever.
                    period =
                        length.checked_sub(takes.most() as usize).and_then(|from| Period::of_repeat(&table, from, 0));
                }
            }
        }
        Self { takes, table, period }
    }

    /// The period, where one is proven.
    pub fn period(&self) -> Option<Period> {
        self.period
    }

    /// The value of a heap; `None` for one beyond the table when no period is proven.
    pub fn of(&self, heap: u64) -> Option<u64> {
        let folded = self.period.map_or(heap, |period| period.fold(heap));
        match self.takes.0 {
            Amounts::List(_) => self.table.get(usize::try_from(folded).ok()?).map(|&value| value.into()),
            _ => Some(folded / self.takes.least()),
        }
    }

    /// The takes that leave `heap` with the value `target`, as ascending runs.
    pub(super) fn takes_to(&self, heap: u64, target: u64) -> Vec<RangeInclusive<u64>> {
        match self.takes.0 {
            Amounts::Any => (target < heap).then(|| heap - target..=heap - target).into_iter().collect(),
            Amounts::List(ref list) => {
                let fits = |&&count: &&u64| self.of(heap - count) == Some(target);
                list.iter().take_while(|&&count| count <= heap).filter(fits).map(|&count| count..=count).collect()
            }
            Amounts::Range { least, most } => {
                // Each period holds one run of heaps with this value, and a move reaches back less than a period.
                let [heap, target, least, most] = [heap, target, least, most].map(i128::from);
                let period = least + most;
                let this_period = heap - heap % period;
                let runs = [this_period, this_period - period].into_iter().filter(|&start| start >= 0).map(|start| {
                    let (first, last) = (start + target * least, start + ((target + 1) * least).min(period) - 1);
                    ((heap - last).max(least), (heap - first).min(most))
                });
                runs.filter(|(fewest, most)| fewest <= most).map(|(fewest, most)| fewest as u64..=most as u64).collect()
            }
        }
    }
}

fn extend(table: &mut Vec<u16>, takes: &[u64], length: usize) {
    if takes.len() > MOST_LISTED {
        *table = by_witnesses(takes, length);
        return;
    }
    // For each value, the last heap that reached it.
    let mut reached_from = vec![usize::MAX; takes.len() + 1];
    for heap in table.len()..length {
        for &count in &takes[..takes.partition_point(|&count| count <= heap as u64)] {
            reached_from[usize::from(table[heap - count as usize])] = heap;
        }
        table.push(reached_from.iter().take_while(|&&from| from == heap).count() as u16);
    }
}

/// For takes too many to try them all. A value is reached if some take leads to some heap that has it; among those
/// of each parity, one of the two lists is short, or else the search soon ends.
fn by_witnesses(takes: &[u64], length: usize) -> Vec<u16> {
    let by_parity = [0, 1].map(|parity| {
        takes.iter().map(|&count| count as usize).filter(|count| count % 2 == parity).collect::<Vec<_>>()
    });
    let mut is_take = vec![false; length];
    by_parity.iter().flatten().filter(|&&count| count < length).for_each(|&count| is_take[count] = true);
    let (mut table, mut heaps_by_value) = (Vec::new(), Vec::<[Vec<usize>; 2]>::new());
    for heap in 0..length {
        let is_reached = |value: usize, parity: usize| {
            let (heaps, takes) = (&heaps_by_value[value][parity], &by_parity[(heap + parity) % 2]);
            match heaps.len() < takes.len() {
                true => heaps.iter().any(|&left| is_take[heap - left]),
                false => {
                    takes.iter().take_while(|&&count| count <= heap).any(|&count| table[heap - count] == value as u16)
                }
            }
        };
        let value = (0..heaps_by_value.len()).take_while(|&value| is_reached(value, 0) || is_reached(value, 1)).count();
        heaps_by_value.resize_with(heaps_by_value.len().max(value + 1), Default::default);
        heaps_by_value[value][heap % 2].push(heap);
        table.push(value as u16);
    }
    table
}
