//! Text as people type and save it, and as it may safely be shown.

pub(crate) mod ascii;
pub(crate) mod encoding;

use std::fmt::Display;

/// `text` with everything that a terminal could take as a command written out as an escape.
pub(crate) fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '\t' => shown.push(' '),
            c if is_control(c) => shown.extend(c.escape_default()),
            c => shown.push(c),
        }
    }
    shown
}

/// [`printable`] for a message of several lines.
pub(crate) fn printable_lines(text: &str) -> String {
    text.split('\n').map(printable).collect::<Vec<_>>().join("\n")
}

/// Control characters, and the invisible ones that reorder or break a line.
pub(crate) fn is_control(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
}

/// The start of `text`, safe to show in a message.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 48;
    let shown = printable(&text.chars().take(LONGEST + 1).collect::<String>());
    shown.char_indices().nth(LONGEST).map_or(shown.clone(), |(cut, _)| format!("{}...", &shown[..cut]))
}

pub(crate) fn quoted(text: &str) -> String {
    format!("'{}'", excerpt(text))
}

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

/// `true` or `false`, in any letter case.
pub(crate) fn switch(text: &str) -> Result<bool, Refusal> {
    text.trim().to_lowercase().parse().map_err(|_| Refusal::new("use true or false"))
}

/// The known word that `typed` is most like.
pub(crate) fn nearest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = excerpt(typed).to_lowercase();
    known.into_iter().min_by_key(|word| strsim::damerau_levenshtein(&typed, word))
}

/// The item `step` places on from `current`, going round at either end.
pub(crate) fn cycled<T: PartialEq + Clone>(items: &[T], current: &T, step: isize) -> T {
    let index = items.iter().position(|item| item == current).unwrap_or(0);
    items[(index as isize + step).rem_euclid(items.len() as isize) as usize].clone()
}

/// Stores a type as the text that its `Display` writes and its `FromStr` checks.
macro_rules! stored_as_text {
    ($name:ty) => {
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                <String as serde::Deserialize>::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}
pub(crate) use stored_as_text;

/// An enum whose variants are words, read in any letter case. The first is the default.
macro_rules! words {
    ($(#[$doc:meta])* $vis:vis enum $name:ident { $($(#[$variant_doc:meta])* $variant:ident = $word:literal),+ $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $vis enum $name { $($(#[$variant_doc])* $variant),+ }

        impl $name {
            pub(crate) const ALL: &[Self] = &[$(Self::$variant),+];

            pub(crate) fn word(self) -> &'static str {
                match self { $(Self::$variant => $word),+ }
            }
        }

        impl Default for $name {
            fn default() -> Self {
                Self::ALL[0]
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.pad(self.word())
            }
        }

        impl std::str::FromStr for $name {
            type Err = $crate::text::Refusal;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let found = Self::ALL.iter().find(|known| known.word().eq_ignore_ascii_case(text.trim()));
                found.copied().ok_or_else(|| $crate::text::Refusal::new(format!("use {}", $crate::text::one_of(Self::ALL))))
            }
        }

        $crate::text::stored_as_text!($name);
    };
}
pub(crate) use words;

/// Why an input or a move was refused, in words that say what would be right.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(String);

impl Refusal {
    pub(crate) fn new(reason: impl Into<String>) -> Self {
        Self(reason.into())
    }
}

/// Returns a [`Refusal`] with a formatted reason.
macro_rules! refuse {
    ($($reason:tt)+) => {
        return Err($crate::text::Refusal::new(format!($($reason)+)).into())
    };
}
pub(crate) use refuse;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_sequences_become_text() {
        assert_eq!(printable("\x1b[2J£\u{9b}\u{202e}"), "\\u{1b}[2J£\\u{9b}\\u{202e}");
        assert_eq!(printable_lines("a\r\nb"), "a\\r\nb");
    }

    #[test]
    fn phrases() {
        assert_eq!(one_of([1, 3, 4]), "1, 3 or 4");
        assert_eq!(one_of([5]), "5");
        assert_eq!(grouped(1_234_567), "1,234,567");
        assert_eq!((counted(1, "token"), counted(0, "coin")), ("1 token".into(), "0 coins".into()));
        assert_eq!(nearest("Dificulty", ["first", "difficulty"]), Some("difficulty"));
    }
}
