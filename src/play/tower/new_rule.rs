//! Builds a rule together with the sentence that says it, from the parts in `assets/tower/rules.toml`.
//!
//! Each gap is drawn once and goes into both texts, so the sentence is always true of the rule.

use std::{collections::BTreeMap, sync::LazyLock};

use serde::Deserialize;

use super::template::{draw_number, draw_one, fill};
use crate::{math::dice::Dice, play::catalog::built_in};

static PARTS: LazyLock<BTreeMap<String, Vec<Wording>>> =
    LazyLock::new(|| built_in(include_str!("../../../assets/tower/rules.toml")));

/// A rule or a part of one, in words and in the language of rules.
#[derive(Clone, Debug, Default, Deserialize)]
pub(super) struct Wording {
    pub(super) says: String,
    pub(super) rule: String,
}

impl Wording {
    /// Draws one choice of the part that has this name, and fills its gaps.
    pub(super) fn draw(name: &str, dice: &mut Dice) -> Self {
        if let Some(number) = draw_number(name, dice) {
            return Self { says: number.clone(), rule: number };
        }
        let part = name.split_once(" #").map_or(name, |(part, _number)| part);
        let choice = draw_one(&PARTS[part], dice);

        let mut rules_by_gap = BTreeMap::new();
        let says = fill(&choice.says, |gap| {
            let mut drawn = Self::draw(gap, dice);
            // A sentence should not offer the same thing twice.
            while rules_by_gap.values().any(|rule| *rule == drawn.rule) {
                drawn = Self::draw(gap, dice);
            }
            rules_by_gap.insert(gap.to_owned(), drawn.rule);
            drawn.says
        });
        let rule = fill(&choice.rule, |gap| rules_by_gap[gap].clone());
        Self { says, rule }
    }

    /// Whether two sentences differ only in their numbers.
    pub(super) fn is_like(&self, says: &str) -> bool {
        let is_a_word = |word: &&str| *word != "or" && !word.starts_with(|c: char| c.is_ascii_digit());
        self.says.split(' ').filter(is_a_word).eq(says.split(' ').filter(is_a_word))
    }

    /// The rules that result from leaving out one line of this one.
    pub(super) fn with_a_line_left_out(&self) -> impl Iterator<Item = String> {
        let lines: Vec<&str> = self.rule.split("; ").collect();
        (0..lines.len()).map(move |left_out| [&lines[..left_out], &lines[left_out + 1..]].concat().join("; "))
    }
}
