//! A rule that cannot be read is refused, with the place and the reason.

use super::{Rule, rule};
use crate::math::rule::Fault;

fn fault(text: &str) -> Fault {
    text.parse::<Rule>().err().unwrap_or_else(|| panic!("{text} was accepted"))
}

#[test]
fn a_fault_has_its_place_and_its_reason() {
    // The mark ▸ stands where the fault is.
    for (marked, reason) in [
        ("▸-> 3", "expected a letter or a number"),
        ("n ▸n-1", "expected an arrow"),
        ("n ->▸", "expected a number or a letter"),
        ("n → n−▸", "expected a number or a letter"),
        ("n -> (n-1▸", "expected a closing bracket"),
        ("n -> n-1▸)", "never opened"),
        ("n -> n-1 ▸-> 0", "only one arrow"),
        ("n -> n-1 ▸or n-2", "a line of its own"),
        ("n -> ▸n-1, n-2", "needs 1 number"),
        ("a,b -> ▸a", "needs 2 numbers"),
        ("n -> n-▸{1,2}", "a list goes after if"),
        ("n -> n/2▸k", "two ways"),
        ("n -> n-0▸.5", "write a fraction"),
        ("n -> n-k if k▸", "expected a test"),
        ("n -> n-k if k is ▸3", "odd, even, prime or square"),
        ("n -> n-k if k in 1▸,2", "expected a range"),
        ("n -> n-k if k in {1,2▸", "to end the list"),
        ("n -> n-k if k ▸divids n", "did you mean divides?"),
        ("n -> n-k ▸when k < 3", "write if"),
        ("▸heap -> heap-1", "one letter"),
        ("n -> n-a-b-c-▸d", "fourth choice"),
        ("▸a,b,c,d,e,f,g -> 0", "6 numbers"),
        ("n -> ▸99999999999999999999", "too large"),
    ] {
        let fault = fault(&marked.replace('▸', ""));
        assert_eq!(Some(fault.column), marked.chars().position(|c| c == '▸'), "{marked}: {fault}");
        assert!(fault.why.contains(reason), "{marked}: {fault}");
    }
}

#[test]
fn a_fault_names_its_line_and_quotes_what_comes_before() {
    let expected = "line 3, column 8, after 'n -> n-': expected a number or a letter";
    assert_eq!(fault("n -> n-1\r\n\r\nn -> n-").to_string(), expected);
    let expected = "line 2, column 2: every piece needs 1 number, as on the first line";
    assert_eq!(fault("n -> n-1; a,b -> a,0").to_string(), expected);
    assert_eq!(fault(" ; ").to_string(), "type a move, like n -> n-1");
}

#[test]
fn a_rule_may_reach_each_limit_on_its_text_and_not_pass_it() {
    let with_length = |length: usize| format!("{:length$}", "n → n-1");
    rule(&with_length(2000));
    assert!(fault(&with_length(2001)).why.contains("2,000 characters"));

    rule(&"n -> n-1;".repeat(40));
    assert!(fault(&"n -> n-1;".repeat(41)).why.contains("40 lines"));

    let with_depth = |depth: usize| format!("n -> {}0{}", "(".repeat(depth), ")".repeat(depth));
    rule(&with_depth(16));
    assert!(fault(&with_depth(17)).why.contains("16 deep"));
}
