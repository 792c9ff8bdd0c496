//! Numbers too long for their place, shortened in the middle.

use std::cell::RefCell;

use dashu_int::ops::BitTest;

use crate::{math::UBig, text::grouped};

/// The most digits kept, over both ends. Each end is worked out to this length, so that any split is served.
const MOST_KEPT: usize = 200;
/// Beyond this, writing a number out costs more than finding just its ends.
const WRITTEN_BITS: usize = 12_000;
const POWER_STEP: usize = 256;
const POWERS_KEPT: usize = 6;

/// A decimal number in at most `width` cells.
pub(crate) fn number(value: &UBig, width: u16) -> String {
    if value.bit_len() <= WRITTEN_BITS {
        return digits(&value.to_string(), width);
    }
    let dropped = ((value.bit_len() as f64 * std::f64::consts::LOG10_2) as usize - MOST_KEPT) / POWER_STEP * POWER_STEP;
    let head = with_power_of_ten(dropped, |power| value / power).to_string();
    let tail = format!("{:0MOST_KEPT$}", value % UBig::from(10u8).pow(MOST_KEPT));
    shortened(&head, &tail, head.len() + dropped, width.into())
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
    if text.len() <= width.into() { text.into() } else { shortened(text, text, text.len(), width.into()) }
}

fn shortened(head: &str, tail: &str, length: usize, width: usize) -> String {
    let count = grouped(length);
    let note = [format!(" ({count} digits)"), format!(" ({length}d)")]
        .into_iter()
        .find(|note| note.len() + 7 <= width)
        .unwrap_or_default();
    let kept = (width - note.len()).saturating_sub(1).min(MOST_KEPT);
    // Neighbours in a list differ at the end, so the end gets the larger share.
    let front = kept * 2 / 5;
    format!("{}…{}{note}", &head[..front], &tail[tail.len() - (kept - front)..])
}

/// The numbers in a frame are of a few like sizes, so the same few powers serve frame after frame.
fn with_power_of_ten<T>(exponent: usize, act: impl FnOnce(&UBig) -> T) -> T {
    thread_local!(static POWERS: RefCell<Vec<(usize, UBig)>> = const { RefCell::new(Vec::new()) });
    POWERS.with_borrow_mut(|powers| {
        let place = powers.iter().position(|(known, _)| *known == exponent).unwrap_or_else(|| {
            powers.truncate(POWERS_KEPT);
            powers.insert(0, (exponent, UBig::from(10u8).pow(exponent)));
            0
        });
        act(&powers[place].1)
    })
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
