//! How many tokens a move may take, and how that rule is typed and written.

use std::{collections::BTreeSet, fmt, ops::RangeInclusive, slice, str::FromStr};

use super::{grundy::LARGEST_TABULATED, named::Named};
use crate::{
    math::number,
    rules::heaps::{MOST_TOKENS, ask_for_commas, is_list_or_sum, list_items},
    text::{Refusal, grouped, joined, one_of, quoted, refuse, stored_as_text},
};

/// The most amounts in a typed list. A named set can have more.
pub(super) const MOST_LISTED: usize = 1000;
/// A longer list is not written out in the rules.
const MOST_WRITTEN_OUT: usize = 64;

/// The amounts that a move may take, read from text: `any`, a range like `1-3`, a list like `1,3,4`,
/// or one of `squares`, `primes`, `powers-of-2` and `fibonacci`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Takes {
    pub(super) amounts: Amounts,
    /// The name of an endless set. `amounts` then lists as much of that set as any heap can need.
    pub(super) name: Option<Named>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Amounts {
    Any,
    Range {
        least: u64,
        most: u64,
    },
    /// The list is ascending and has a gap somewhere. Amounts with no gap are always a `Range`.
    List(Vec<u64>),
}

impl Default for Takes {
    fn default() -> Self {
        Self::range(1, 3)
    }
}

impl Takes {
    pub(crate) const ANY: Self = Self { amounts: Amounts::Any, name: None };

    fn range(least: u64, most: u64) -> Self {
        Self { amounts: Amounts::Range { least, most }, name: None }
    }

    pub(crate) fn least(&self) -> u64 {
        match &self.amounts {
            Amounts::Any => 1,
            Amounts::Range { least, .. } => *least,
            Amounts::List(list) => list[0],
        }
    }

    pub(crate) fn most(&self) -> u64 {
        match &self.amounts {
            Amounts::Any => u64::MAX,
            Amounts::Range { most, .. } => *most,
            Amounts::List(list) => list[list.len() - 1],
        }
    }

    pub(super) fn allows(&self, count: u64) -> bool {
        match &self.amounts {
            Amounts::List(list) => list.binary_search(&count).is_ok(),
            _ => (self.least()..=self.most()).contains(&count),
        }
    }

    /// The amounts that can be taken from a heap of this size, in ascending order.
    pub(crate) fn within(&self, heap: u64) -> impl Iterator<Item = u64> {
        (self.least()..=self.most().min(heap)).filter(|&count| self.allows(count))
    }

    /// The amounts as the rules say them: `1 to 3`, `1, 3 or 4`, or `any number`.
    pub(crate) fn in_words(&self) -> String {
        if let Some(name) = self.name {
            return name.in_words().into();
        }
        match &self.amounts {
            Amounts::Any => "any number".into(),
            &Amounts::Range { least, most } if most - least > 1 => format!("{least} to {most}"),
            &Amounts::Range { least, most } => one_of(least..=most),
            Amounts::List(list) if list.len() > MOST_WRITTEN_OUT => {
                format!("one of {} amounts from {} to {}", list.len(), self.least(), self.most())
            }
            Amounts::List(list) => one_of(list),
        }
    }

    /// All the amounts in any of the ranges, which may overlap.
    fn union_of(ranges: Vec<RangeInclusive<u64>>) -> Result<Self, Refusal> {
        if ranges.iter().any(|range| *range.end() > LARGEST_TABULATED) {
            refuse!("the limit for an amount in a list of takes is {}", grouped(LARGEST_TABULATED));
        }
        let mut amounts = BTreeSet::new();
        for range in ranges {
            // One amount past the limit is enough to show that a range is too long.
            amounts.extend(range.take(MOST_LISTED + 1));
            if amounts.len() > MOST_LISTED {
                refuse!("the limit for a list of takes is {} amounts", grouped(MOST_LISTED));
            }
        }

        let list: Vec<u64> = amounts.into_iter().collect();
        let Some(&least) = list.first() else { refuse!("write takes like 1-3, 1,3,4 or any") };
        let most = list[list.len() - 1];
        let has_a_gap = most - least >= list.len() as u64;
        if has_a_gap { Ok(Self { amounts: Amounts::List(list), name: None }) } else { Ok(Self::range(least, most)) }
    }
}

impl FromStr for Takes {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let text = number::normalise(text).to_lowercase();
        let words: Vec<&str> = text.split_whitespace().collect();
        if let ["any"] | ["any", "number"] = words[..] {
            return Ok(Self::ANY);
        }
        if let Ok(name) = words.join("-").parse::<Named>() {
            return Ok(Self { amounts: Amounts::List(name.amounts()), name: Some(name) });
        }

        let items = list_items(&in_list_notation(&words))?;
        let ranges: Vec<RangeInclusive<u64>> = items.iter().map(parse_range).collect::<Result<_, _>>()?;
        match &ranges[..] {
            // A single range is solved by a formula, so the limits on a list do not apply to it.
            [only] => Ok(Self::range(*only.start(), *only.end())),
            _ => Self::union_of(ranges),
        }
    }
}

/// Rewrites spoken takes in the form that [`list_items`] reads: `1 to 3 or 7` becomes `1-3 and 7`.
fn in_list_notation(words: &[&str]) -> String {
    let translated = words.iter().map(|&word| match word {
        "to" => "-",
        "or" => "and",
        word => word,
    });
    let text = joined(translated, " ").replace("..", "-");
    joined(text.split('-').map(str::trim), "-")
}

/// Reads one item of a list: a range like `1-3`, or a single amount.
fn parse_range(item: &String) -> Result<RangeInclusive<u64>, Refusal> {
    let (first, last) = item.split_once('-').unwrap_or((item, item));
    if is_list_or_sum(first) || is_list_or_sum(last) {
        return Err(ask_for_commas(slice::from_ref(item)));
    }
    let least = parse_amount(first)?;
    let most = parse_amount(last)?;
    if least > most {
        refuse!("the range {} runs backwards; write the smaller amount first", quoted(item));
    }
    Ok(least..=most)
}

fn parse_amount(text: &str) -> Result<u64, Refusal> {
    let Ok(amount) = number::within(text, 1..=MOST_TOKENS) else {
        let names = one_of(Named::ALL);
        refuse!("{} is not an amount from 1 to 10^18; write takes like 1-3, 1,3,4 or any; or {names}", quoted(text));
    };
    Ok(amount)
}

impl fmt::Display for Takes {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(name) = self.name {
            return name.fmt(f);
        }
        match &self.amounts {
            Amounts::Any => f.write_str("any"),
            Amounts::Range { least, most } if least == most => write!(f, "{least}"),
            Amounts::Range { least, most } => write!(f, "{least}-{most}"),
            Amounts::List(list) => f.write_str(&joined(list, ",")),
        }
    }
}

stored_as_text!(Takes);

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn takes_are_read_as_they_are_spoken() {
        for (text, takes) in [("1 TO 3", "1-3"), ("1..3", "1-3"), ("1–3, or 7", "1,2,3,7"), ("Any number", "any")] {
            assert_eq!(text.parse::<Takes>().unwrap().to_string(), takes);
        }
    }

    #[test]
    fn a_list_that_could_be_a_sum_is_refused_and_shown_with_commas() {
        for text in ["1-5-2", "1+5+2", "1/5/2"] {
            let refusal = text.parse::<Takes>().unwrap_err();
            assert!(refusal.to_string().contains("1,5,2"), "{text}");
        }
    }

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn takes_read_back_from_words_braces_and_brackets(amounts in prop::collection::vec(1..9u64, 1..7)) {
            let takes: Takes = joined(&amounts, ",").parse().unwrap();
            let in_braces = format!("{{{}}}", joined(&amounts, ", "));
            let in_brackets = format!("{amounts:?}");
            for text in [takes.in_words(), in_braces, in_brackets] {
                prop_assert_eq!(text.parse(), Ok(takes.clone()), "{}", text);
            }
        }
    }
}
