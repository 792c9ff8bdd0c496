//! A run of values, worked out with one division into rare and common.
//!
//! Each way to split a row is marked only if one part is a probe. The probes include every rare heap, so a common
//! value that is not marked is absent; a rare one is then searched for. Where no division helps, all are probes.

use std::ops::{BitXor, Range};

use super::{code::Code, rarity::Rarity};

/// So many rows are marked together, since their other parts then lie side by side.
const LANES: usize = 16;
/// Holds those rows, and the 16 before them that a move can still reach.
const ROWS_KEPT: usize = 4 * LANES;
/// A search compares this many splits at once.
const CHUNK: usize = 64;
const LONGEST_REVERSED: usize = 1 << 15;
/// A division is used if it leaves at most one heap in so many rare.
const LEAST_GAIN: usize = 4;
const SPARSE: usize = 16;
const TOLD_AT_ONCE: usize = 256;

pub(super) trait Value: Copy + Eq + BitXor<Output = Self> {
    fn index(self) -> usize;
    fn narrowed(value: usize) -> Self;
}

macro_rules! values {
    ($($type:ty),+) => {
        $(impl Value for $type {
            fn index(self) -> usize {
                self as usize
            }

            fn narrowed(value: usize) -> Self {
                value as Self
            }
        })+
    };
}
values!(u8, u16, u32);

pub(super) struct Stretch<'a, T> {
    code: &'a Code,
    values: &'a mut Vec<T>,
    end: usize,
    /// A power of two above every value so far, and so above every xor of two.
    width: usize,
    /// As [`Rarity::table`] gives it; `None` where every heap is a probe.
    is_rare: Option<Vec<bool>>,
    /// So many common heaps are probes too: they mark most of the rare values, and spare a search for each.
    common_probes: usize,
    /// Heaps and their values, ascending.
    probes: Vec<(u32, T)>,
    /// The block of rows that is marked, and the probes that marked all of it at once.
    block: Option<(usize, Range<usize>)>,
    /// For each recent row length, a byte for each value that its splits are known to give.
    marks: Vec<u8>,
    /// The values from heap 1 on, backwards, so that a search reads both parts in the same direction.
    reversed: Vec<T>,
}

impl<'a, T: Value> Stretch<'a, T> {
    pub(super) fn new(code: &'a Code, values: &'a mut Vec<T>, end: usize) -> Self {
        values.reserve_exact(end - values.len());
        let all_bits = values.iter().fold(0, |bits, value| bits | value.index());
        let width = (all_bits + 1).next_power_of_two().max(LANES);
        let (rarity, rare) = Rarity::best(code, values, width);
        let is_rare = (rare * LEAST_GAIN <= values.len()).then(|| rarity.table(width));
        let reversed = values[1..].iter().take(LONGEST_REVERSED).rev().copied().collect();
        let mut stretch = Self {
            code,
            values,
            end,
            width,
            is_rare,
            common_probes: rare.min(width),
            probes: Vec::new(),
            block: None,
            marks: vec![0; ROWS_KEPT * width],
            reversed,
        };
        if code.leaving(2).next().is_some() {
            (1..stretch.values.len()).for_each(|heap| stretch.consider(heap));
        }
        stretch
    }

    pub(super) fn is_sparse(&self) -> bool {
        self.probes.len() * SPARSE <= self.values.len()
    }

    #[inline]
    fn consider(&mut self, heap: usize) {
        let value = self.values[heap];
        let is_rare = self.is_rare.as_ref().is_none_or(|is_rare| is_rare[2 * value.index() + heap % 2]);
        if is_rare || (LANES..LANES + self.common_probes).contains(&heap) {
            self.probes.push((heap as u32, value));
        }
    }

    /// Stops early at a value that is too wide, and returns it.
    pub(super) fn run(mut self, worked: &dyn Fn(u64)) -> Option<usize> {
        let [ends, splits] = [1, 2].map(|rows_left| self.code.leaving(rows_left).collect::<Vec<_>>());
        if let (Some(least), Some(most)) = (splits.first(), splits.last()) {
            (self.values.len().saturating_sub(*most)..self.values.len().saturating_sub(*least))
                .for_each(|row| self.mark(row));
        }
        let mut is_reached = vec![0u8; self.width];
        for heap in self.values.len()..self.end {
            is_reached.fill(0);
            if let Some(row) = splits.first().and_then(|&least| heap.checked_sub(least)) {
                self.mark(row);
            }
            for row in splits.iter().filter_map(|&count| heap.checked_sub(count)) {
                let marks = &self.marks[row % ROWS_KEPT * self.width..][..self.width];
                is_reached.iter_mut().zip(marks).for_each(|(is_reached, mark)| *is_reached |= mark);
            }
            for &count in ends.iter().filter(|&&count| count < heap) {
                is_reached[self.values[heap - count].index()] = 1;
            }
            is_reached[0] |= u8::from(self.code.allows(heap, 0));
            let Some(value) = self.least_absent(heap, &is_reached, &splits) else { return Some(self.width) };
            self.values.push(T::narrowed(value));
            if !splits.is_empty() {
                self.consider(heap);
            }
            if heap % TOLD_AT_ONCE == 0 {
                worked(TOLD_AT_ONCE as u64);
            }
        }
        None
    }

    fn least_absent(&self, heap: usize, is_reached: &[u8], splits: &[usize]) -> Option<usize> {
        for (first, bytes) in (0..).step_by(8).zip(is_reached.as_chunks::<8>().0) {
            let mut unmarked = u64::from_le_bytes(*bytes) ^ u64::from_le_bytes([1; 8]);
            while unmarked != 0 {
                let value = first + unmarked.trailing_zeros() as usize / 8;
                let may_be_hidden = self.is_rare.as_ref().is_some_and(|is_rare| is_rare[2 * value + heap % 2]);
                let mut rows = splits.iter().filter_map(|&count| heap.checked_sub(count));
                if !(may_be_hidden && rows.any(|row| self.can_split(row, T::narrowed(value)))) {
                    return Some(value);
                }
                unmarked &= unmarked - 1;
            }
        }
        None
    }

    /// Marks the splits of `row` that have a probe as a part. Rows must come in order.
    fn mark(&mut self, row: usize) {
        let first = row - row % LANES;
        // Where all are probes, the smaller part is enough.
        let beyond = if self.is_rare.is_some() { usize::MAX } else { (first + LANES) / 2 + 1 };
        if self.block.as_ref().is_none_or(|(marked, _)| *marked != first) {
            let below = |limit: usize| self.probes.partition_point(|&(heap, _)| (heap as usize) < limit);
            let end = below(first.min(beyond));
            let far = below(LANES).min(end)..end;
            let block = &mut self.marks[first % ROWS_KEPT * self.width..][..LANES * self.width];
            mark_block(block, &self.probes[far.clone()], self.values, first);
            self.block = Some((first, far));
        }
        let far = self.block.as_ref().map_or(0..0, |(_, far)| far.clone());
        let marks = &mut self.marks[row % ROWS_KEPT * self.width..][..self.width];
        let late = self.probes[far.end..].iter().take_while(|&&(heap, _)| (heap as usize) < row.min(beyond));
        self.probes[..far.start]
            .iter()
            .chain(late)
            .for_each(|&(heap, value)| marks[(value ^ self.values[row - heap as usize]).index()] = 1);
    }

    fn can_split(&self, row: usize, value: T) -> bool {
        let quick = (row / 2).min(self.reversed.len()) / CHUNK * CHUNK;
        let smaller = self.reversed[self.reversed.len() - quick..].as_chunks::<CHUNK>().0;
        let larger = self.values[row - quick..row].as_chunks::<CHUNK>().0;
        // With no early exit inside a chunk, the compiler compares it as vectors.
        let holds = |(smaller, larger): (&[T; CHUNK], &[T; CHUNK])| {
            smaller.iter().zip(larger).fold(false, |found, (&smaller, &larger)| found | (smaller ^ larger == value))
        };
        smaller.iter().zip(larger).rev().any(holds)
            || (quick + 1..=row / 2).any(|part| self.values[part] ^ self.values[row - part] == value)
    }
}

/// `block` has a row of marks for each lane, and its length is a power of two.
fn mark_block<T: Value>(block: &mut [u8], probes: &[(u32, T)], values: &[T], first: usize) {
    block.fill(0);
    // Masking an index changes nothing, but spares a check of its bounds.
    let (width, mask) = (block.len() / LANES, block.len() - 1);
    let block = &mut block[..=mask];
    for &(heap, value) in probes {
        for (lane, &other) in values[first - heap as usize..][..LANES].iter().enumerate() {
            block[(lane * width + (value ^ other).index()) & mask] = 1;
        }
    }
}
