//! Decimal digits by table, for lists of millions of terms.

const GROUP: u64 = 10_000;
const MOST_TABULATED: u64 = 1 << 17;
/// Twenty digits and a separator, and the bytes that a store may touch beyond them.
const ROOM: usize = 32;

/// Most terms are written by one load and one store, with no branch on their length, which would be a coin toss.
pub(super) struct Digits {
    /// Each small number's text in the low bytes, and its length in the highest.
    table: Vec<u64>,
}

impl Digits {
    /// The table is as large as is worth making for so many terms.
    pub(super) fn new(terms: u64) -> Self {
        let size = (terms / 128).clamp(GROUP, MOST_TABULATED) as usize;
        let mut table = Vec::with_capacity(size);
        for number in 0..size {
            let front = if number < 10 { 0 } else { table[number / 10] };
            table.push(front + (1 << 56) + ((u64::from(b'0') + number as u64 % 10) << (8 * (front >> 56))));
        }
        Self { table }
    }

    /// Writes each term and `after` it at the start of `text`, and returns their length.
    pub(super) fn write_all(&self, terms: &[u64], after: &str, text: &mut Vec<u8>) -> usize {
        text.resize(text.len().max(terms.len() * ROOM), 0);
        let separator: [u8; 4] = std::array::from_fn(|place| after.as_bytes().get(place).copied().unwrap_or(0));
        let (table, text, mut end) = (self.table.as_slice(), text.as_mut_slice(), 0);
        for &term in terms {
            let room = &mut text[end..][..ROOM];
            let length = write(table, term, room);
            room[length..length + 4].copy_from_slice(&separator);
            end += length + after.len();
        }
        end
    }
}

#[inline(always)]
fn write(table: &[u64], number: u64, room: &mut [u8]) -> usize {
    match usize::try_from(number).ok().and_then(|number| table.get(number)) {
        Some(entry) => {
            room[..8].copy_from_slice(&entry.to_le_bytes());
            (entry >> 56) as usize % 8
        }
        None => write_long(table, number, room),
    }
}

fn write_long(table: &[u64], number: u64, room: &mut [u8]) -> usize {
    let length = write(table, number / GROUP, room);
    let last = table[(number % GROUP) as usize];
    let padded = (last as u32) << (8 * (4 - (last >> 56))) | u32::from_le_bytes(*b"0000");
    room[length..length + 4].copy_from_slice(&padded.to_le_bytes());
    length + 4
}

#[cfg(test)]
mod tests {
    use super::Digits;

    #[test]
    fn digits_are_right_on_both_sides_of_every_power_of_ten() {
        let powers = (0..20).map(|exponent| 10u64.pow(exponent));
        let terms: Vec<u64> =
            powers.flat_map(|power| [power - 1, power, power + 7, power / 81 * 100]).chain([u64::MAX]).collect();
        for expected_terms in [0, u64::MAX] {
            let mut text = Vec::new();
            let length = Digits::new(expected_terms).write_all(&terms, "\",\"", &mut text);
            assert_eq!(str::from_utf8(&text[..length]).unwrap(), crate::text::joined(&terms, "\",\"") + "\",\"");
        }
    }
}
