//! Numbers too long for their place, shortened in the middle.

use dashu_int::ops::BitTest;

use super::ends::{self, HEAD_DIGITS};
use crate::{math::UBig, text::grouped};

/// The most digits kept, over both ends.
const MOST_KEPT: usize = HEAD_DIGITS * 5 / 2;
/// Beyond this, writing a number out costs more than finding just its ends.
const WRITTEN_BITS: usize = 12_000;

/// A decimal number in at most `width` cells.
pub(crate) fn number(value: &UBig, width: u16) -> String {
    if value.bit_len() <= WRITTEN_BITS {
        return digits(&value.to_string(), width);
    }
    let head = ends::head(value);
    shortened(&head.digits, |count| ends::tail(value, count), head.length, width.into())
}

/// A count, whose size matters more than its ends: `7.2e27` where it does not fit.
pub(crate) fn count(value: &UBig, width: u16) -> String {
    let text = value.to_string();
    let (first, rest) = text.split_at(1);
    let power = format!("e{}", rest.len());
    match usize::from(width).saturating_sub(power.len()) {
        _ if text.len() <= width.into() => text,
        0 => "…".into(),
        1 | 2 => format!("{first}{power}"),
        room => format!("{first}.{}{power}", &rest[..(room - 2).min(3)]),
    }
}

/// Digits in any base, in at most `width` cells.
pub(crate) fn digits(text: &str, width: u16) -> String {
    let tail = |count: usize| text[text.len() - count..].into();
    if text.len() <= width.into() { text.into() } else { shortened(text, tail, text.len(), width.into()) }
}

fn shortened(head: &str, tail: impl FnOnce(usize) -> String, length: usize, width: usize) -> String {
    let count = grouped(length);
    let note = [format!(" ({count} digits)"), format!(" ({length}d)")]
        .into_iter()
        .find(|note| note.len() + 7 <= width)
        .unwrap_or_default();
    let kept = (width - note.len()).saturating_sub(1).min(MOST_KEPT);
    // Neighbours in a list differ at the end, so the end gets the larger share.
    let front = kept * 2 / 5;
    format!("{}…{}{note}", &head[..front], tail(kept - front))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_count_keeps_its_size() {
        assert_eq!(
            [9, 7, 5, 3, 2].map(|width| count(&UBig::from(123_456_789u32), width)),
            ["123456789", "1.234e8", "1.2e8", "1e8", "…"]
        );
    }

    #[test]
    fn any_width_holds_a_number_of_any_length() {
        for value in [1, 300, WRITTEN_BITS - 1, WRITTEN_BITS, 20_000].map(|bits| (UBig::ONE << bits) + 1u8) {
            let whole = value.to_string();
            for width in 1..=500 {
                assert_eq!(number(&value, width), digits(&whole, width));
                assert!(number(&value, width).chars().count() <= width.into());
            }
        }
    }

    #[test]
    fn the_ends_and_the_count_are_those_of_the_whole_number() {
        let power = UBig::from(10u8).pow(5000);
        assert_eq!(number(&power, 30), "10000…000000000 (5,001 digits)");
        for value in [&power - 1u8, &power + 7u8, UBig::from(3u8).pow(20_000)] {
            for width in [1, 2, 6, 14, 30, 150] {
                assert_eq!(number(&value, width), digits(&value.to_string(), width));
                assert_eq!(number(&value, width).chars().count(), usize::from(width));
            }
        }
    }
}
