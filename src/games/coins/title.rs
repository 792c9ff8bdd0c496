//! Telling a title above the first coin from a mistyped coin, which must never be skipped.

use super::money::{Unit, ends_word, parse_coin};

pub(super) const LONGEST: usize = 1000;
/// What a spreadsheet or a script writes where a value is missing.
const MISSING_VALUES: [&str; 11] =
    ["nan", "inf", "-inf", "infinity", "-infinity", "n/a", "na", "null", "none", "-", "?"];

pub(super) enum Line {
    Title,
    /// Meant as coins, whether or not they can be read.
    Coins,
    Doubtful,
}

pub(super) fn judge(line: &str, is_under_a_title: bool) -> Line {
    let has_a_word = line.split(|c: char| !c.is_alphabetic()).any(|letters| letters.chars().count() >= 3);
    let starts_as_coin =
        line.trim_start_matches(['£', '$', '€', '-', '−', '+', '.', ' ']).starts_with(char::is_numeric);
    let is_text = line.len() <= LONGEST && !line.contains(|c: char| c.is_control() && c != '\t');
    let is_missing = MISSING_VALUES.iter().any(|missing| line.trim_matches(ends_word).eq_ignore_ascii_case(missing));
    if starts_as_coin || is_missing || !is_text || (!has_a_word && line.contains(char::is_numeric)) {
        return Line::Coins;
    }
    let mut from_the_end = line.rsplit(ends_word).filter(|word| !word.is_empty()).map(parse_coin);
    let ends_in_coins = match (from_the_end.next(), from_the_end.next()) {
        // "Round 1" may head a file, but under a heading it is more like a value with a stray word.
        (Some(Ok((_, Unit::None))), None | Some(Err(_))) => is_under_a_title,
        (last, _) => matches!(last, Some(Ok(_))),
    };
    let last_field = line.trim_end_matches(ends_word).rsplit([',', ';', '\t']).next().unwrap_or_default();
    if ends_in_coins || parse_coin(last_field.trim_matches(ends_word)).is_ok() { Line::Doubtful } else { Line::Title }
}

pub(super) fn speaks_of_pounds(title: &str) -> bool {
    let title = title.to_lowercase();
    ["£", "pound", "gbp"].iter().any(|unit| title.contains(unit)) && !title.contains("pence")
}
