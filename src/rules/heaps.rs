//! Heaps, as they are typed for any game that has them.

use crate::{
    math::number,
    text::{Refusal, excerpt, joined, quoted, refuse},
};

pub(crate) const MOST_TOKENS: u64 = 1_000_000_000_000_000_000;

/// Signs that people also put between the numbers of a list.
const LIST_SIGNS: [char; 3] = ['-', '+', '/'];
const BRACKETS: [(char, char); 3] = [('(', ')'), ('[', ']'), ('{', '}')];

/// Heap sizes typed as `3,4,5`.
pub(crate) fn parse_heaps(text: &str) -> Result<Vec<u64>, Refusal> {
    let items = list_items(text)?;
    if items.iter().any(|item| is_list_or_sum(item)) {
        return Err(ask_for_commas(&items));
    }
    let size = |item: &String| {
        number::within(item, 0..=MOST_TOKENS).map_err(|_| {
            Refusal::new(format!(
                "{} is not a heap; write whole numbers, like 3,4,5, within the limit of 10^18",
                quoted(item)
            ))
        })
    };
    let heaps: Vec<u64> = items.iter().map(size).collect::<Result<_, _>>()?;
    if heaps.is_empty() {
        refuse!("give at least one heap, like 12 or 3,4,5");
    }
    Ok(heaps)
}

/// Two numbers, such as a pair of heaps. `example` shows how.
pub(crate) fn parse_pair(text: &str, example: &str) -> Result<[u64; 2], Refusal> {
    parse_heaps(text)?.try_into().map_err(|_| Refusal::new(format!("give two {example}")))
}

/// The items of `3,4,5`, `3 4 5`, `[3; 4; 5]` or `3, 4 and 5`. A sign with a space on each side joins its neighbours.
pub(crate) fn list_items(text: &str) -> Result<Vec<String>, Refusal> {
    let text = number::plain(text);
    let mut items: Vec<String> = Vec::new();
    for cell in unbracketed(text.trim()).trim_end().split_terminator([',', ';']) {
        if cell.trim().is_empty() {
            refuse!("number {} of the list is missing; write it, or remove a comma", items.len() + 1);
        }
        let mut follows_sign = false;
        for (place, word) in cell.split_whitespace().filter(|word| !word.eq_ignore_ascii_case("and")).enumerate() {
            let is_sign = matches!(word, "+" | "-" | "*" | "/" | "^" | "**");
            match items.last_mut() {
                Some(item) if place > 0 && (is_sign || follows_sign) => item.push_str(word),
                _ => items.push(word.into()),
            }
            follows_sign = is_sign;
        }
    }
    if items.iter().skip(1).any(|item| item.len() == 3 && item.starts_with('0') && is_digits(item)) {
        refuse!("commas separate the numbers of a list; write a thousand as 1000 or 1_000");
    }
    Ok(items)
}

/// Without a pair of brackets round the whole, which `(1+2)*(3+4)` does not have.
fn unbracketed(text: &str) -> &str {
    let inside = |(open, close): (char, char)| {
        let inner = text.strip_prefix(open)?.strip_suffix(close)?;
        let deeper =
            |depth: usize, c| if c == close { depth.checked_sub(1) } else { Some(depth + usize::from(c == open)) };
        inner.chars().try_fold(0, deeper).map(|_| inner)
    };
    BRACKETS.into_iter().find_map(inside).unwrap_or(text)
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| c.is_ascii_digit() || c == '_')
}

/// `5-3-2` may be three numbers, or 0. With a power or a product in it, as in `2^10-1`, it can only be a sum.
pub(crate) fn is_list_or_sum(item: &str) -> bool {
    item.contains(LIST_SIGNS) && item.split(LIST_SIGNS).all(is_digits)
}

/// Shows the list as it would be with commas for the signs that are in doubt.
pub(crate) fn ask_for_commas(items: &[String]) -> Refusal {
    let mended =
        items.iter().map(|item| if is_list_or_sum(item) { item.replace(LIST_SIGNS, ",") } else { item.clone() });
    Refusal::new(format!("that could be a list or a sum; write {}, or the one number", excerpt(&joined(mended, ","))))
}

/// The numbers in a typed move; `None` if anything else is there.
pub(crate) fn typed_numbers(text: &str) -> Option<Vec<u64>> {
    let text = number::plain(text);
    let words = unbracketed(text.trim()).split(|c: char| c == ',' || c.is_whitespace()).filter(|word| !word.is_empty());
    words.map(|word| number::within(word, 0..=u64::MAX).ok().filter(|_| !is_list_or_sum(word))).collect()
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
    fn what_could_mean_two_things_is_refused() {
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
        assert_eq!([typed_numbers("3-1"), typed_numbers("(3, 1)")], [None, Some(vec![3, 1])]);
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
