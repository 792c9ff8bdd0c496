use arcade::math::{
    UBig,
    fusc::{at, index_of, records, terms},
};
use proptest::prelude::*;

/// Dijkstra's loop, from the lowest bit up.
fn bit_by_bit(index: &UBig) -> UBig {
    let (mut a, mut b) = (UBig::ONE, UBig::ZERO);
    for bit in format!("{index:b}").bytes().rev() {
        if bit == b'1' { b += &a } else { a += &b }
    }
    b
}

fn big(number: u64) -> UBig {
    number.into()
}

#[test]
fn published_values() {
    // OEIS A002487, and Rosetta Code's "Fusc sequence" and "Calkin-Wilf sequence".
    assert!(terms(UBig::ZERO).take(16).eq([0, 1, 1, 2, 1, 3, 2, 3, 1, 4, 3, 5, 2, 5, 3, 4].map(big)));
    assert_eq!(at(&big(615_164_587)), big(1_010_747));
    assert_eq!(index_of(&big(83116), &big(51639)), Ok(big(123_456_789)));
}

#[test]
fn an_index_long_enough_for_two_threads() {
    let index = big(3).pow(84_000);
    let expected = bit_by_bit(&index);
    assert!(at(&index) == expected && terms(index).next() == Some(expected));
}

#[test]
fn records_match_a_scan() {
    let (mut table, mut found) = (vec![0u32, 1], vec![1usize]);
    for n in 2..1 << 21 {
        table.push(if n % 2 == 0 { table[n / 2] } else { table[n / 2] + table[n / 2 + 1] });
        if table[n] > table[found[found.len() - 1]] {
            found.push(n);
        }
    }
    assert_eq!(records().take(found.len()).collect::<Vec<_>>(), found.into_iter().map(UBig::from).collect::<Vec<_>>());
}

#[test]
fn fractions_at_the_edges() {
    assert_eq!(index_of(&big(0), &big(7)), Ok(big(0)));
    assert_eq!(index_of(&big(2), &big(4)), Ok(big(2)));
    assert!(index_of(&big(1), &big(0)).is_err());
    assert!(index_of(&big(1), &big(10).pow(18)).unwrap_err().to_string().contains("1,000,000 digits"));
    // 2^3321928 is the last power of two with a million digits.
    assert!(index_of(&big(1), &big(3_321_929)).is_ok() && index_of(&big(1), &big(3_321_930)).is_err());
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn terms_and_fractions_match_the_loop(bytes in prop::collection::vec(any::<u8>(), 0..90)) {
        let index = UBig::from_le_bytes(&bytes);
        let expected: Vec<UBig> = (0..5u8).map(|step| bit_by_bit(&(&index + step))).collect();
        prop_assert_eq!(&at(&index), &expected[0]);
        prop_assert_eq!(index_of(&expected[0], &expected[1]), Ok(index.clone()));
        prop_assert_eq!(terms(index).take(5).collect::<Vec<_>>(), expected);
    }
}
