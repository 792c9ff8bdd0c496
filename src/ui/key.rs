//! A key, as it is shown and as the settings write it.

use std::{fmt, str::FromStr};

use unicode_width::UnicodeWidthChar;

use crate::text::{Refusal, is_control, refuse};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    Char(char),
    Ctrl(char),
    Alt(char),
    F(u8),
    Up,
    Down,
    Left,
    Right,
    Enter,
    Esc,
    Tab,
    BackTab,
    PageUp,
    PageDown,
    Home,
    End,
    Backspace,
    Delete,
}

/// A key's first name here is the one that is written out.
const NAMES: [(&str, Key); 23] = [
    ("space", Key::Char(' ')),
    ("up", Key::Up),
    ("down", Key::Down),
    ("left", Key::Left),
    ("right", Key::Right),
    ("enter", Key::Enter),
    ("esc", Key::Esc),
    ("tab", Key::Tab),
    ("shift-tab", Key::BackTab),
    ("page-up", Key::PageUp),
    ("page-down", Key::PageDown),
    ("home", Key::Home),
    ("end", Key::End),
    ("backspace", Key::Backspace),
    ("delete", Key::Delete),
    ("return", Key::Enter),
    ("escape", Key::Esc),
    ("backtab", Key::BackTab),
    ("pageup", Key::PageUp),
    ("pagedown", Key::PageDown),
    ("pgup", Key::PageUp),
    ("pgdn", Key::PageDown),
    ("del", Key::Delete),
];

impl Key {
    /// The same key with Caps Lock off.
    pub(super) fn lower_case(self) -> Self {
        let lower = |c: char| c.to_lowercase().next().unwrap_or(c);
        match self {
            Self::Char(c) => Self::Char(lower(c)),
            Self::Alt(c) => Self::Alt(lower(c)),
            other => other,
        }
    }

    /// As the settings write it.
    pub(crate) fn name(self) -> String {
        NAMES
            .iter()
            .find(|(_, key)| *key == self)
            .map_or_else(|| self.to_string().to_lowercase(), |&(name, _)| name.into())
    }
}

impl FromStr for Key {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        if let Some(c) = visible(text).or(visible(text.trim())) {
            return Ok(Self::Char(c).lower_case());
        }
        let name = text.trim().to_lowercase().replace(['+', '_', ' '], "-");
        let after = |prefix| name.strip_prefix(prefix).and_then(visible);
        let number = name.strip_prefix('f').and_then(|number| number.parse().ok());
        Ok(match (NAMES.iter().find(|(known, _)| *known == name), after("ctrl-"), after("alt-"), number) {
            (Some(&(_, key)), ..) => key,
            (_, Some('i'), ..) => refuse!("terminals send ctrl-i as tab; use another key"),
            (_, Some(c @ ('j' | 'm')), ..) => refuse!("terminals send ctrl-{c} as enter; use another key"),
            (_, Some(c @ 'a'..='z'), ..) => Self::Ctrl(c),
            (_, _, Some(c), _) if c.is_alphanumeric() => Self::Alt(c),
            (.., Some(number @ 1..=12)) => Self::F(number),
            _ => refuse!("a key is one character, or a name like space, enter, page-up, f2, ctrl-u or alt-u"),
        })
    }
}

/// The text's one character, if it can be shown by itself.
fn visible(text: &str) -> Option<char> {
    text.parse().ok().filter(|&c: &char| !is_control(c) && c.width().is_some_and(|width| width > 0))
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Char(' ') => f.write_str("Space"),
            Self::Char(c) => write!(f, "{c}"),
            Self::Ctrl(c) => write!(f, "Ctrl-{}", c.to_ascii_uppercase()),
            Self::Alt(c) => write!(f, "Alt-{}", c.to_ascii_uppercase()),
            Self::F(number) => write!(f, "F{number}"),
            Self::Up => f.write_str("↑"),
            Self::Down => f.write_str("↓"),
            Self::Left => f.write_str("←"),
            Self::Right => f.write_str("→"),
            Self::BackTab => f.write_str("Shift-Tab"),
            Self::PageUp => f.write_str("PgUp"),
            Self::PageDown => f.write_str("PgDn"),
            named => write!(f, "{named:?}"),
        }
    }
}
