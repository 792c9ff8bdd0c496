//! Checks the Grundy values against their definition, and the periods against published ones.

use proptest::prelude::*;

use super::Sequence;
use crate::math::period::Period;

/// Computes the first `count` values straight from the definition, by trying every move.
fn by_definition(code: &str, count: usize) -> Vec<u64> {
    let digits: Vec<u8> = code.bytes().filter(|&byte| byte != b'.').map(|byte| byte - b'0').collect();
    let mut values: Vec<usize> = Vec::new();
    for heap in 0..count {
        let mut reached = vec![false; 4096];
        for (taken, digit) in digits.iter().enumerate().take(heap + 1) {
            let left = heap - taken;
            if digit & 1 != 0 && left == 0 {
                reached[0] = true;
            }
            if digit & 2 != 0 && left > 0 {
                reached[values[left]] = true;
            }
            if digit & 4 != 0 {
                for part in 1..=left / 2 {
                    reached[values[part] ^ values[left - part]] = true;
                }
            }
        }
        values.push(reached.iter().position(|reached| !reached).unwrap());
    }
    values.into_iter().map(|value| value as u64).collect()
}

fn computed(code: &str, count: usize, period_search_limit: usize) -> Sequence {
    let mut sequence = Sequence::new(code.parse().unwrap(), period_search_limit);
    sequence.extend(count, &|_| {});
    sequence
}

fn first_values(sequence: &Sequence, count: u64) -> Vec<u64> {
    (0..count).map(|heap| sequence.of(heap).unwrap()).collect()
}

/// Whether the values from `start` on repeat every `length` heaps.
fn repeats(values: &[u64], start: u64, length: u64) -> bool {
    let length = length as usize;
    (start as usize..values.len() - length).all(|heap| values[heap] == values[heap + length])
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, ..crate::seeded() })]

    #[test]
    fn any_code_has_the_defined_values_and_the_least_period(code in "[0004]\\.([0-7]{1,3}|[00026]{4,16})") {
        let sequence = computed(&code, 700, 350);
        let expected = by_definition(&code, 700);
        prop_assert_eq!(&first_values(&sequence, 700), &expected);
        if let Some(Period { start, length }) = sequence.period() {
            prop_assert!(start == 0 || !repeats(&expected, start - 1, length));
            prop_assert!(!(1..length).any(|shorter| repeats(&expected, start, shorter)));
        }
    }
}

#[test]
fn games_with_few_rare_heaps_have_the_defined_values() {
    for code in ["0.127", "0.6", "0.16", "0.56", "0.376", "0.354", "0.4444"] {
        assert_eq!(first_values(&computed(code, 2500, 0), 2500), by_definition(code, 2500), "{code}");
    }
}

#[test]
fn values_too_large_for_a_byte_are_exact() {
    let expected = by_definition("0.4007406", 2500);
    assert!(expected.iter().any(|&value| value > 255));
    assert_eq!(first_values(&computed("0.4007406", 2500, 0), 2500), expected);
}

#[test]
fn published_periods_are_proven_by_just_the_values_that_the_theorem_needs() {
    // From OEIS A002186, A002187, A071435 and A071464, and github.com/tczajka/octal-games.
    for (code, start, length, digits) in
        [("0.77", 71, 12, 2), ("0.137", 52, 34, 3), ("4.3", 2, 2, 2), ("0.45", 498, 20, 2), ("0.156", 3479, 349, 3)]
    {
        let needed = (2 * start + 2 * length + digits) as usize;
        assert_eq!(computed(code, needed, needed).period(), Some(Period { start, length }), "{code}");
        assert_eq!(computed(code, needed, needed - 1).period(), None, "{code}");
    }
    assert_eq!(computed("0.127", 100_000, 100_000).period(), Some(Period { start: 46_578, length: 4 }));
}
