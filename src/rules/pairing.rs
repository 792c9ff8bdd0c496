//! What is left over when heaps, or their bundles, pair off.

use std::collections::BTreeMap;

/// Those without a twin of their size, smallest first. Of an odd number of one size, it is the last.
pub(crate) fn unpaired<T>(sized: impl Iterator<Item = (u64, T)>) -> BTreeMap<u64, T> {
    let mut single = BTreeMap::new();
    for (size, item) in sized {
        if single.remove(&size).is_none() {
            single.insert(size, item);
        }
    }
    single
}

/// The sizes of bundle that have no partner, largest first.
pub(crate) fn unpaired_bundles(xor_of_sizes: u64) -> impl Iterator<Item = u64> {
    (0..u64::BITS).rev().map(|bit| 1 << bit).filter(move |size| xor_of_sizes & size != 0)
}
