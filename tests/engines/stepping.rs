//! Checks the stepping numbers against testing each number in turn, and against published counts.

use std::ops::Range;

use arcade::math::{
    UBig,
    stepping::{Base, Rule, Stepping},
};
use proptest::prelude::*;

fn written_in_base(mut number: u32, radix: u32) -> String {
    let mut digits = vec![char::from_digit(number % radix, radix).unwrap()];
    while number >= radix {
        number /= radix;
        digits.push(char::from_digit(number % radix, radix).unwrap());
    }
    digits.iter().rev().collect()
}

fn follows_rule(text: &str, rule: Rule) -> bool {
    let digits: Vec<i64> = text.chars().map(|c| c.to_digit(36).unwrap().into()).collect();
    let all_steps_are = |allowed: &[i64]| digits.windows(2).all(|pair| allowed.contains(&(pair[1] - pair[0])));
    match rule {
        Rule::Step => all_steps_are(&[1, -1]),
        Rule::Up => all_steps_are(&[1]),
        Rule::Down => all_steps_are(&[-1]),
        Rule::Straight => all_steps_are(&[1]) || all_steps_are(&[-1]),
    }
}

fn by_testing_each(range: Range<u32>, radix: u32, rule: Rule) -> Vec<String> {
    range.map(|number| written_in_base(number, radix)).filter(|text| follows_rule(text, rule)).collect()
}

#[test]
fn counts_match_published_values() {
    let count = |rule, low, high| {
        let low = Base::DECIMAL.parse(low).unwrap();
        let high = Base::DECIMAL.parse(high).unwrap();
        Stepping::new(rule, Base::DECIMAL).count(&low, &high)
    };
    // From OEIS A090994 and A138141.
    assert_eq!(count(Rule::Step, "10^29", "10^30-1"), UBig::from(1_365_808_847u32));
    assert_eq!(count(Rule::Up, "1", "123456789"), UBig::from(45u8));
}

#[test]
fn rank_and_nth_are_inverses_at_a_thousand_digits() {
    for base in ["2", "10", "36"] {
        let base: Base = base.parse().unwrap();
        let numbers = Stepping::new(Rule::Step, base);
        let total = numbers.count(&base.parse("0").unwrap(), &base.parse("10^1000-1").unwrap());
        let last_rank = &total - 1u8;
        let last = numbers.nth(&last_rank).unwrap();
        assert_eq!(last.to_string().len(), 1000);
        assert!(follows_rule(&last.to_string(), Rule::Step));
        assert_eq!(numbers.rank(&last), last_rank);
        assert_eq!(numbers.nth(&total), None);
    }
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn lists_counts_and_ranks_match_testing_each_number(
        rule in prop::sample::select(vec![Rule::Step, Rule::Up, Rule::Down, Rule::Straight]),
        radix in prop_oneof![2..6u32, 2..=36u32],
        one in prop_oneof![0..40u32, 0..5000u32],
        other in prop_oneof![0..40u32, 0..5000u32],
    ) {
        let low = one.min(other);
        let high = one.max(other);
        let count_below = by_testing_each(0..low, radix, rule).len();
        let expected = by_testing_each(low..high + 1, radix, rule);

        let base: Base = radix.to_string().parse().unwrap();
        let numbers = Stepping::new(rule, base);
        let numeral = |number: u32| base.parse(&written_in_base(number, radix)).unwrap();
        // The bounds are passed in either order, to check that reversed ones are swapped.
        let one = numeral(one);
        let other = numeral(other);

        let listed: Vec<String> = numbers.between(&one, &other).map(|number| number.to_string()).collect();
        prop_assert_eq!(&listed, &expected);
        prop_assert_eq!(numbers.count(&one, &other), expected.len().into());
        prop_assert_eq!(numbers.rank(&numeral(low)), count_below.into());
        prop_assert_eq!(numbers.first_bad_digit(&one).is_none(), follows_rule(&one.to_string(), rule));
        for (offset, text) in expected.iter().enumerate() {
            let rank = UBig::from(count_below + offset);
            prop_assert_eq!(&numbers.nth(&rank).unwrap().to_string(), text);
        }
    }
}
