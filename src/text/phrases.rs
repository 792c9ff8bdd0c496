//! Small pieces of English for messages and labels: plurals, lists and long numbers.

use std::fmt::Display;

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// Writes a count with its noun, in the plural where needed: `1 token`, `2 tokens`.
pub(crate) fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    let ending = if count == "1" { "" } else { "s" };
    format!("{count} {noun}{ending}")
}

pub(crate) fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(separator)
}

/// Lists alternatives: `a, b or c`.
pub(crate) fn one_of(items: impl IntoIterator<Item = impl Display>) -> String {
    listed(items, "or")
}

/// Lists things that go together: `a, b and c`.
pub(crate) fn all_of(items: impl IntoIterator<Item = impl Display>) -> String {
    listed(items, "and")
}

fn listed(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.as_slice() {
        [] => String::new(),
        [only] => only.clone(),
        [others @ .., last] => format!("{} {conjunction} {last}", others.join(", ")),
    }
}

/// Writes a whole number with commas between its thousands: `1,000,000`.
pub(crate) fn grouped(number: impl Display) -> String {
    let digits = number.to_string();
    let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
    joined(groups, ",")
}

/// Returns `text` with its first letter in upper case.
pub(crate) fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    match chars.next() {
        Some(first) => first.to_uppercase().chain(chars).collect(),
        None => String::new(),
    }
}

/// Returns `text` if it fits in `width` cells, and otherwise as much of it as does, followed by `…`.
pub(crate) fn shortened(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.into();
    }
    format!("{}…", fitting_start(text, width.saturating_sub(1)))
}

/// The longest start of `text` that fits in `width` cells. A letter is never parted from its accents.
pub(crate) fn fitting_start(text: &str, width: usize) -> &str {
    let mut used = 0;
    for (offset, grapheme) in text.grapheme_indices(true) {
        used += grapheme.width();
        if used > width {
            return &text[..offset];
        }
    }
    text
}

/// Draws a labelled bracket that is `width` cells wide: `╰── 4 ──╯`.
///
/// A label that is too long is cut to its first word. If the corners do not fit beside it, the label stands alone.
pub(crate) fn bracket(label: &str, width: u16) -> String {
    const CORNERS: usize = 2;
    let width = usize::from(width);
    let first_word = label.split(' ').next().unwrap_or(label);
    let label = if label.chars().count() > width { first_word } else { label };
    if label.chars().count() + CORNERS > width {
        return label.into();
    }
    let inner_width = width - CORNERS;
    format!("╰{label:─^inner_width$}╯")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn alternatives_are_listed_with_or_before_the_last() {
        assert_eq!(one_of([1, 3, 4]), "1, 3 or 4");
        assert_eq!(one_of([5]), "5");
    }

    #[test]
    fn text_is_shortened_by_its_width_on_screen() {
        assert_eq!(shortened("Ada", 3), "Ada");
        assert_eq!(shortened("Zoe\u{308}lle", 4), "Zoe\u{308}…");
        assert_eq!(shortened("数学游戏", 6), "数学…");
    }

    #[test]
    fn digits_are_grouped_in_threes() {
        assert_eq!(grouped(1_234_567), "1,234,567");
    }

    #[test]
    fn a_noun_is_plural_unless_the_count_is_one() {
        assert_eq!(counted(1, "token"), "1 token");
        assert_eq!(counted(0, "coin"), "0 coins");
    }
}
