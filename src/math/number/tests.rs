//! Checks which ways of typing a number are accepted, and which are refused.

use dashu_int::UBig;
use proptest::prelude::*;

use super::{NumberError, decimal, fraction, in_base, within};
use crate::text::{grouped, joined};

#[test]
fn every_way_of_typing_a_million_is_read() {
    for text in [
        "1000000",
        "1_000_000",
        "1,000,000",
        " 10^6 ",
        "1\u{a0}000\u{a0}000",
        "2^20 - 48576",
        "5*2*10^5",
        "+1000000",
        "1-2+1000001",
        "1e6",
        "1.00E+06",
        "0.25e7-15e5",
        "1000000.0",
        "10**6",
        "10 ** (2*3)",
        "0xF4240",
        "0o3641100",
        "0b1111_0100_0010_0100_0000",
        "１，０００，０００",
        "（１０＾３）×1000",
        "(10^7-10^6)/9",
        "8000000/4/2",
        "1000\\\n000\n",
        "10\\\r\n000\\ 00",
    ] {
        assert_eq!(decimal(text, 9), Ok(UBig::from(1_000_000u32)), "{text}");
    }
}

#[test]
fn the_largest_u64_is_within_range() {
    assert_eq!(within("2^64-1", 0..=u64::MAX), Ok(u64::MAX));
}

#[test]
fn a_letter_is_a_digit_wherever_the_base_has_it() {
    for (text, base, value) in [
        ("10^3+F", 16, 4111u32),
        ("10^(5+5)", 2, 1024),
        ("1e3", 16, 0x1e3),
        ("1e+3", 16, 0x21),
        ("0x1e+3", 10, 0x21),
        ("0b11", 16, 0xb11),
        ("0b11", 2, 3),
        ("0xff", 16, 255),
        ("0x1", 36, 33 * 36 + 1),
    ] {
        assert_eq!(in_base(text, base, 20), Ok(value.into()), "{text} in base {base}");
    }
    assert!(in_base("1e3", 8, 9).is_err());
}

#[test]
fn what_is_not_a_number_is_refused() {
    let deeply_nested = "(".repeat(100_000);
    let bad_literals =
        ["", "-1", "1.5", "1.000", "1,00", "12 34", "1\n000", "2-3", "2^", "2^3^4", "_", "1,,000", "٣", "1\\2"];
    let bad_arithmetic =
        ["7/2", "1/0", "2^(1-2)", "(1", "1)", "()", "2(3)", "(2)3", "2***3", "1+1+1+1+1+1+1+1+1+1", &deeply_nested];
    let bad_notation = ["1e", "e3", "1e-3", "1.25e1", "1,234e5", "1e2e3", "0x", "0b12"];
    for text in bad_literals.into_iter().chain(bad_arithmetic).chain(bad_notation) {
        assert!(matches!(decimal(text, 9), Err(NumberError::Malformed(_))), "{text}");
    }
}

#[test]
fn the_digit_limit_is_exact_and_huge_numbers_are_refused_without_computing_them() {
    assert!(decimal("10^1000-1", 1000).is_ok());
    assert!(decimal("(10^1001-1)/99999", 1000).is_err());
    let ones = "1".repeat(1001);
    let hex = format!("0x{}", "f".repeat(900));
    let huge = ["9^9999999999999999999999", "1e9999999999999999999999", "9^(9^(9^9))", "(10^900)^900"];
    for text in ["10^1000", "1e1000", "10^900*10^900", &ones, &hex].into_iter().chain(huge) {
        assert_eq!(decimal(text, 1000), Err(NumberError::TooLong(1000)), "{text}");
    }
    assert!(decimal(&format!("0b{}", "1".repeat(3000)), 1000).is_ok());
    assert_eq!(decimal("1^9999999999999999999999", 30), Ok(UBig::ONE));
}

#[test]
fn a_fraction_is_read_only_if_its_numerator_and_denominator_are_clear() {
    for (text, numerator, denominator) in
        [("6/4", 6u8, 4u8), ("7", 7, 1), ("(1+2)/(2*2)", 3, 4), ("3*2^2/5", 12, 5), ("３／２", 3, 2)]
    {
        assert_eq!(fraction(text, 9), Ok([numerator.into(), denominator.into()]), "{text}");
    }
    for text in ["1+1/2", "2+4/2", "3/2-1", "1/2*3", "1 1/2", "1/2/3", "1/"] {
        assert!(matches!(fraction(text, 9), Err(NumberError::Malformed(_))), "{text}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, ..crate::seeded() })]

    #[test]
    fn a_number_written_in_any_style_is_read_back(value: u64, other in 1..1000u64, width in 1..20usize) {
        let digits = value.to_string();
        let to_full_width = |digit: u8| char::from_u32(u32::from('０') + u32::from(digit - b'0'));
        let full_width: String = digits.bytes().filter_map(to_full_width).collect();
        let wrapped = joined(digits.as_bytes().chunks(width).map(String::from_utf8_lossy), "\\\n");
        for text in [
            grouped(value),
            grouped(value).replace(',', "_"),
            format!("{value:#x}"),
            format!("{value:#o}"),
            format!("{value:#b}"),
            format!("{value:e}"),
            format!("{value:E}").replace('E', "E+"),
            format!("({value} * {other}) / {other}"),
            format!("{other}**2 + {value} - {other}^2"),
            full_width,
            wrapped,
        ] {
            prop_assert_eq!(within(&text, 0..=u64::MAX), Ok(value), "{}", text);
        }
    }

    #[test]
    fn whatever_is_accepted_is_within_the_limit(text in r"[-+*/^()0-9０-２ebxE.,_ \\\n]{0,14}", base in 2..=36u32) {
        for base in [10, base] {
            if let Ok(value) = in_base(&text, base, 12) {
                prop_assert!(value < UBig::from(base).pow(12));
            }
        }
    }
}
