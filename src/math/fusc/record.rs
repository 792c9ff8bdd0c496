//! The indices whose term beats all before it.
//!
//! From twelve bits on they follow the binary patterns that Keramatipour and Shallit proved
//! (Record-Setters in the Stern Sequence, 2022), so no term has to be worked out to find one.

use std::sync::LazyLock;

use dashu_int::{UBig, ops::BitTest};

const PATTERNED_FROM_BITS: usize = 12;

static EARLY: LazyLock<Vec<UBig>> = LazyLock::new(|| {
    let (mut greatest, mut records) = (UBig::ZERO, Vec::new());
    for (index, term) in super::terms(UBig::ZERO).take(1 << (PATTERNED_FROM_BITS - 1)).enumerate() {
        if term > greatest {
            greatest = term;
            records.push(index.into());
        }
    }
    records
});

/// Records come in ascending rows: the early ones as one row, then a row for each length in bits.
#[derive(Clone, Copy)]
struct Row {
    bits: usize,
}

impl Row {
    fn of(index: &UBig) -> Self {
        Self { bits: index.bit_len().max(PATTERNED_FROM_BITS - 1) }
    }

    fn is_early(self) -> bool {
        self.bits < PATTERNED_FROM_BITS
    }

    fn len(self) -> usize {
        if self.is_early() { EARLY.len() } else { 3 * self.bits / 4 + 2 * (self.bits % 2) - 1 }
    }

    fn get(self, nth: usize) -> UBig {
        if self.is_early() {
            return EARLY[nth].clone();
        }
        let half = self.bits / 2;
        // Each is the alternating 1010…1 with a 0 doubled in up to two places, and perhaps a closing 11.
        match (self.bits % 2, nth) {
            (0, _) if nth == self.len() - 1 => self.pattern(&[]),
            (0, _) if nth < half - 2 => self.pattern(&[1, nth + 1]),
            (0, _) => self.pattern(&[nth + 3 - half]),
            (_, _) if nth == self.len() - 1 => self.pattern(&[]),
            (_, 0) => self.pattern(&[1, 1]),
            (_, 1) => self.pattern(&[1, 2, half - 2]),
            (_, _) if nth <= half.div_ceil(2) => self.pattern(&[1, nth]),
            (_, _) => self.pattern(&[nth - half.div_ceil(2)]),
        }
    }

    /// Pairs `10` with an extra `0` after each of the numbered pairs, closed by `1` or `11`.
    fn pattern(self, extra_zeros: &[usize]) -> UBig {
        let pairs = (self.bits - extra_zeros.len() - 1) / 2;
        let append_pairs = |number: UBig, count: usize| (number << (2 * count)) + (UBig::ONE << (2 * count + 1)) / 3u8;
        let (mut number, mut written) = (UBig::ZERO, 0);
        for &pair in extra_zeros {
            (number, written) = (append_pairs(number, pair - written) << 1, pair);
        }
        let closing = self.bits - extra_zeros.len() - 2 * pairs;
        (append_pairs(number, pairs - written) << closing) + ((1u8 << closing) - 1)
    }

    /// How many of this row lie below `index`.
    fn below(self, index: &UBig) -> usize {
        let (mut low, mut high) = (0, self.len());
        while low < high {
            let middle = low.midpoint(high);
            if self.get(middle) < *index { low = middle + 1 } else { high = middle }
        }
        low
    }
}

/// The records at or after `index`.
pub(crate) fn onwards_from(index: &UBig) -> impl Iterator<Item = UBig> + use<> {
    let first = Row::of(index);
    let skipped = first.below(index);
    (first.bits..).flat_map(move |bits| {
        let row = Row { bits };
        (if bits == first.bits { skipped } else { 0 }..row.len()).map(move |nth| row.get(nth))
    })
}

/// The last record before `index`.
pub(crate) fn before(index: &UBig) -> Option<UBig> {
    let row = Row::of(index);
    match row.below(index) {
        0 if row.is_early() => None,
        0 => Some(Row { bits: row.bits - 1 }).map(|row| row.get(row.len() - 1)),
        below => Some(row.get(below - 1)),
    }
}
