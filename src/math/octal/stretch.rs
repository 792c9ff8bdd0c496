//! Computes the Grundy values of a stretch of heaps, using one division of the values into rare and common.
//!
//! Here a "row" is the number of tokens that remain after a take, and are to be split into two parts. For each row we
//! mark the values that its splits give, but we only try the splits in which one part is a "probe". Every rare heap is
//! a probe, so a common value that is not marked cannot be reached. A rare value that is not marked may still come from
//! two common parts, so the row's splits are searched for it, and the search usually succeeds early.
//!
//! If no division leaves few enough heaps rare, every heap is a probe and nothing needs to be searched for.

use std::ops::Range;

use super::{
    code::Code,
    rarity::{Rarity, RarityTable},
    values::Value,
};

/// This many consecutive rows are marked together, because for one probe their other parts lie side by side in memory.
const BLOCK_ROWS: usize = 16;
/// The marks are kept in a ring of this many rows, which holds a block and the 16 earlier rows that a take can reach.
const RING_ROWS: usize = 4 * BLOCK_ROWS;
/// A search compares this many splits at once.
const SEARCH_CHUNK: usize = 64;
/// At most this many values are copied in reverse order for the search.
const MAX_REVERSED: usize = 1 << 15;
/// A division into rare and common is used only if at most one heap in this many is rare.
const MIN_HEAPS_PER_RARE_HEAP: usize = 4;
/// A game counts as sparse if at most one heap in this many is a probe.
const SPARSE_HEAPS_PER_PROBE: usize = 16;
/// Progress is reported once for this many heaps.
const PROGRESS_INTERVAL: usize = 256;

/// A heap that is tried as one part of the splits of every longer row.
#[derive(Clone, Copy)]
struct Probe<T> {
    heap: u32,
    value: T,
}

/// The block of rows that was marked most recently.
struct MarkedBlock {
    first_row: usize,
    /// The indices of the probes that were applied to the whole block. The others are applied a row at a time.
    probes: Range<usize>,
}

pub(super) struct Stretch<'a, T> {
    code: &'a Code,
    /// The takes that may leave one row, in ascending order.
    shortening_takes: Vec<usize>,
    /// The takes that may leave two rows, in ascending order.
    splitting_takes: Vec<usize>,
    values: &'a mut Vec<T>,
    /// The stretch is finished when there are this many values.
    end: usize,
    /// A power of two above every value so far, and therefore above the xor of any two.
    value_limit: usize,
    /// This is `None` if no division helps, and every heap is a probe.
    rarity: Option<RarityTable>,
    /// These heaps are probes even if they are common. They mark most of the rare values, which saves many searches.
    extra_probes: Range<usize>,
    /// The probes, in ascending order of heap.
    probes: Vec<Probe<T>>,
    marked_block: Option<MarkedBlock>,
    /// For each row in the ring, one byte for each value, which is 1 if a split of that row is known to give it.
    marks: Vec<u8>,
    /// The values from heap 1 up, in reverse order, so that a search reads both parts in the same direction.
    reversed: Vec<T>,
}

impl<'a, T: Value> Stretch<'a, T> {
    pub(super) fn new(code: &'a Code, values: &'a mut Vec<T>, end: usize) -> Self {
        values.reserve_exact(end - values.len());
        let all_bits = values.iter().fold(0, |bits, value| bits | value.to_usize());
        let value_limit = (all_bits + 1).next_power_of_two().max(BLOCK_ROWS);
        let splitting_takes = code.takes_leaving(2);
        let rarity = Rarity::best(&splitting_takes, values, value_limit);
        let rarity_helps = rarity.rare_heaps * MIN_HEAPS_PER_RARE_HEAP <= values.len();
        let extra_probe_count = rarity.rare_heaps.min(value_limit);
        let reversed = values[1..].iter().take(MAX_REVERSED).rev().copied().collect();
        let mut stretch = Self {
            code,
            shortening_takes: code.takes_leaving(1),
            splitting_takes,
            values,
            end,
            value_limit,
            rarity: rarity_helps.then(|| rarity.table(value_limit)),
            extra_probes: BLOCK_ROWS..BLOCK_ROWS + extra_probe_count,
            probes: Vec::new(),
            marked_block: None,
            marks: vec![0; RING_ROWS * value_limit],
            reversed,
        };
        if !stretch.splitting_takes.is_empty() {
            for heap in 1..stretch.values.len() {
                stretch.add_if_probe(heap);
            }
        }
        stretch
    }

    pub(super) fn is_sparse(&self) -> bool {
        self.probes.len() * SPARSE_HEAPS_PER_PROBE <= self.values.len()
    }

    /// Appends the values of the stretch. If one is not below the value limit, stops and returns it instead.
    pub(super) fn run(mut self, on_progress: &dyn Fn(u64)) -> Option<usize> {
        let first_heap = self.values.len();
        let smallest_split = self.splitting_takes.first().copied();
        // Each heap marks the longest row that it can leave. The first heap also needs its shorter rows.
        if let Some(smallest) = smallest_split
            && let Some(&largest) = self.splitting_takes.last()
        {
            for row in first_heap.saturating_sub(largest)..first_heap.saturating_sub(smallest) {
                self.mark_row(row);
            }
        }
        let mut reachable = vec![0u8; self.value_limit];
        for heap in first_heap..self.end {
            if let Some(longest_row) = smallest_split.and_then(|take| heap.checked_sub(take)) {
                self.mark_row(longest_row);
            }
            self.find_reachable(heap, &mut reachable);
            let Some(value) = self.mex(heap, &reachable) else { return Some(self.value_limit) };
            self.values.push(T::from_usize(value));
            if smallest_split.is_some() {
                self.add_if_probe(heap);
            }
            if heap % PROGRESS_INTERVAL == 0 {
                on_progress(PROGRESS_INTERVAL as u64);
            }
        }
        None
    }

    #[inline]
    fn add_if_probe(&mut self, heap: usize) {
        let value = self.values[heap];
        let is_probe = match &self.rarity {
            Some(rarity) => rarity.is_rare(heap, value.to_usize()) || self.extra_probes.contains(&heap),
            None => true,
        };
        if is_probe {
            self.probes.push(Probe { heap: heap as u32, value });
        }
    }

    /// Lists the rows that a splitting take can leave of `heap`.
    fn rows_to_split(&self, heap: usize) -> impl Iterator<Item = usize> {
        self.splitting_takes.iter().filter_map(move |&take| heap.checked_sub(take))
    }

    /// Returns where the marks of `row` start in the ring.
    fn marks_start(&self, row: usize) -> usize {
        (row % RING_ROWS) * self.value_limit
    }

    /// Sets `reachable` to 1 for each value that a move from `heap` is known to reach, and to 0 for the others.
    fn find_reachable(&self, heap: usize, reachable: &mut [u8]) {
        reachable.fill(0);
        for row in self.rows_to_split(heap) {
            let marks = &self.marks[self.marks_start(row)..][..self.value_limit];
            for (is_reachable, mark) in reachable.iter_mut().zip(marks) {
                *is_reachable |= mark;
            }
        }
        for &take in &self.shortening_takes {
            if take < heap {
                reachable[self.values[heap - take].to_usize()] = 1;
            }
        }
        let may_take_all = self.code.allows(heap, 0);
        if may_take_all {
            reachable[0] = 1;
        }
    }

    /// Returns the least value that no move from `heap` reaches, or `None` if all below the value limit are reached.
    fn mex(&self, heap: usize, reachable: &[u8]) -> Option<usize> {
        const ALL_REACHABLE: u64 = u64::from_le_bytes([1; 8]);
        // Nearly all the bytes are 1, so they are read eight at a time.
        let (chunks, _) = reachable.as_chunks::<8>();
        for (chunk_index, &chunk) in chunks.iter().enumerate() {
            let mut candidates = u64::from_le_bytes(chunk) ^ ALL_REACHABLE;
            while candidates != 0 {
                let value = 8 * chunk_index + candidates.trailing_zeros() as usize / 8;
                if !self.unmarked_split_gives(heap, value) {
                    return Some(value);
                }
                // This clears the lowest set bit.
                candidates &= candidates - 1;
            }
        }
        None
    }

    /// Whether a split of `heap` gives `value`, although no probe marked it. That can only happen to a rare value.
    fn unmarked_split_gives(&self, heap: usize, value: usize) -> bool {
        let is_rare = self.rarity.as_ref().is_some_and(|rarity| rarity.is_rare(heap, value));
        is_rare && self.rows_to_split(heap).any(|row| self.search_splits(row, T::from_usize(value)))
    }

    /// Whether any split of `row` into two parts gives `wanted`.
    fn search_splits(&self, row: usize, wanted: T) -> bool {
        // The splits whose smaller part is from 1 to `chunked` are compared a chunk at a time, smallest parts first.
        let chunked = (row / 2).min(self.reversed.len()) / SEARCH_CHUNK * SEARCH_CHUNK;
        let (smaller_parts, _) = self.reversed[self.reversed.len() - chunked..].as_chunks::<SEARCH_CHUNK>();
        let (larger_parts, _) = self.values[row - chunked..row].as_chunks::<SEARCH_CHUNK>();
        for (smaller_chunk, larger_chunk) in smaller_parts.iter().zip(larger_parts).rev() {
            // This loop has no early exit, so that the compiler can use vector instructions for it.
            let mut found = false;
            for (&smaller, &larger) in smaller_chunk.iter().zip(larger_chunk) {
                found |= (smaller ^ larger) == wanted;
            }
            if found {
                return true;
            }
        }
        (chunked + 1..=row / 2).any(|part| (self.values[part] ^ self.values[row - part]) == wanted)
    }

    /// Marks the value of each split of `row` that has a probe as one part. Rows must be marked in ascending order.
    fn mark_row(&mut self, row: usize) {
        let first_row = row - row % BLOCK_ROWS;
        // If every heap is a probe, it is enough to try each split from its smaller part.
        let probe_limit = if self.rarity.is_some() { usize::MAX } else { (first_row + BLOCK_ROWS) / 2 + 1 };
        let already_applied = match &self.marked_block {
            Some(block) if block.first_row == first_row => block.probes.clone(),
            _ => self.start_block(first_row, probe_limit),
        };

        let start = self.marks_start(row);
        let marks = &mut self.marks[start..][..self.value_limit];
        let values = self.values.as_slice();
        let mut mark = |probe: &Probe<T>| {
            let other_part = values[row - probe.heap as usize];
            marks[(probe.value ^ other_part).to_usize()] = 1;
        };
        for probe in &self.probes[..already_applied.start] {
            mark(probe);
        }
        let row_limit = row.min(probe_limit);
        for probe in self.probes[already_applied.end..].iter().take_while(|probe| (probe.heap as usize) < row_limit) {
            mark(probe);
        }
    }

    /// Marks a new block of rows with the probes that suit all of its rows, and returns the indices of those probes.
    ///
    /// A probe must be shorter than the first row. It must also be at least as long as the block, or the other part
    /// of a later row would be a heap whose value is not yet known.
    fn start_block(&mut self, first_row: usize, probe_limit: usize) -> Range<usize> {
        let count_below = |limit: usize| self.probes.partition_point(|probe| (probe.heap as usize) < limit);
        let end = count_below(first_row.min(probe_limit));
        let probes = count_below(BLOCK_ROWS).min(end)..end;
        let start = self.marks_start(first_row);
        let marks = &mut self.marks[start..][..BLOCK_ROWS * self.value_limit];
        mark_block(marks, &self.probes[probes.clone()], self.values, first_row);
        self.marked_block = Some(MarkedBlock { first_row, probes: probes.clone() });
        probes
    }
}

/// Clears the marks of a block of rows, and then applies each probe to every row. This is the innermost loop.
fn mark_block<T: Value>(marks: &mut [u8], probes: &[Probe<T>], values: &[T], first_row: usize) {
    marks.fill(0);
    let value_limit = marks.len() / BLOCK_ROWS;
    // The length is a power of two. Masking an index changes nothing, but lets the compiler drop its bounds check.
    let index_mask = marks.len() - 1;
    let marks = &mut marks[..=index_mask];
    for &Probe { heap, value } in probes {
        let other_parts = &values[first_row - heap as usize..][..BLOCK_ROWS];
        for (row_in_block, &other_part) in other_parts.iter().enumerate() {
            marks[(row_in_block * value_limit + (value ^ other_part).to_usize()) & index_mask] = 1;
        }
    }
}
