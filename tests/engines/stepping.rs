use arcade::math::{
    UBig,
    stepping::{Base, Rule, Stepping},
};
use proptest::prelude::*;

fn written(mut number: u32, base: u32) -> String {
    let mut digits = vec![char::from_digit(number % base, base).unwrap()];
    while number >= base {
        number /= base;
        digits.push(char::from_digit(number % base, base).unwrap());
    }
    digits.iter().rev().collect()
}

fn qualifies(text: &str, rule: Rule) -> bool {
    let digits: Vec<i64> = text.chars().map(|c| c.to_digit(36).unwrap().into()).collect();
    let every = |allowed: &[i64]| digits.windows(2).all(|pair| allowed.contains(&(pair[1] - pair[0])));
    match rule {
        Rule::Step => every(&[1, -1]),
        Rule::Up => every(&[1]),
        Rule::Down => every(&[-1]),
        Rule::Straight => every(&[1]) || every(&[-1]),
    }
}

#[test]
fn published_counts() {
    let count = |rule, low, high| {
        Stepping::new(rule, Base::DECIMAL)
            .count(&Base::DECIMAL.parse(low).unwrap(), &Base::DECIMAL.parse(high).unwrap())
    };
    // OEIS A090994 and A138141.
    assert_eq!(count(Rule::Step, "10^29", "10^30-1"), UBig::from(1_365_808_847u32));
    assert_eq!(count(Rule::Up, "1", "123456789"), UBig::from(45u8));
}

#[test]
fn rank_and_nth_are_inverses_at_a_thousand_digits() {
    for base in ["2", "10", "36"] {
        let base: Base = base.parse().unwrap();
        let numbers = Stepping::new(Rule::Step, base);
        let all = numbers.count(&base.parse("0").unwrap(), &base.parse("10^1000-1").unwrap());
        let last = numbers.nth(&(&all - 1u8)).unwrap();
        assert!(last.to_string().len() == 1000 && qualifies(&last.to_string(), Rule::Step));
        assert_eq!(numbers.rank(&last), &all - 1u8);
        assert_eq!(numbers.nth(&all), None);
    }
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn everything_matches_testing_each_number(
        rule in prop::sample::select(vec![Rule::Step, Rule::Up, Rule::Down, Rule::Straight]),
        radix in prop_oneof![2..6u32, 2..=36u32],
        one in prop_oneof![0..40u32, 0..5000u32],
        other in prop_oneof![0..40u32, 0..5000u32],
    ) {
        let base: Base = radix.to_string().parse().unwrap();
        let numbers = Stepping::new(rule, base);
        let found = |range: std::ops::Range<u32>| range.map(|n| written(n, radix)).filter(|text| qualifies(text, rule)).collect::<Vec<_>>();
        let (below, expected) = (found(0..one.min(other)).len(), found(one.min(other)..one.max(other) + 1));
        let [one, other] = [one, other].map(|bound| base.parse(&written(bound, radix)).unwrap());

        prop_assert_eq!(&numbers.between(&one, &other).map(|number| number.to_string()).collect::<Vec<_>>(), &expected);
        prop_assert_eq!(numbers.count(&one, &other), expected.len().into());
        prop_assert_eq!(numbers.rank((&one).min(&other)), below.into());
        prop_assert_eq!(numbers.first_bad_digit(&one).is_none(), qualifies(&one.to_string(), rule));
        for (place, text) in expected.iter().enumerate() {
            prop_assert_eq!(&numbers.nth(&(below + place).into()).unwrap().to_string(), text);
        }
    }
}
