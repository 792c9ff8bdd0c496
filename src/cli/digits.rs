//! Decimal digits by table, for lists of millions of terms.

const GROUP: u64 = 10_000;
const MOST_TABULATED: u64 = 1 << 17;
/// Twenty digits and a separator, and the bytes that a store may touch beyond them.
const ROOM: usize = 32;
const RUN: usize = 8;

/// Most terms are written by one load and one store, with no branch on their length, which would be a coin toss.
pub(super) struct Digits {
    /// Each small number's digits and the separator's first byte, and in the highest byte how many digits.
    table: Vec<u64>,
    separator: &'static str,
}

impl Digits {
    /// The table is as large as is worth making for so many terms.
    pub(super) fn new(terms: u64, separator: &'static str) -> Self {
        let size = (terms / 128).clamp(GROUP, MOST_TABULATED) as usize;
        let mut table = Vec::with_capacity(size);
        for number in 0..size {
            let front = if number < 10 { 0 } else { table[number / 10] };
            table.push(front + (1 << 56) + ((u64::from(b'0') + number as u64 % 10) << (8 * (front >> 56))));
        }
        let first = u64::from(separator.as_bytes()[0]);
        table.iter_mut().for_each(|entry| *entry |= first << (8 * (*entry >> 56)));
        Self { table, separator }
    }

    /// Writes each term and the separator at the start of `text`, and returns their length.
    #[inline(never)]
    pub(super) fn write_all(&self, terms: &[u64], text: &mut Vec<u8>) -> usize {
        text.resize(text.len().max(terms.len() * ROOM), 0);
        let separator: [u8; 4] =
            std::array::from_fn(|place| self.separator.as_bytes().get(place).copied().unwrap_or(0));
        let (table, text, gap) = (self.table.as_slice(), text.as_mut_slice(), self.separator.len());
        let mut end = 0;
        for run in terms.chunks(RUN) {
            // Where a term goes depends on the entry before it, so fetching a run's entries first lets the loads overlap.
            if let (1, Ok(run)) = (gap, <[u64; RUN]>::try_from(run))
                && run.iter().all(|&term| term < table.len() as u64)
            {
                let (room, mut length) = (&mut text[end..end + RUN * 8 + 8], 0);
                for entry in run.map(|term| table[term as usize]) {
                    room[length..length + 8].copy_from_slice(&entry.to_le_bytes());
                    length += (entry >> 56) as usize % 8 + 1;
                }
                end += length;
                continue;
            }
            for &term in run {
                end += write(table, term, &mut text[end..end + ROOM]);
                text[end..end + 4].copy_from_slice(&separator);
                end += gap;
            }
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
    let padded = last << (8 * (4 - (last >> 56))) | u64::from(u32::from_le_bytes(*b"0000"));
    room[length..length + 8].copy_from_slice(&padded.to_le_bytes());
    length + 4
}

#[cfg(test)]
mod tests {
    use super::Digits;

    #[test]
    fn digits_are_right_on_both_sides_of_every_power_of_ten() {
        let powers = (0..20).map(|exponent| 10u64.pow(exponent));
        let terms: Vec<u64> = powers
            .flat_map(|power| [power - 1, power, power + 7, power / 81 * 100])
            .chain([u64::MAX])
            .chain((0..140_000).step_by(7))
            .collect();
        for (expected_terms, separator) in [(0, "\n"), (u64::MAX, "\n"), (0, "\",\"")] {
            let mut text = Vec::new();
            let length = Digits::new(expected_terms, separator).write_all(&terms, &mut text);
            assert_eq!(str::from_utf8(&text[..length]).unwrap(), crate::text::joined(&terms, separator) + separator);
        }
    }
}
