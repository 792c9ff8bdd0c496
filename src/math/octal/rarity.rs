//! Divides Grundy values into rare and common ones, which is known as the sparse space method.
//!
//! A move takes `t` tokens from a heap of `n`, and may split the rest into heaps of `a` and `b`, where `a + b = n - t`.
//! The Grundy value of such a split is `G(a) xor G(b)`. Trying every split of every heap is slow.
//!
//! Choose a bit mask. Call a value common if `value & mask` has an odd number of ones, and rare otherwise. The xor of two
//! common values, or of two rare ones, is then rare. So a split can only give a common value if one of its parts is
//! rare. For many games there is a mask that leaves very few heaps rare, and so very few such splits to try.
//! `stretch.rs` tries them, and also searches for the splits that give rare values.
//!
//! Some games have a good mask only if the parity of the heap's size counts as one more bit. So the mask is applied to
//! a heap's [`key`], which holds its value and that bit. The extra bit may be used only if every take that can split a
//! heap has the same parity.

use super::values::Value;

#[derive(Clone, Copy)]
pub(super) struct Rarity {
    /// The mask over a key, whose lowest bit is the parity and whose other bits are the value.
    mask: usize,
    /// The parity of the takes that can split a heap.
    take_parity: usize,
    /// How many of the heaps so far are rare under this mask.
    pub(super) rare_heaps: usize,
}

/// A heap's value, followed by one bit for the parity of its size plus a take.
///
/// Adding the take makes the bits of two parts xor to the bit of the heap that was split: since `a + b = n - t`, the sum
/// `(a + t) + (b + t)` equals `n + t`.
fn key(heap: usize, value: usize, take_parity: usize) -> usize {
    2 * value + (heap + take_parity) % 2
}

impl Rarity {
    /// Finds the mask that leaves the fewest heaps rare.
    ///
    /// `values[n]` is the Grundy value of a heap of `n`. Every value must be below `value_limit`, a power of two.
    pub(super) fn best<T: Value>(splitting_takes: &[usize], values: &[T], value_limit: usize) -> Self {
        let take_parity = splitting_takes.first().map_or(0, |take| take % 2);
        let may_use_parity = splitting_takes.iter().all(|take| take % 2 == take_parity);

        let key_count = 2 * value_limit;
        let mut heaps_by_key = vec![0i64; key_count];
        for (heap, value) in values.iter().enumerate() {
            heaps_by_key[key(heap, value.to_usize(), take_parity)] += 1;
        }
        let rare_minus_common = walsh_hadamard_transform(heaps_by_key);

        // An even mask ignores the parity bit.
        let masks = (0..key_count).filter(|mask| may_use_parity || mask % 2 == 0);
        let mask = masks.min_by_key(|&mask| rare_minus_common[mask]).unwrap_or(0);
        // (rare + common) + (rare - common) is twice the rare.
        let rare_heaps = (values.len() as i64 + rare_minus_common[mask]) as usize / 2;
        Self { mask, take_parity, rare_heaps }
    }

    /// Tabulates the rarity of every value below `value_limit`.
    pub(super) fn table(self, value_limit: usize) -> RarityTable {
        let mut table = Vec::new();
        for value in 0..value_limit {
            for heap_parity in [0, 1] {
                let masked = key(heap_parity, value, self.take_parity) & self.mask;
                table.push(masked.count_ones().is_multiple_of(2));
            }
        }
        RarityTable(table)
    }
}

/// Whether each value is rare. There are two entries for a value: one for heaps of even size, and one for odd.
pub(super) struct RarityTable(Vec<bool>);

impl RarityTable {
    #[inline]
    pub(super) fn is_rare(&self, heap: usize, value: usize) -> bool {
        self.0[2 * value + heap % 2]
    }
}

/// Scores all the masks at once. Given a count for each key, it returns for each mask the total count of the keys with
/// an even number of bits under that mask, minus the total for those with an odd number.
fn walsh_hadamard_transform(mut counts: Vec<i64>) -> Vec<i64> {
    for bit in 0..counts.len().ilog2() {
        let half = 1 << bit;
        for chunk in counts.chunks_mut(2 * half) {
            let (bit_clear, bit_set) = chunk.split_at_mut(half);
            for (clear, set) in bit_clear.iter_mut().zip(bit_set) {
                (*clear, *set) = (*clear + *set, *clear - *set);
            }
        }
    }
    counts
}
