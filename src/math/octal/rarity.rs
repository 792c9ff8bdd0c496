//! A division of values into rare and common, such that two common parts always make a rare value.

use super::{code::Code, stretch::Value};

#[derive(Clone, Copy)]
pub(super) struct Rarity {
    /// Over a value's bits, followed by one for the parity of its heap.
    mask: usize,
    /// The parity that every splitting take has.
    offset: usize,
}

impl Rarity {
    /// The one with the fewest rare heaps, and their number. Every value is below `width`, a power of two.
    pub(super) fn best<T: Value>(code: &Code, values: &[T], width: usize) -> (Self, usize) {
        let offset = code.leaving(2).next().unwrap_or(0) % 2;
        let may_use_parity = code.leaving(2).all(|count| count % 2 == offset);
        let mut surplus = vec![0i64; 2 * width];
        for (heap, value) in values.iter().enumerate() {
            surplus[2 * value.index() + (heap + offset) % 2] += 1;
        }
        // The Walsh–Hadamard transform: for every mask, how many more heaps are rare than common.
        for half in (0..=width.ilog2()).map(|bit| 1 << bit) {
            for run in surplus.chunks_mut(2 * half) {
                let (without, with) = run.split_at_mut(half);
                for (without, with) in without.iter_mut().zip(with) {
                    (*without, *with) = (*without + *with, *without - *with);
                }
            }
        }
        let masks = (0..2 * width).filter(|mask| may_use_parity || mask % 2 == 0);
        let mask = masks.min_by_key(|&mask| surplus[mask]).unwrap_or(0);
        (Self { mask, offset }, (values.len() as i64 + surplus[mask]) as usize / 2)
    }

    /// For each value below `width`, at the place `2 * value + heap % 2`: whether it is rare in such a heap.
    pub(super) fn table(self, width: usize) -> Vec<bool> {
        (0..2 * width).map(|place| ((place ^ self.offset) & self.mask).count_ones().is_multiple_of(2)).collect()
    }
}
