//! What the text of a rule means.

use super::{moves, rule};

fn check(cases: &[(&str, &[u32], &str)]) {
    for &(text, from, expected) in cases {
        assert_eq!(moves(text, from), expected, "{text}");
    }
}

#[test]
fn the_example_rules_give_their_moves() {
    check(&[
        ("n -> n-k if k <= n/2", &[7], "4; 5; 6"),
        ("n -> n-k if k divides n", &[6], "0; 3; 4; 5"),
        ("n -> n-k if k in digits(n) and k > 0", &[3_037], "3030; 3034"),
        ("n -> n-1; n -> n/2 if n > 0", &[8], "4; 7"),
        ("n -> k & n-k if k < n-k", &[6], "1 & 5; 2 & 4"),
        ("n -> n-k; n -> k & n-k if k < n", &[3], "0; 1; 1 & 2; 2"),
        ("n -> n*k if k in 2..9 and n < 1000", &[1], "2; 3; 4; 5; 6; 7; 8; 9"),
        ("n -> n*k if k in 2..9 and n < 1000", &[1000], ""),
        ("a,b -> a-k,b; a,b -> a,b-k", &[1, 2], "0,2; 1,0; 1,1"),
        ("a,b -> k,a-k if k < a; a,b -> k,b-k if k < b", &[2, 3], "1,1; 1,2; 2,1"),
        ("a,b -> k,b & a-k,b if k < a; a,b -> a,k & a,b-k if k < b", &[2, 3], "1,3 & 1,3; 2,1 & 2,2"),
        ("n,c -> n-k,2*k if k <= c", &[5, 2], "3,4; 4,2"),
        ("3 -> 2; 3 -> 0; 2 -> 1; 1 -> 0", &[3], "0; 2"),
    ]);
}

#[test]
fn a_rule_may_be_typed_in_many_ways() {
    for text in [
        "n -> n-2*k if k <= 3 and k >= 1 and k != 2 and n mod 2 = 1",
        "n → n−2×k if k ≤ 3 and k ≥ 1 and k ≠ 2 and n % 2 == 1",
        "N -> n-2K IF 1 <= K <= 3 AND NOT k = 2 And N Is Odd",
        "n->n-2(k)if k in{1,3}",
        "\r\n n -> n-2 \r\n\r\n n -> n-6;",
    ] {
        assert_eq!(moves(text, &[9]), "3; 7", "{text}");
    }
}

#[test]
fn a_rule_is_shown_on_one_line() {
    assert_eq!(rule("  n  ->  n-1\n\nn -> n-2 ;").to_string(), "n -> n-1; n -> n-2");
}

#[test]
fn division_is_exact() {
    check(&[
        ("n -> k if k < n/2", &[5], "1; 2"),
        ("n -> n/2", &[5], ""),
        ("n -> n/2 + 1/2", &[5], "3"),
        ("n -> floor(n/2); n -> ceil(n/2)", &[5], "2; 3"),
        ("n -> 2k if k in {n/2}", &[5], "5"),
        ("n -> n/0; n -> n mod 0; n -> 0 if not 1/0 = 1", &[5], ""),
        ("n -> 6/(k-1)", &[3], "3; 6"),
    ]);
}

#[test]
fn signs_bind_as_they_do_at_school() {
    for (sum, value) in [
        ("2 + 3*4", "14"),
        ("10 - 3 - 2", "5"),
        ("24/4/2", "3"),
        ("2^3^2", "512"),
        ("-2^2 + 5", "1"),
        ("8 * 2^-2", "2"),
        ("2n^2", "18"),
        ("1 + 7 mod 4", "4"),
        ("-7 mod 4", "1"),
        ("min(5, n, 4) + max(1, 2) + gcd(12, 18)", "11"),
        ("2^100 / 2^98", "4"),
    ] {
        assert_eq!(moves(&format!("n -> {sum}"), &[3]), value, "{sum}");
    }
    assert_eq!(moves("n -> k if k = 1 or k > 2 and k is even", &[5]), "1; 4");
}

#[test]
fn a_choice_runs_to_the_largest_number_unless_it_has_a_set() {
    check(&[
        ("a,b -> k,0", &[1, 3], "1,0; 2,0; 3,0"),
        ("n -> k", &[0], ""),
        ("n -> k if k in 0..3", &[1], "0; 1; 2; 3"),
        ("n -> k if k in {0} or k in 7..8", &[1], "0; 7; 8"),
        ("n -> k if k not in {2}", &[3], "1; 3"),
        ("n -> k if k in j..j+1 and j in {5}", &[1], "5; 6"),
    ]);
}

#[test]
fn a_letter_that_is_named_twice_needs_equal_numbers() {
    check(&[("a,a -> a-1,0", &[2, 2], "1,0"), ("a,a -> a-1,0", &[2, 3], "")]);
}
