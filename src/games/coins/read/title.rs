//! Tells a title above the coins from a line of mistyped coins, which must never be skipped.

use super::{
    tokens::is_separator,
    unit::{Scale, Symbol},
    value::{self, Value},
};

pub(super) const MOST_TITLE_BYTES: usize = 1000;
/// A run of at least this many letters counts as a word.
const SHORTEST_WORD: usize = 3;
/// What a spreadsheet or a script writes where a value is missing.
const MISSING_VALUES: [&str; 11] =
    ["nan", "inf", "-inf", "infinity", "-infinity", "n/a", "na", "null", "none", "-", "?"];
/// A spreadsheet's errors start with `#`, so they would be skipped as comments if they were not listed.
const SPREADSHEET_ERRORS: [&str; 7] = ["#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"];

pub(super) enum LineKind {
    Title,
    /// The line is meant as coins, whether or not they can be read.
    Coins,
    /// The line starts with words and ends with a coin, so it could be either.
    Ambiguous,
}

/// Returns the spreadsheet error that `text` starts with, if any.
pub(super) fn spreadsheet_error(text: &str) -> Option<&'static str> {
    SPREADSHEET_ERRORS.into_iter().find(|error| text.starts_with(error))
}

pub(super) fn is_missing_value(text: &str) -> bool {
    MISSING_VALUES.iter().any(|missing| text.eq_ignore_ascii_case(missing)) || spreadsheet_error(text).is_some()
}

/// Decides what a line is, when no coin has come before it.
pub(super) fn classify(line: &str, is_under_a_title: bool) -> LineKind {
    if cannot_be_a_title(line) {
        LineKind::Coins
    } else if last_words_are_coins(line, is_under_a_title) || last_field_is_a_coin(line) {
        LineKind::Ambiguous
    } else {
        LineKind::Title
    }
}

fn cannot_be_a_title(line: &str) -> bool {
    let trimmed = line.trim_matches(is_separator);
    let only_opens_brackets = trimmed.chars().all(|c| "[({".contains(c));
    let is_binary_data = line.len() > MOST_TITLE_BYTES || line.contains(|c: char| c.is_control() && c != '\t');
    let has_a_word = line.split(|c: char| !c.is_alphabetic()).any(|letters| letters.chars().count() >= SHORTEST_WORD);
    let is_mistyped_number = !has_a_word && line.contains(char::is_numeric);
    value::starts_as_coin(line)
        || is_missing_value(trimmed)
        || only_opens_brackets
        || is_binary_data
        || is_mistyped_number
}

fn last_words_are_coins(line: &str, is_under_a_title: bool) -> bool {
    let mut words_backwards = line.rsplit(is_separator).filter(|word| !word.is_empty());
    let Some(last) = words_backwards.next().and_then(as_coin) else { return false };
    let follows_another_coin = words_backwards.next().and_then(as_coin).is_some();
    // One plain number may end a title, as in "Round 1". Under another title it is more like a coin with a stray word.
    last.symbol != Symbol::None || follows_another_coin || is_under_a_title
}

fn last_field_is_a_coin(line: &str) -> bool {
    let last_field = line.trim_end_matches(is_separator).rsplit([',', ';', '\t']).next().unwrap_or_default();
    as_coin(last_field.trim_matches(is_separator)).is_some()
}

fn as_coin(word: &str) -> Option<Value> {
    value::parse(word, Scale::Hundredths).ok()
}
