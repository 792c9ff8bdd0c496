//! Reads typed lists of numbers, such as the sizes of heaps.
//!
//! A list may be written in most of the usual ways, and a number may be an expression such as `2^10-1`. Text that
//! could mean two things, such as `5-3-2`, is refused with advice on how to write it.

use crate::{
    math::number,
    text::{Refusal, excerpt, joined, quoted, refuse},
};

pub(crate) const MOST_TOKENS: u64 = 1_000_000_000_000_000_000;

/// The signs of arithmetic that people also put between the numbers of a list.
const LIST_SIGNS: [char; 3] = ['-', '+', '/'];
const OPERATORS: [&str; 6] = ["+", "-", "*", "/", "^", "**"];
const BRACKETS: [(char, char); 3] = [('(', ')'), ('[', ']'), ('{', '}')];

/// The limit for a random heap that is to be like one of `size`. A heap of two digits gives another of two digits,
/// which is what seeds have always done.
pub(crate) fn limit_for_one_like(size: u64, limit_on_a_board: u64) -> u64 {
    if size <= 99 { 99 } else { limit_on_a_board }
}

/// Reads the sizes of one or more heaps, such as `3,4,5`.
pub(crate) fn parse_heaps(text: &str) -> Result<Vec<u64>, Refusal> {
    parse_sizes(text, "heap", "3,4,5")
}

/// Reads one or more sizes. A refusal says what one of them is called, such as a row, and shows an example of the list.
pub(crate) fn parse_sizes(text: &str, noun: &str, example: &str) -> Result<Vec<u64>, Refusal> {
    let items = list_items(text)?;
    if items.is_empty() {
        refuse!("give at least one {noun}, like {example}");
    }
    if items.iter().any(|item| is_list_or_sum(item)) {
        return Err(ask_for_commas(&items));
    }
    let mut sizes = Vec::new();
    for item in &items {
        let Ok(size) = number::within(item, 0..=MOST_TOKENS) else {
            refuse!("{} is not a {noun}; write whole numbers, like {example}, within the limit of 10^18", quoted(item))
        };
        sizes.push(size);
    }
    Ok(sizes)
}

/// Reads exactly two sizes, as a list such as `25,7` or as sides such as `25 by 7`.
pub(crate) fn parse_pair(text: &str, noun: &str, example: &str) -> Result<[u64; 2], Refusal> {
    let parse = |text: &str| {
        let Ok(pair) = parse_sizes(text, noun, example)?.try_into() else {
            refuse!("give two {noun}s, like {example}")
        };
        Ok(pair)
    };
    // A list comes first, because `0x10,2*3` is one.
    parse(text).or_else(|why| match split_sides(text) {
        Some(sides) => parse(&sides.join(",")).map_err(|_| why),
        None => Err(why),
    })
}

/// Splits the size of a rectangle into its two sides. It may be written `4x7`, `4 × 7`, `4*7` or `4 by 7`.
pub(crate) fn split_sides(text: &str) -> Option<[String; 2]> {
    let text = number::normalise(text).to_lowercase().replace('*', "x").replace("-by-", "x").replace("by", "x");
    let (first, second) = text.split_once('x')?;
    Some([first.into(), second.into()])
}

/// Splits a list such as `3,4,5`, `3 4 5`, `[3; 4; 5]` or `3, 4 and 5` into its items.
pub(crate) fn list_items(text: &str) -> Result<Vec<String>, Refusal> {
    let text = number::normalise(text);
    let list = unbracketed(text.trim()).trim_end();
    let mut items = Vec::new();
    for field in list.split_terminator([',', ';']) {
        if field.trim().is_empty() {
            refuse!("number {} of the list is missing; write it, or remove a comma", items.len() + 1);
        }
        items.extend(split_at_spaces(field));
    }
    if items.iter().skip(1).any(|item| looks_like_a_group_of_thousands(item)) {
        refuse!("commas separate the numbers of a list; write a thousand as 1000 or 1_000");
    }
    Ok(items)
}

/// Splits text that has no commas into items. An operator that stands alone joins its neighbours, as in `2^10 - 1`.
fn split_at_spaces(field: &str) -> Vec<String> {
    let mut items: Vec<String> = Vec::new();
    let mut follows_an_operator = false;
    for word in field.split_whitespace().filter(|word| !word.eq_ignore_ascii_case("and")) {
        let is_operator = OPERATORS.contains(&word);
        match items.last_mut() {
            Some(item) if is_operator || follows_an_operator => item.push_str(word),
            _ => items.push(word.into()),
        }
        follows_an_operator = is_operator;
    }
    items
}

/// Whether an item is like the `000` of `1,000`.
fn looks_like_a_group_of_thousands(item: &str) -> bool {
    item.len() == 3 && item.starts_with('0') && is_digits(item)
}

/// Removes a pair of brackets that encloses the whole text. `(1+2)*(3+4)` has no such pair.
fn unbracketed(text: &str) -> &str {
    for (open, close) in BRACKETS {
        if let Some(rest) = text.strip_prefix(open)
            && let Some(inside) = rest.strip_suffix(close)
            && !closes_an_outer_bracket(inside, open, close)
        {
            return inside;
        }
    }
    text
}

fn closes_an_outer_bracket(text: &str, open: char, close: char) -> bool {
    let mut depth = 0_usize;
    for character in text.chars() {
        if character == open {
            depth += 1;
        } else if character == close {
            if depth == 0 {
                return true;
            }
            depth -= 1;
        }
    }
    false
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|character| character.is_ascii_digit() || character == '_')
}

/// Whether an item is ambiguous, as `5-3-2` is: it could be three numbers, or it could be 0.
/// An item with a power or a product in it, such as `2^10-1`, can only be arithmetic.
pub(crate) fn is_list_or_sum(item: &str) -> bool {
    item.contains(LIST_SIGNS) && item.split(LIST_SIGNS).all(is_digits)
}

/// The refusal for a list with ambiguous items. It shows the list with commas in place of the doubtful signs.
pub(crate) fn ask_for_commas(items: &[String]) -> Refusal {
    let with_commas = |item: &String| if is_list_or_sum(item) { item.replace(LIST_SIGNS, ",") } else { item.clone() };
    let suggestion = joined(items.iter().map(with_commas), ",");
    Refusal::new(format!("that could be a list or a sum; write {}, or the one number", excerpt(&suggestion)))
}

/// Reads the numbers in a typed move. Returns `None` if the text holds anything else.
pub(crate) fn typed_numbers(text: &str) -> Option<Vec<u64>> {
    let text = number::normalise(text);
    let is_separator = |character: char| character == ',' || character.is_whitespace();
    let mut numbers = Vec::new();
    for word in unbracketed(text.trim()).split(is_separator).filter(|word| !word.is_empty()) {
        if is_list_or_sum(word) {
            return None;
        }
        numbers.push(number::within(word, 0..=u64::MAX).ok()?);
    }
    Some(numbers)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_sum_with_a_power_is_one_heap() {
        for (text, heaps) in [
            ("2^10-1", &[1023][..]),
            ("10^18-5", &[MOST_TOKENS - 5]),
            ("(2^10-1)/3", &[341]),
            ("(2^2),(2^3)", &[4, 8]),
            ("[2^10 - 1, 1e3, 0x5, 0b1]", &[1023, 1000, 5, 1]),
            ("３，４、５", &[3, 4, 5]),
            ("3, 4, and 5", &[3, 4, 5]),
        ] {
            assert_eq!(parse_heaps(text).as_deref(), Ok(heaps), "{text}");
        }
    }

    #[test]
    fn an_ambiguous_or_faulty_list_is_refused_with_advice() {
        for (text, advice) in [
            ("5-3-2", "5,3,2"),
            ("(5 – 3 – 2)", "5,3,2"),
            ("1+2+3", "1,2,3"),
            ("2^3,12/3", "2^3,12,3"),
            ("5,,3", "number 2 of the list is missing"),
            ("1,000", "1_000"),
            ("[3,4", "'[3' is not a heap"),
            ("[]", "at least one"),
        ] {
            let why = parse_heaps(text).unwrap_err().to_string();
            assert!(why.contains(advice), "{text}: {why}");
        }
    }

    #[test]
    fn a_pair_may_be_written_as_two_sides() {
        for text in ["25,7", "25x7", "25 X 7", "25 × 7", "25 by 7", "25-by-7", "0x19,7", "5*5,7"] {
            assert_eq!(parse_pair(text, "side", "25,7"), Ok([25, 7]), "{text}");
        }
    }

    #[test]
    fn a_typed_move_may_have_brackets_but_may_not_be_ambiguous() {
        assert_eq!(typed_numbers("(3, 1)"), Some(vec![3, 1]));
        assert_eq!(typed_numbers("3-1"), None);
    }

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn every_style_of_list_reads_back(heaps in prop::collection::vec(0..2000u64, 1..6)) {
            for separator in [",", ", ", " ", "; ", "\t", "\n", " and ", "，"] {
                for (open, close) in [("", ""), ("", ","), ("[", "]"), ("( ", ", )"), ("{", "}")] {
                    let text = format!("{open}{}{close}", joined(&heaps, separator));
                    prop_assert_eq!(parse_heaps(&text), Ok(heaps.clone()), "{}", text);
                }
            }
        }

        #[test]
        fn no_list_is_empty_or_past_the_limit(text in r"[-+*/^(){}\[\]0-9ex,; ０，]{0,12}") {
            if let Ok(heaps) = parse_heaps(&text) {
                prop_assert!(heaps.iter().max().is_some_and(|&most| most <= MOST_TOKENS));
            }
        }
    }
}
