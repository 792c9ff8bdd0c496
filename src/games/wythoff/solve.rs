//! The safe squares, by integer square roots. Floating point first goes wrong at a gap of 102,334,155.

/// ⌊nφ⌋, for n up to 10^18.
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
    // ⌊n/φ⌋ = ⌊nφ⌋ − n. The larger of a pair has that as its partner, and the smaller has a gap one greater.
    let over_phi = times_phi(heap) - heap;
    match safe_pair(over_phi + 1) {
        [smaller, larger] if smaller == heap => larger,
        _ => over_phi,
    }
}
