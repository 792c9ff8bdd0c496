//! How many tokens a move may take.

use std::{collections::BTreeSet, fmt, str::FromStr};

use super::{grundy::LARGEST_TABULATED, named::Named};
use crate::{
    math::number,
    rules::heaps::{MOST_TOKENS, ask_for_commas, is_list_or_sum, list_items},
    text::{Refusal, grouped, joined, one_of, quoted, refuse, stored_as_text},
};

pub(super) const MOST_LISTED: usize = 1000;
/// A longer list is not written out in the rules.
const MOST_TOLD: usize = 64;

/// The amounts that a move may take, read from text: `any`, a range like `1-3`, a list like `1,3,4`,
/// or one of `squares`, `primes`, `powers-of-2` and `fibonacci`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Takes(pub(super) Amounts, pub(super) Option<Named>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Amounts {
    Any,
    Range {
        least: u64,
        most: u64,
    },
    /// Ascending, and with a gap somewhere.
    List(Vec<u64>),
}

impl Default for Takes {
    fn default() -> Self {
        Self(Amounts::Range { least: 1, most: 3 }, None)
    }
}

impl Takes {
    pub(crate) const ANY: Self = Self(Amounts::Any, None);

    pub(crate) fn least(&self) -> u64 {
        match &self.0 {
            Amounts::Any => 1,
            Amounts::Range { least, .. } => *least,
            Amounts::List(list) => list[0],
        }
    }

    pub(crate) fn most(&self) -> u64 {
        match &self.0 {
            Amounts::Any => u64::MAX,
            Amounts::Range { most, .. } => *most,
            Amounts::List(list) => list[list.len() - 1],
        }
    }

    pub(super) fn allows(&self, count: u64) -> bool {
        match &self.0 {
            Amounts::List(list) => list.binary_search(&count).is_ok(),
            _ => (self.least()..=self.most()).contains(&count),
        }
    }

    /// The amounts that can come out of `heap`, ascending.
    pub(crate) fn within(&self, heap: u64) -> impl Iterator<Item = u64> {
        (self.least()..=self.most().min(heap)).filter(|&count| self.allows(count))
    }

    /// `1 to 3`, `1, 3 or 4`, `any number`.
    pub(crate) fn in_words(&self) -> String {
        match &self.0 {
            Amounts::Any => "any number".into(),
            &Amounts::Range { least, most } if most - least > 1 => format!("{least} to {most}"),
            _ if let Some(named) = self.1 => named.in_words().into(),
            Amounts::List(list) if list.len() > MOST_TOLD => {
                format!("one of {} amounts from {} to {}", list.len(), self.least(), self.most())
            }
            Amounts::List(list) => one_of(list),
            _ => one_of(self.within(u64::MAX)),
        }
    }
}

impl FromStr for Takes {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let text = number::plain(text).to_lowercase();
        let words: Vec<&str> = text.split_whitespace().collect();
        if let ["any"] | ["any", "number"] = words[..] {
            return Ok(Self::ANY);
        } else if let Ok(named) = words.join("-").parse::<Named>() {
            return Ok(Self(Amounts::List(named.amounts()), Some(named)));
        }
        let signs = words.into_iter().map(|word| match word {
            "to" => "-",
            "or" => "and",
            word => word,
        });
        let text = joined(signs, " ").replace("..", "-");
        let items = list_items(&joined(text.split('-').map(str::trim), "-"))?;
        let amount = |text: &str| {
            let hint = |_| {
                format!(
                    "{} is not an amount from 1 to 10^18; write takes like 1-3, 1,3,4 or any; or {}",
                    quoted(text),
                    one_of(Named::ALL)
                )
            };
            number::within(text, 1..=MOST_TOKENS).map_err(hint).map_err(Refusal::new)
        };
        let mut runs = Vec::new();
        for item in &items {
            let (least, most) = item.split_once('-').unwrap_or((item, item));
            if is_list_or_sum(least) || is_list_or_sum(most) {
                return Err(ask_for_commas(std::slice::from_ref(item)));
            }
            let (least, most) = (amount(least)?, amount(most)?);
            if least > most {
                refuse!("the range {} runs backwards; write the smaller amount first", quoted(item));
            }
            runs.push(least..=most);
        }
        if let [only] = &runs[..] {
            return Ok(Self(Amounts::Range { least: *only.start(), most: *only.end() }, None));
        }
        if runs.iter().any(|run| *run.end() > LARGEST_TABULATED) {
            refuse!("the limit for an amount in a list of takes is {}", grouped(LARGEST_TABULATED));
        }
        let mut amounts = BTreeSet::new();
        for run in runs {
            if amounts.len() <= MOST_LISTED {
                amounts.extend(run.take(MOST_LISTED + 1));
            }
        }
        let list: Vec<u64> = amounts.into_iter().collect();
        match list[..] {
            [] => refuse!("write takes like 1-3, 1,3,4 or any"),
            _ if list.len() > MOST_LISTED => {
                refuse!("the limit for a list of takes is {} amounts", grouped(MOST_LISTED))
            }
            [least, .., most] if most - least >= list.len() as u64 => Ok(Self(Amounts::List(list), None)),
            [least, ..] => Ok(Self(Amounts::Range { least, most: list[list.len() - 1] }, None)),
        }
    }
}

impl fmt::Display for Takes {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.0 {
            _ if let Some(named) = self.1 => named.fmt(f),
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
        for text in ["1-5-2", "1+5+2", "1/5/2"] {
            assert!(text.parse::<Takes>().unwrap_err().to_string().contains("1,5,2"), "{text}");
        }
    }

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn the_wording_on_screen_and_a_set_read_back(amounts in prop::collection::vec(1..9u64, 1..7)) {
            let takes: Takes = joined(&amounts, ",").parse().unwrap();
            for text in [takes.in_words(), format!("{{{}}}", joined(&amounts, ", ")), format!("{amounts:?}")] {
                prop_assert_eq!(text.parse(), Ok(takes.clone()), "{}", text);
            }
        }
    }
}
