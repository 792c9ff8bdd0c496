//! Shortens numbers that are too long for the space they have, as in `10000…000000000 (5,001 digits)`.

use dashu_int::ops::BitTest;

use super::ends::{self, HEAD_DIGITS};
use crate::{math::UBig, text::grouped};

/// The most digits that are kept, over both ends. Two fifths of them come from the front, which a head must supply.
const MAX_DIGITS_KEPT: usize = HEAD_DIGITS * 5 / 2;
/// For a longer number, finding just its ends is quicker than writing it all out.
const MAX_BITS_WRITTEN_OUT: usize = 12_000;
/// The note of a number's length is shown only if it leaves this many cells for the digits and the ellipsis.
const MIN_WIDTH_BESIDE_NOTE: usize = 7;
const MAX_DECIMAL_PLACES: usize = 3;

/// A number in decimal, in at most `width` cells.
pub(crate) fn number(value: &UBig, width: u16) -> String {
    if value.bit_len() <= MAX_BITS_WRITTEN_OUT {
        return digits(&value.to_string(), width);
    }
    let head = ends::head(value);
    shortened(&head.digits, |count| ends::tail(value, count), head.length, width.into())
}

/// A count in at most `width` cells. Its size matters more than its last digits, so a long one is written as `7.2e27`.
pub(crate) fn count(value: &UBig, width: u16) -> String {
    let text = value.to_string();
    if text.len() <= width.into() {
        return text;
    }
    let (first, rest) = text.split_at(1);
    let exponent = format!("e{}", rest.len());
    match usize::from(width).saturating_sub(exponent.len()) {
        0 => "…".into(),
        1 | 2 => format!("{first}{exponent}"),
        room => {
            let decimal_places = (room - 2).min(MAX_DECIMAL_PLACES);
            format!("{first}.{}{exponent}", &rest[..decimal_places])
        }
    }
}

/// A number that is already written out, in any base, in at most `width` cells.
pub(crate) fn digits(text: &str, width: u16) -> String {
    if text.len() <= width.into() {
        return text.into();
    }
    let last_digits = |count: usize| text[text.len() - count..].into();
    shortened(text, last_digits, text.len(), width.into())
}

/// Writes the two ends of a number that has `length` digits. `last_digits` gives as many as it is asked for.
fn shortened(first_digits: &str, last_digits: impl FnOnce(usize) -> String, length: usize, width: usize) -> String {
    let note = length_note(length, width);
    let kept = (width - note.len()).saturating_sub(1).min(MAX_DIGITS_KEPT);
    // Neighbours in a list differ at the end, so the end gets the larger share.
    let front = kept * 2 / 5;
    format!("{}…{}{note}", &first_digits[..front], last_digits(kept - front))
}

fn length_note(length: usize, width: usize) -> String {
    let long = format!(" ({} digits)", grouped(length));
    let short = format!(" ({length}d)");
    if long.len() + MIN_WIDTH_BESIDE_NOTE <= width {
        long
    } else if short.len() + MIN_WIDTH_BESIDE_NOTE <= width {
        short
    } else {
        String::new()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_count_that_does_not_fit_is_written_with_an_exponent() {
        let value = UBig::from(123_456_789u32);
        for (width, expected) in [(9, "123456789"), (7, "1.234e8"), (5, "1.2e8"), (3, "1e8"), (2, "…")] {
            assert_eq!(count(&value, width), expected);
        }
    }

    #[test]
    fn a_number_of_any_length_fits_any_width() {
        for bits in [1, 300, MAX_BITS_WRITTEN_OUT - 1, MAX_BITS_WRITTEN_OUT, 20_000] {
            let value = (UBig::ONE << bits) + 1u8;
            let whole = value.to_string();
            for width in 1..=500 {
                assert_eq!(number(&value, width), digits(&whole, width));
                assert!(number(&value, width).chars().count() <= width.into());
            }
        }
    }

    #[test]
    fn a_long_number_shows_its_true_ends_and_length() {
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
