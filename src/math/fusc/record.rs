//! Finds the records: the indices whose term is greater than every earlier term.
//!
//! The short records are found by scanning the sequence. From twelve bits on, the records follow the binary patterns
//! that Keramatipour and Shallit proved (Record-Setters in the Stern Sequence, 2022). Each is the alternating 1010…
//! with a few extra zeros put in, so it can be written down without computing any term.

use std::{ops::Range, sync::LazyLock};

use dashu_int::{UBig, Word, ops::BitTest};

/// The patterns hold for indices of more bits than this.
const SHORT_BITS: usize = 11;
const WORD_BITS: usize = Word::BITS as usize;
/// The word 0101…01.
const EVEN_BITS: Word = Word::MAX / 3;

/// The records of at most [`SHORT_BITS`] bits.
static SHORT_RECORDS: LazyLock<Vec<UBig>> = LazyLock::new(|| {
    let mut greatest = UBig::ZERO;
    let mut records = Vec::new();
    for (index, term) in super::terms(UBig::ZERO).take(1 << SHORT_BITS).enumerate() {
        if term > greatest {
            greatest = term;
            records.push(index.into());
        }
    }
    records
});

/// Lists the records at or after `index`, in ascending order.
pub(crate) fn onwards_from(index: &UBig) -> impl Iterator<Item = UBig> + use<> {
    let first_row = Row::containing(index);
    let skipped = first_row.count_below(index);
    (first_row.bits..).flat_map(move |bits| {
        let row = Row { bits };
        let start = if bits == first_row.bits { skipped } else { 0 };
        (start..row.len()).map(move |position| row.get(position))
    })
}

/// Returns the last record before `index`.
pub(crate) fn before(index: &UBig) -> Option<UBig> {
    let row = Row::containing(index);
    let count_below = row.count_below(index);
    if count_below > 0 {
        Some(row.get(count_below - 1))
    } else if row.is_short() {
        None
    } else {
        let previous_row = Row { bits: row.bits - 1 };
        Some(previous_row.get(previous_row.len() - 1))
    }
}

/// The records that have one length in bits, in ascending order. The short records all count as one row.
#[derive(Clone, Copy)]
struct Row {
    bits: usize,
}

impl Row {
    fn containing(index: &UBig) -> Self {
        Self { bits: index.bit_len().max(SHORT_BITS) }
    }

    fn is_short(self) -> bool {
        self.bits <= SHORT_BITS
    }

    fn len(self) -> usize {
        if self.is_short() {
            SHORT_RECORDS.len()
        } else if self.bits.is_multiple_of(2) {
            3 * self.bits / 4 - 1
        } else {
            3 * self.bits / 4 + 1
        }
    }

    /// Returns the record at `position` in this row, counting from 0.
    fn get(self, position: usize) -> UBig {
        if self.is_short() {
            SHORT_RECORDS[position].clone()
        } else if position == self.len() - 1 {
            self.pattern(&[])
        } else if self.bits.is_multiple_of(2) {
            self.get_of_even_length(position)
        } else {
            self.get_of_odd_length(position)
        }
    }

    fn get_of_even_length(self, position: usize) -> UBig {
        let count_with_two_zeros = self.bits / 2 - 2;
        if position < count_with_two_zeros {
            self.pattern(&[1, position + 1])
        } else {
            self.pattern(&[position - count_with_two_zeros + 1])
        }
    }

    fn get_of_odd_length(self, position: usize) -> UBig {
        let pairs = self.bits / 2;
        let last_with_two_zeros = pairs.div_ceil(2);
        if position == 0 {
            self.pattern(&[1, 1])
        } else if position == 1 {
            self.pattern(&[1, 2, pairs - 2])
        } else if position <= last_with_two_zeros {
            self.pattern(&[1, position])
        } else {
            self.pattern(&[position - last_with_two_zeros])
        }
    }

    /// Builds a number of this row's length from pairs of bits `10`, with an extra `0` after each listed pair.
    ///
    /// The pairs are numbered from 1, starting at the highest. The lowest bit is always set, so the number ends in
    /// `01` or `11`. With nine bits, `[1, 3]` gives `10 0 10 10 0 1`.
    fn pattern(self, extra_zeros_after: &[usize]) -> UBig {
        let mut words = vec![0; self.bits.div_ceil(WORD_BITS)];
        let mut bits_left = self.bits;
        let mut pairs_written = 0;
        for &pair in extra_zeros_after {
            let run_start = bits_left - 2 * (pair - pairs_written);
            set_alternate_bits(&mut words, run_start..bits_left);
            bits_left = run_start - 1;
            pairs_written = pair;
        }
        set_alternate_bits(&mut words, 0..bits_left);
        words[0] |= 1;
        UBig::from_words(&words)
    }

    /// Counts the records of this row that are less than `index`, by binary search.
    fn count_below(self, index: &UBig) -> usize {
        let mut low = 0;
        let mut high = self.len();
        while low < high {
            let middle = low.midpoint(high);
            if self.get(middle) < *index {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        low
    }
}

/// Sets every other bit in the range `bits`, starting with the highest. It works a whole word at a time.
fn set_alternate_bits(words: &mut [Word], bits: Range<usize>) {
    if bits.is_empty() {
        return;
    }
    let highest_bit = bits.end - 1;
    let alternating = EVEN_BITS << (highest_bit % 2);
    let first_word = bits.start / WORD_BITS;
    let first_word_mask = Word::MAX << (bits.start % WORD_BITS);
    let last_word = highest_bit / WORD_BITS;
    let last_word_mask = Word::MAX >> (WORD_BITS - 1 - highest_bit % WORD_BITS);
    if first_word == last_word {
        words[first_word] |= alternating & first_word_mask & last_word_mask;
    } else {
        words[first_word] |= alternating & first_word_mask;
        words[first_word + 1..last_word].fill(alternating);
        words[last_word] |= alternating & last_word_mask;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pattern_of_several_words_matches_its_bits_written_out() {
        for pairs in 90..130 {
            for leading_pairs in 1..pairs {
                for ending in ["1", "11"] {
                    let leading = "10".repeat(leading_pairs);
                    let trailing = "10".repeat(pairs - leading_pairs);
                    let expected = format!("{leading}0{trailing}0{ending}");
                    let pattern = Row { bits: expected.len() }.pattern(&[leading_pairs, pairs]);
                    assert_eq!(format!("{pattern:b}"), expected);
                }
            }
        }
    }
}
