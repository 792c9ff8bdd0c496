//! The safe squares, which follow from the golden ratio φ.

/// ⌊nφ⌋, for n up to 10^18.
///
/// This is (n + √(5n²)) / 2, by an integer square root. Floating point first goes wrong at n = 102,334,155.
fn times_phi(n: u64) -> u64 {
    let n = u128::from(n);
    ((n + (5 * n * n).isqrt()) / 2) as u64
}

/// The one safe pair whose heaps differ by `gap`, smaller first.
pub(super) fn safe_pair(gap: u64) -> [u64; 2] {
    let smaller = times_phi(gap);
    [smaller, smaller + gap]
}

/// The one heap that makes a safe pair with this one.
pub(super) fn partner(heap: u64) -> u64 {
    // Since 1/φ = φ − 1, this is ⌊heap/φ⌋.
    let over_phi = times_phi(heap) - heap;
    // If the heap is the smaller of its pair, that pair's gap is ⌊heap/φ⌋ + 1. If not, its partner is ⌊heap/φ⌋.
    let [smaller, larger] = safe_pair(over_phi + 1);
    if smaller == heap { larger } else { over_phi }
}
