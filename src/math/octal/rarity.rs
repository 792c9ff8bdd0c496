//! Divides Grundy values into rare and common ones, which is known as the sparse space method.
//!
//! Choose a bit mask. Call a value common if an odd number of its bits lie under the mask, and rare otherwise. The xor
//! of two common values, or of two rare ones, is then rare. So a split can only give a common value if one of its parts
//! is rare. For many games there is a mask that leaves very few heaps rare, and so very few splits to try.
//!
//! Some games have such a mask only if the parity of the heap counts as one more bit of its value. That is sound when
//! all the takes that split a row have the same parity. A value with this extra bit is called a key below.

use super::values::Value;

#[derive(Clone, Copy)]
pub(super) struct Rarity {
    /// The mask over a key, whose lowest bit is the parity and whose other bits are the value.
    mask: usize,
    /// The parity of the takes that split a row. It is added to a heap's parity, so that the parity bits of the two
    /// parts xor to that of the heap that was split.
    take_parity: usize,
    /// How many of the heaps so far are rare under this mask.
    pub(super) rare_heaps: usize,
}

impl Rarity {
    /// Finds the mask that leaves the fewest heaps rare. Every value must be below `value_limit`, a power of two.
    pub(super) fn best<T: Value>(splitting_takes: &[usize], values: &[T], value_limit: usize) -> Self {
        let take_parity = splitting_takes.first().map_or(0, |take| take % 2);
        let may_use_parity = splitting_takes.iter().all(|take| take % 2 == take_parity);

        let key_count = 2 * value_limit;
        let mut heaps_by_key = vec![0i64; key_count];
        for (heap, value) in values.iter().enumerate() {
            heaps_by_key[2 * value.to_usize() + (heap + take_parity) % 2] += 1;
        }
        let rare_minus_common = walsh_hadamard_transform(heaps_by_key);

        let masks = (0..key_count).filter(|mask| may_use_parity || mask % 2 == 0);
        let mask = masks.min_by_key(|&mask| rare_minus_common[mask]).unwrap_or(0);
        let rare_heaps = (values.len() as i64 + rare_minus_common[mask]) as usize / 2;
        Self { mask, take_parity, rare_heaps }
    }

    /// Tabulates the rarity of every value below `value_limit`.
    pub(super) fn table(self, value_limit: usize) -> RarityTable {
        let is_rare = |index: usize| {
            let key = index ^ self.take_parity;
            (key & self.mask).count_ones().is_multiple_of(2)
        };
        RarityTable((0..2 * value_limit).map(is_rare).collect())
    }
}

/// Says for each value whether it is rare in an even heap, and then whether it is rare in an odd one.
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
