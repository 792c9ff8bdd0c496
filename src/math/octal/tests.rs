use proptest::prelude::*;

use super::*;
use crate::math::period::Period;

/// Straight from the definition.
fn textbook(code: &str, count: usize) -> Vec<u64> {
    let digits: Vec<u8> = code.bytes().filter(|&byte| byte != b'.').map(|byte| byte - b'0').collect();
    let mut values: Vec<usize> = Vec::new();
    for heap in 0..count {
        let mut reached = vec![false; 4096];
        for (taken, digit) in digits.iter().enumerate().take(heap + 1) {
            let left = heap - taken;
            reached[0] |= digit & 1 != 0 && left == 0;
            if digit & 2 != 0 && left > 0 {
                reached[values[left]] = true;
            }
            if digit & 4 != 0 {
                (1..=left / 2).for_each(|part| reached[values[part] ^ values[left - part]] = true);
            }
        }
        values.push(reached.iter().position(|reached| !reached).unwrap());
    }
    values.into_iter().map(|value| value as u64).collect()
}

fn worked_out(code: &str, count: usize, search: usize) -> Sequence {
    let mut sequence = Sequence::new(code.parse().unwrap(), search);
    sequence.extend(count, &|_| {});
    sequence
}

fn values(sequence: &Sequence, count: u64) -> Vec<u64> {
    (0..count).map(|heap| sequence.of(heap).unwrap()).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, ..crate::seeded() })]

    #[test]
    fn any_code_has_the_textbook_values_and_the_least_period(code in "[0004]\\.([0-7]{1,3}|[00026]{4,16})") {
        let (sequence, expected) = (worked_out(&code, 700, 350), textbook(&code, 700));
        prop_assert_eq!(&values(&sequence, 700), &expected);
        if let Some(Period { start, length }) = sequence.period() {
            let holds = |start: u64, length: u64| (start..700 - length).all(|heap| expected[heap as usize] == expected[(heap + length) as usize]);
            prop_assert!((start == 0 || !holds(start - 1, length)) && !(1..length).any(|shorter| holds(start, shorter)));
        }
    }
}

#[test]
fn rare_values_by_parity_and_values_past_a_byte_are_exact() {
    for code in ["0.127", "0.6", "0.16", "0.56", "0.376", "0.354", "0.4444"] {
        assert_eq!(values(&worked_out(code, 2500, 0), 2500), textbook(code, 2500), "{code}");
    }
    let wide = textbook("0.4007406", 2500);
    assert!(wide.iter().any(|&value| value > 255) && values(&worked_out("0.4007406", 2500, 0), 2500) == wide);
}

#[test]
fn published_periods_are_proven_by_just_the_values_that_the_theorem_needs() {
    // From OEIS A002186, A002187, A071435 and A071464, and github.com/tczajka/octal-games.
    for (code, start, length, digits) in
        [("0.77", 71, 12, 2), ("0.137", 52, 34, 3), ("4.3", 2, 2, 2), ("0.45", 498, 20, 2), ("0.156", 3479, 349, 3)]
    {
        let needed = (2 * start + 2 * length + digits) as usize;
        assert_eq!(worked_out(code, needed, needed).period(), Some(Period { start, length }), "{code}");
        assert_eq!(worked_out(code, needed, needed - 1).period(), None, "{code}");
    }
    assert_eq!(worked_out("0.127", 100_000, 100_000).period(), Some(Period { start: 46_578, length: 4 }));
}
