//! Writes numbers in decimal by looking them up in a table, for lists of millions of terms.
//!
//! The text of each small number is packed into a `u64`, called its entry. Counting from the lowest byte, an entry holds
//! the digits and then the first byte of the separator. Its highest byte holds the number of digits. To write a number,
//! all eight bytes are copied and the position moves on by the number's length, so the next number overwrites the excess.
//! Most terms therefore take one load and one store, with no branch on their length, which could not be predicted.

/// A number that is too large for the table is written in groups of this many digits.
const GROUP_DIGITS: u64 = 4;
const GROUP_SIZE: u64 = 10u64.pow(GROUP_DIGITS as u32);
const MAX_TABLE_SIZE: u64 = 1 << 17;
/// An entry is worth making only if the list has this many terms for each.
const TERMS_PER_ENTRY: u64 = 128;

const ENTRY_BYTES: usize = 8;
/// The position in an entry of the byte that counts its digits.
const LENGTH_SHIFT: u32 = 56;
const MAX_SEPARATOR_BYTES: usize = 4;
/// This is room for twenty digits and a separator, and for the bytes that a store may touch beyond them.
const MAX_TERM_BYTES: usize = 32;
/// The fast path writes this many terms at a time.
const CHUNK_TERMS: usize = 8;

pub(super) struct DigitTable {
    entries: Vec<u64>,
    separator: &'static str,
}

impl DigitTable {
    /// Makes a table whose size suits a list of `term_count` terms.
    pub(super) fn new(term_count: u64, separator: &'static str) -> Self {
        let size = (term_count / TERMS_PER_ENTRY).clamp(GROUP_SIZE, MAX_TABLE_SIZE) as usize;
        let mut entries = Vec::with_capacity(size);
        for number in 0..size {
            let leading_digits = if number < 10 { 0 } else { entries[number / 10] };
            let last_digit = b'0' + (number % 10) as u8;
            entries.push(with_byte_after_digits(leading_digits, last_digit) + (1 << LENGTH_SHIFT));
        }
        let separator_start = separator.as_bytes()[0];
        for entry in &mut entries {
            *entry = with_byte_after_digits(*entry, separator_start);
        }
        Self { entries, separator }
    }

    /// Writes the terms at the start of `text`, each followed by the separator, and returns the length written.
    #[inline(never)]
    pub(super) fn write_all(&self, terms: &[u64], text: &mut Vec<u8>) -> usize {
        text.resize(text.len().max(terms.len() * MAX_TERM_BYTES), 0);
        let text = text.as_mut_slice();
        let entries = self.entries.as_slice();
        let separator_length = self.separator.len();
        let padded_separator: [u8; MAX_SEPARATOR_BYTES] =
            std::array::from_fn(|index| self.separator.as_bytes().get(index).copied().unwrap_or(0));

        let mut end = 0;
        for chunk in terms.chunks(CHUNK_TERMS) {
            if separator_length == 1
                && let Ok(chunk) = <[u64; CHUNK_TERMS]>::try_from(chunk)
                && chunk.iter().all(|&term| term < entries.len() as u64)
            {
                end += write_small_chunk(entries, chunk, &mut text[end..end + (CHUNK_TERMS + 1) * ENTRY_BYTES]);
                continue;
            }
            for &term in chunk {
                end += write_number(entries, term, &mut text[end..end + MAX_TERM_BYTES]);
                text[end..end + MAX_SEPARATOR_BYTES].copy_from_slice(&padded_separator);
                end += separator_length;
            }
        }
        end
    }
}

fn with_byte_after_digits(entry: u64, byte: u8) -> u64 {
    entry | (u64::from(byte) << (8 * (entry >> LENGTH_SHIFT)))
}

/// The remainder changes nothing, but it shows the compiler that the count is small, which saves bounds checks.
#[inline(always)]
fn digit_count(entry: u64) -> usize {
    (entry >> LENGTH_SHIFT) as usize % ENTRY_BYTES
}

/// Writes terms that are all in the table, each with its one-byte separator, and returns the length written.
#[inline(always)]
fn write_small_chunk(entries: &[u64], chunk: [u64; CHUNK_TERMS], text: &mut [u8]) -> usize {
    // Where a term goes depends on the entry before it, so fetching all the entries first lets the loads overlap.
    let fetched = chunk.map(|term| entries[term as usize]);
    let mut length = 0;
    for entry in fetched {
        text[length..length + ENTRY_BYTES].copy_from_slice(&entry.to_le_bytes());
        length += digit_count(entry) + 1;
    }
    length
}

/// Writes any number, and returns how many digits it has.
#[inline(always)]
fn write_number(entries: &[u64], number: u64, text: &mut [u8]) -> usize {
    match usize::try_from(number).ok().and_then(|index| entries.get(index)) {
        Some(&entry) => {
            text[..ENTRY_BYTES].copy_from_slice(&entry.to_le_bytes());
            digit_count(entry)
        }
        None => write_large_number(entries, number, text),
    }
}

fn write_large_number(entries: &[u64], number: u64, text: &mut [u8]) -> usize {
    let length = write_number(entries, number / GROUP_SIZE, text);
    let last_group = entries[(number % GROUP_SIZE) as usize];
    let leading_zeros = GROUP_DIGITS - (last_group >> LENGTH_SHIFT);
    // Every ASCII digit contains the bits of '0', so the OR fills the empty bytes and leaves the digits as they are.
    let padded = (last_group << (8 * leading_zeros)) | u64::from(u32::from_le_bytes(*b"0000"));
    text[length..length + ENTRY_BYTES].copy_from_slice(&padded.to_le_bytes());
    length + GROUP_DIGITS as usize
}

#[cfg(test)]
mod tests {
    use super::DigitTable;
    use crate::text::joined;

    #[test]
    fn digits_are_right_on_both_sides_of_every_power_of_ten() {
        let mut terms = Vec::new();
        for exponent in 0..20 {
            let power = 10u64.pow(exponent);
            terms.extend([power - 1, power, power + 7, power / 81 * 100]);
        }
        terms.push(u64::MAX);
        terms.extend((0..140_000).step_by(7));

        // These give the smallest table, the largest table, and a separator of several bytes.
        for (term_count, separator) in [(0, "\n"), (u64::MAX, "\n"), (0, "\",\"")] {
            let mut text = Vec::new();
            let length = DigitTable::new(term_count, separator).write_all(&terms, &mut text);
            assert_eq!(str::from_utf8(&text[..length]).unwrap(), joined(&terms, separator) + separator);
        }
    }
}
