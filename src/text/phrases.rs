//! Small pieces of English for messages and labels: plurals, lists and long numbers.

use std::fmt::Display;

/// `1 token`, `2 tokens`.
pub(crate) fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

pub(crate) fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// `a, b or c`.
pub(crate) fn one_of(items: impl IntoIterator<Item = impl Display>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} or {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// `1,000,000`.
pub(crate) fn grouped(number: impl Display) -> String {
    let digits = number.to_string();
    joined(digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy), ",")
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().map(|first| first.to_uppercase().chain(chars).collect()).unwrap_or_default()
}

/// `╰── 4 ──╯`, with as much of the name as fits.
pub(crate) fn bracket(name: &str, width: u16) -> String {
    let room = usize::from(width);
    let name = if name.chars().count() > room { name.split(' ').next().unwrap_or(name) } else { name };
    if name.chars().count() + 2 <= room { format!("╰{name:─^0$}╯", room - 2) } else { name.into() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn phrases() {
        assert_eq!(one_of([1, 3, 4]), "1, 3 or 4");
        assert_eq!(one_of([5]), "5");
        assert_eq!(grouped(1_234_567), "1,234,567");
        assert_eq!((counted(1, "token"), counted(0, "coin")), ("1 token".into(), "0 coins".into()));
    }
}
