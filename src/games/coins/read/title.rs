//! Words above the coins: telling them from a mistyped coin, which must never be skipped, and the unit that they name.

use super::{
    Currency,
    value::{self, Scale, Sign, separates},
};

pub(super) const LONGEST: usize = 1000;
/// Markdown puts this line round what was copied from it.
pub(super) const FENCE: &str = "```";
/// What a spreadsheet or a script writes where a value is missing.
const MISSING_VALUES: [&str; 11] =
    ["nan", "inf", "-inf", "infinity", "-infinity", "n/a", "na", "null", "none", "-", "?"];
/// These would otherwise be skipped as comments.
const CELL_ERRORS: [&str; 7] = ["#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"];
const MULTIPLES: [&str; 7] = ["k", "m", "bn", "thousand", "thousands", "million", "millions"];
const OTHER_MONEY: [&str; 12] =
    ["yen", "jpy", "yuan", "cny", "rupees", "inr", "francs", "chf", "cad", "aud", "sek", "pln"];

pub(super) enum Line {
    Title,
    /// Meant as coins, whether or not they can be read.
    Coins,
    Doubtful,
}

pub(super) fn cell_error(text: &str) -> Option<&'static str> {
    CELL_ERRORS.into_iter().find(|error| text.starts_with(error))
}

pub(super) fn is_missing_value(text: &str) -> bool {
    MISSING_VALUES.iter().any(|missing| text.eq_ignore_ascii_case(missing)) || cell_error(text).is_some()
}

pub(super) fn judge(line: &str, is_under_a_title: bool) -> Line {
    let has_a_word = line.split(|c: char| !c.is_alphabetic()).any(|letters| letters.chars().count() >= 3);
    let is_text = line.len() <= LONGEST && !line.contains(|c: char| c.is_control() && c != '\t');
    let bare = line.trim_matches(separates);
    let opens_a_list = bare.chars().all(|c| "[({".contains(c));
    if value::starts_as_coin(line)
        || is_missing_value(bare)
        || opens_a_list
        || !is_text
        || (!has_a_word && line.contains(char::is_numeric))
    {
        return Line::Coins;
    }
    let parse = |word| value::parse(word, Scale::Hundredths);
    let mut from_the_end = line.rsplit(separates).filter(|word| !word.is_empty()).map(parse);
    let ends_in_coins = match (from_the_end.next(), from_the_end.next()) {
        // "Round 1" may head a file, but under a heading it is more like a value with a stray word.
        (Some(Ok((_, Sign::None))), None | Some(Err(_))) => is_under_a_title,
        (last, _) => matches!(last, Some(Ok(_))),
    };
    let last_field = line.trim_end_matches(separates).rsplit([',', ';', '\t']).next().unwrap_or_default();
    if ends_in_coins || parse(last_field.trim_matches(separates)).is_ok() { Line::Doubtful } else { Line::Title }
}

/// What a title says that the bare numbers under it are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stated {
    Money(Sign, Scale),
    Points,
    /// Money, but not plainly in a unit that coins can have: `Pound coins`, `$ millions`, `Yen`.
    Unclear,
}

pub(super) fn stated_unit(title: &str) -> Option<Stated> {
    let title = title.to_lowercase();
    let words: Vec<&str> = title.split(|c: char| !c.is_alphabetic()).collect();
    let says = |any: &[&str]| words.iter().any(|word| any.contains(word));
    let named = [
        (Currency::Pounds, title.contains('£') || says(&["pounds", "gbp", "sterling"])),
        (Currency::Dollars, title.contains('$') || says(&["dollars", "usd"])),
        (Currency::Euros, title.contains('€') || says(&["euros", "euro", "eur"])),
    ];
    let named: Vec<Sign> = named.into_iter().filter(|(_, is_named)| *is_named).map(|(it, _)| Sign::Of(it)).collect();
    let is_multiple = says(&MULTIPLES) || title.contains("000");
    Some(match named[..] {
        _ if says(&["pence", "pennies"]) || title == "p" || title.contains("(p)") => {
            Stated::Money(Sign::Of(Currency::Pounds), Scale::Hundredths)
        }
        [] if title.contains('¢') => Stated::Money(Sign::Of(Currency::Dollars), Scale::Hundredths),
        [] if says(&["cents", "cent"]) => Stated::Money(Sign::Cents, Scale::Hundredths),
        [sign] if says(&["cents", "cent"]) => Stated::Money(sign, Scale::Hundredths),
        [sign] if !is_multiple => Stated::Money(sign, Scale::Whole),
        [_, ..] => Stated::Unclear,
        [] if says(&["pound", "dollar"]) || says(&OTHER_MONEY) || title.contains(['¥', '￥', '₹', '₩', '₽']) => {
            Stated::Unclear
        }
        [] if says(&["points", "pts"]) => Stated::Points,
        [] => return None,
    })
}
