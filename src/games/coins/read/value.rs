//! Parses one coin as it is written, with its sign and its currency symbol: `50`, `50p`, `-£1.50`, `2€`.

use super::{
    amount::{self, CoinError, strip_sign},
    tokens::is_quote,
    unit::{Scale, Symbol, Unit},
};
use crate::games::coins::Coin;

/// A coin, and the symbol that it was written with.
#[derive(Clone, Copy)]
pub(super) struct Value {
    /// The amount in the smallest unit, such as pence.
    pub(super) coin: Coin,
    pub(super) symbol: Symbol,
}

/// A written coin, taken apart.
struct Parts<'a> {
    is_negative: bool,
    number: &'a str,
    unit: Option<Unit>,
}

/// Any symbol may follow the number. Only the symbols of whole units, `£`, `$` and `€`, may come before it.
fn split(word: &str) -> Parts<'_> {
    let (is_negative, unsigned) = strip_sign(word);

    let mut chars = unsigned.chars();
    if let Some(unit) = chars.next().and_then(Unit::from_char)
        && unit.scale == Scale::Whole
    {
        let after_symbol = chars.as_str();
        // The sign may come before the symbol or after it, as in `-£1` or `£-1`, but not in both places.
        let (is_negative, number) = if is_negative { (true, after_symbol) } else { strip_sign(after_symbol) };
        return Parts { is_negative, number, unit: Some(unit) };
    }

    let mut chars = unsigned.chars();
    match chars.next_back().and_then(Unit::from_char) {
        Some(unit) => Parts { is_negative, number: chars.as_str(), unit: Some(unit) },
        None => Parts { is_negative, number: unsigned, unit: None },
    }
}

/// Returns the symbol in `word`, whether or not the rest of it can be read.
pub(super) fn symbol_in(word: &str) -> Symbol {
    split(word).unit.map_or(Symbol::None, |unit| unit.symbol)
}

/// Parses a coin that is written without spaces. A number with no symbol counts units of `default_scale`.
pub(super) fn parse(word: &str, default_scale: Scale) -> Result<Value, CoinError> {
    let Parts { is_negative, number, unit } = split(word);
    let unit = unit.unwrap_or(Unit { symbol: Symbol::None, scale: default_scale });
    // The parser refuses any amount that is too large for a `Coin`.
    let amount = amount::parse(number, unit.scale)? as Coin;
    let coin = if is_negative { -amount } else { amount };
    Ok(Value { coin, symbol: unit.symbol })
}

/// Parses a cell of a spreadsheet or a CSV file. A cell holds one value, so any comma or space in it is part of that value.
pub(super) fn parse_cell(cell: &str, default_scale: Scale) -> Result<Value, CoinError> {
    if !cell.contains(|c: char| c == ',' || c.is_whitespace()) {
        return parse(cell, default_scale);
    }
    let first_digit = cell.find(|c: char| c.is_ascii_digit()).ok_or(CoinError::NotACoin)?;
    let last_digit = cell.rfind(|c: char| c.is_ascii_digit()).ok_or(CoinError::NotACoin)?;
    let before = &cell[..first_digit];
    let number = standardise_separators(&cell[first_digit..=last_digit])?;
    let after = &cell[last_digit + 1..];
    let word = format!("{before}{number}{after}").replace(char::is_whitespace, "");
    parse(&word, default_scale)
}

/// Removes the thousands separators from a number, and makes its decimal mark a point: `1.000,5` becomes `1000.5`.
fn standardise_separators(number: &str) -> Result<String, CoinError> {
    let (integer, fraction) = split_at_decimal_mark(number);
    let groups: Vec<&str> = integer.split(|c: char| matches!(c, ',' | '.') || c.is_whitespace()).collect();
    let is_badly_grouped =
        groups.len() > 1 && (groups[0].len() > 3 || groups[1..].iter().any(|group| group.len() != 3));
    if is_badly_grouped {
        return Err(CoinError::NotACoin);
    }
    let integer = groups.concat();
    Ok(match fraction {
        Some(fraction) => format!("{integer}.{fraction}"),
        None => integer,
    })
}

/// The last comma or point is the decimal mark, unless the same mark has already been used for thousands.
///
/// So `1,5` is one and a half, and `1,000,000` is a million. `1,000` gets three decimal places, and is then refused
/// because it could mean one or a thousand.
fn split_at_decimal_mark(number: &str) -> (&str, Option<&str>) {
    let Some(position) = number.rfind([',', '.']) else { return (number, None) };
    let before = &number[..position];
    let mark = &number[position..=position];
    if before.contains(mark) { (number, None) } else { (before, Some(&number[position + 1..])) }
}

/// Whether a cell is meant as a coin, even if it is one that must be refused. This helps to find the column of coins.
pub(super) fn looks_like_coin(cell: &str) -> bool {
    !matches!(parse_cell(cell, Scale::Whole), Err(CoinError::NotACoin))
}

/// Whether `text` was surely meant to begin with a coin, as `[1, 2]` was. Such a line is never skipped as a title.
pub(super) fn starts_as_coin(text: &str) -> bool {
    let may_precede_a_number = |c: char| "£$€-\u{2212}+. [({".contains(c) || is_quote(c);
    text.trim_start_matches(may_precede_a_number).starts_with(char::is_numeric)
}
