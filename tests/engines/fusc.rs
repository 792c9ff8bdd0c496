//! Checks Stern's sequence against Dijkstra's loop, the recurrence and published values.

use arcade::math::{
    UBig,
    fusc::{at, index_of, records, terms},
};
use proptest::prelude::*;

/// Computes a term by Dijkstra's loop, which reads the index from its lowest bit up.
fn bit_by_bit(index: &UBig) -> UBig {
    let mut a = UBig::ONE;
    let mut b = UBig::ZERO;
    for bit in format!("{index:b}").bytes().rev() {
        if bit == b'1' {
            b += &a;
        } else {
            a += &b;
        }
    }
    b
}

fn big(number: u64) -> UBig {
    number.into()
}

#[test]
fn terms_and_indices_match_published_values() {
    // From OEIS A002487, and Rosetta Code's "Fusc sequence" and "Calkin-Wilf sequence".
    let first_terms: Vec<UBig> = terms(UBig::ZERO).take(16).collect();
    assert_eq!(first_terms, [0, 1, 1, 2, 1, 3, 2, 3, 1, 4, 3, 5, 2, 5, 3, 4].map(big));
    assert_eq!(at(&big(615_164_587)), big(1_010_747));
    assert_eq!(index_of(&big(83116), &big(51639)), Ok(big(123_456_789)));
}

#[test]
fn an_index_long_enough_for_two_threads_gives_the_right_term() {
    let index = big(3).pow(84_000);
    let expected = bit_by_bit(&index);
    // A failing `assert_eq!` would print thousands of digits.
    assert!(at(&index) == expected);
    assert!(terms(index).next() == Some(expected));
}

#[test]
fn records_match_a_scan_of_the_sequence() {
    let mut table = vec![0u32, 1];
    let mut greatest = 1;
    let mut expected = vec![UBig::ONE];
    for n in 2..1usize << 21 {
        let term = if n % 2 == 0 { table[n / 2] } else { table[n / 2] + table[n / 2 + 1] };
        table.push(term);
        if term > greatest {
            greatest = term;
            expected.push(n.into());
        }
    }
    let found: Vec<UBig> = records().take(expected.len()).collect();
    assert_eq!(found, expected);
}

#[test]
fn a_fraction_may_be_zero_or_unreduced_but_not_over_zero() {
    assert_eq!(index_of(&big(0), &big(7)), Ok(big(0)));
    assert_eq!(index_of(&big(2), &big(4)), Ok(big(2)));
    assert!(index_of(&big(1), &big(0)).is_err());
}

#[test]
fn a_fraction_is_refused_if_its_index_has_over_a_million_digits() {
    let refusal = index_of(&big(1), &big(10).pow(18)).unwrap_err();
    assert!(refusal.to_string().contains("1,000,000 digits"));
    // The index of 1/n is 2^(n−1), and 2^3321928 is the last power of two with a million digits.
    assert!(index_of(&big(1), &big(3_321_929)).is_ok());
    assert!(index_of(&big(1), &big(3_321_930)).is_err());
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn terms_and_fractions_match_dijkstras_loop(bytes in prop::collection::vec(any::<u8>(), 0..90)) {
        let index = UBig::from_le_bytes(&bytes);
        let expected: Vec<UBig> = (0..5u8).map(|step| bit_by_bit(&(&index + step))).collect();
        prop_assert_eq!(&at(&index), &expected[0]);
        prop_assert_eq!(index_of(&expected[0], &expected[1]), Ok(index.clone()));
        prop_assert_eq!(terms(index).take(5).collect::<Vec<_>>(), expected);
    }
}
