//! Pairing off heaps and bundles.
//!
//! A heap is packed into bundles of 1, 2, 4, 8 and so on, with at most one of each size. These are its binary digits.
//! A position of Nim is lost exactly when every bundle has a partner of its own size in another heap.

use std::collections::BTreeMap;

/// The items that are left when those of equal size pair off, by their size. Of three alike, the last is left.
pub(crate) fn unpaired<T>(sizes_and_items: impl Iterator<Item = (u64, T)>) -> BTreeMap<u64, T> {
    let mut single = BTreeMap::new();
    for (size, item) in sizes_and_items {
        if single.remove(&size).is_none() {
            single.insert(size, item);
        }
    }
    single
}

/// The bundles that make up a heap, largest first. For a Nim sum, these are the sizes that have no partner.
pub(crate) fn bundles_of(heap: u64) -> impl Iterator<Item = u64> {
    (0..u64::BITS).rev().map(|bit| 1 << bit).filter(move |size| heap & size != 0)
}

/// The xor of the heaps. It is 0 exactly when every bundle has a partner.
pub(crate) fn nim_sum(heaps: &[u64]) -> u64 {
    heaps.iter().fold(0, |sum, heap| sum ^ heap)
}

/// The first heap from which a winning move of Nim can take. It holds the largest bundle that has no partner.
pub(crate) fn heap_to_lower(heaps: &[u64]) -> Option<usize> {
    let sum = nim_sum(heaps);
    heaps.iter().position(|&heap| heap ^ sum < heap)
}

/// Which heap's bundle of this size to show as the one with no partner, if that size does not pair off.
pub(crate) fn odd_one_out(heaps: &[u64], bundle: u64) -> Option<usize> {
    if nim_sum(heaps) & bundle == 0 {
        return None;
    }
    // Blaming the heap to take from, where that is possible, points the player to the winning move.
    match heap_to_lower(heaps) {
        Some(heap) if heaps[heap] & bundle != 0 => Some(heap),
        _ => heaps.iter().rposition(|heap| heap & bundle != 0),
    }
}
