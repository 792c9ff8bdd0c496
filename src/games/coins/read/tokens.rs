//! Classifies the characters around coins, and finds where a coin's text ends in a list.

use super::{
    unit::{Symbol, Unit},
    value,
};

/// Text that was copied from Markdown may have this line above and below it.
pub(super) const CODE_FENCE: &str = "```";

pub(super) fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '‘' | '’' | '“' | '”')
}

/// Whether `c` comes between coins. That includes quotes, a stray byte-order mark and the `#` that starts a comment.
pub(super) fn is_separator(c: char) -> bool {
    // Most characters are digits, so they are ruled out first.
    !c.is_ascii_digit() && (matches!(c, ',' | ';' | '#' | '\u{feff}') || is_quote(c) || c.is_whitespace())
}

/// Whether `c` is a space that can be written inside a coin: an ordinary, a no-break or a thin one.
pub(super) fn is_space(c: char) -> bool {
    matches!(c, ' ' | '\u{a0}' | '\u{202f}' | '\u{2009}')
}

pub(super) fn is_bracket(c: char) -> bool {
    matches!(c, '[' | ']' | '(' | ')' | '{' | '}')
}

pub(super) fn count_leading_digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

/// Returns the text up to the first separator or bracket.
pub(super) fn first_word(text: &str) -> &str {
    // Skipping the digits as bytes is quicker than classifying each as a character.
    let digits = count_leading_digits(text);
    match text[digits..].find(|c| is_separator(c) || is_bracket(c)) {
        Some(length) => &text[..digits + length],
        None => text,
    }
}

/// Returns the coin that starts `text`. That is one word, or two if its symbol stands apart: `£ 3`, `50 p`, `2 €`.
pub(super) fn first_coin(text: &str) -> &str {
    let word = first_word(text);
    let rest = text[word.len()..].trim_start_matches(is_space);
    let has_two_words = if word.ends_with(|c: char| c.is_ascii_digit()) {
        // In `£1 £ 2`, the first coin already has a symbol, so the second `£` belongs to the next coin.
        starts_with_lone_symbol(rest) && value::symbol_in(word) == Symbol::None
    } else {
        word.ends_with(['£', '$', '€']) && !word.contains(|c: char| c.is_ascii_digit())
    };
    if !has_two_words {
        return word;
    }
    let second_word_start = text.len() - rest.len();
    &text[..second_word_start + first_word(rest).len()]
}

fn starts_with_lone_symbol(text: &str) -> bool {
    text.starts_with(|c| Unit::from_char(c).is_some()) && first_word(text).chars().count() == 1
}
