//! Grundy values: the size of the plain Nim heap that a heap plays like.

use std::ops::RangeInclusive;

use super::{Takes, takes::Amounts};

/// The largest heap whose value is worked out one heap at a time.
pub(crate) const LARGEST_TABULATED: u64 = 1_000_000;
const FIRST_TABLE: usize = 256;

/// From heap `start` on, the values repeat every `length` heaps. Each is the least that is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Period {
    /// The preperiod.
    pub start: u64,
    /// The period.
    pub length: u64,
}

/// The Grundy value of each heap, for one set of takes.
#[derive(Debug)]
pub struct Grundy {
    pub(super) takes: Takes,
    /// Only a list of takes needs one. With at most 64 takes, no value passes 64.
    table: Vec<u8>,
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
                while period.is_none() && table.len() as u64 <= reach.min(LARGEST_TABULATED) {
                    let length = (2 * table.len()).clamp(FIRST_TABLE, LARGEST_TABULATED as usize + 1);
                    extend(&mut table, list, length);
                    period = proven_period(&table, takes.most() as usize);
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
        let folded = match self.period {
            Some(Period { start, length }) if heap > start => start + (heap - start) % length,
            _ => heap,
        };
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
                let fits = |&&count: &&u64| count <= heap && self.of(heap - count) == Some(target);
                list.iter().filter(fits).map(|&count| count..=count).collect()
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

fn extend(table: &mut Vec<u8>, takes: &[u64], length: usize) {
    for heap in table.len()..length {
        let reachable = takes.iter().map_while(|&count| heap.checked_sub(count as usize));
        let seen = reachable.fold(0u64, |seen, left| seen | 1u64.unbounded_shl(table[left].into()));
        table.push(seen.trailing_ones() as u8);
    }
}

/// A value depends only on the `memory` values before it, so a repeat of that many repeats for ever.
fn proven_period(table: &[u8], memory: usize) -> Option<Period> {
    // The values are all ASCII, which lends us the standard library's linear-time search.
    let text = str::from_utf8(table).ok()?;
    let last_window = text.len().checked_sub(memory)?;
    let length = last_window - text[..text.len() - 1].rfind(&text[last_window..])?;
    let start =
        (0..table.len() - length).rev().find(|&heap| table[heap] != table[heap + length]).map_or(0, |heap| heap + 1);
    Some(Period { start: start as u64, length: length as u64 })
}

impl std::fmt::Display for Period {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "period {}, from heap {}", self.length, self.start)
    }
}
