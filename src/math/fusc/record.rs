//! The indices whose term beats all before it.
//!
//! From twelve bits on they follow the binary patterns that Keramatipour and Shallit proved
//! (Record-Setters in the Stern Sequence, 2022), so no term has to be worked out to find one.

use std::{ops::Range, sync::LazyLock};

use dashu_int::{UBig, Word, ops::BitTest};

const PATTERNED_FROM_BITS: usize = 12;
const WORD_BITS: usize = Word::BITS as usize;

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
        let mut words = vec![0; self.bits.div_ceil(WORD_BITS)];
        let (mut top, mut written) = (self.bits, 0);
        for &pair in extra_zeros {
            let bottom = top - 2 * (pair - written);
            alternate(&mut words, bottom..top);
            (top, written) = (bottom - 1, pair);
        }
        alternate(&mut words, 0..top);
        words[0] |= 1;
        UBig::from_words(&words)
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

/// Sets every other one of `bits`, starting with the highest.
fn alternate(words: &mut [Word], bits: Range<usize>) {
    if bits.is_empty() {
        return;
    }
    let highest = bits.end - 1;
    let (first, last, pattern) = (bits.start / WORD_BITS, highest / WORD_BITS, (Word::MAX / 3) << (highest % 2));
    let below_the_top = Word::MAX >> (WORD_BITS - 1 - highest % WORD_BITS);
    let above_the_bottom = Word::MAX << (bits.start % WORD_BITS);
    if first == last {
        words[first] |= pattern & below_the_top & above_the_bottom;
    } else {
        words[first] |= pattern & above_the_bottom;
        words[first + 1..last].fill(pattern);
        words[last] |= pattern & below_the_top;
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pattern_of_several_words_is_as_written_out() {
        for pairs in 90..130 {
            for (first, closing) in (1..pairs).flat_map(|first| [(first, "1"), (first, "11")]) {
                let written = format!("{}0{}0{closing}", "10".repeat(first), "10".repeat(pairs - first));
                let pattern = Row { bits: written.len() }.pattern(&[first, pairs]);
                assert_eq!(format!("{pattern:b}"), written);
            }
        }
    }
}
