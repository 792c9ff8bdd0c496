//! A key on the keyboard, with its name in the settings (`page-up`) and its label on the screen (`PgUp`).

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

/// The names that the settings accept. Where a key has several, the first is the one that the program writes.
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

    /// The key's name in the settings.
    pub(crate) fn name(self) -> String {
        match NAMES.iter().find(|(_, key)| *key == self) {
            Some((name, _)) => name.to_string(),
            None => self.to_string().to_lowercase(),
        }
    }
}

impl FromStr for Key {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        // The text is tried untrimmed first, because a space is a key too.
        if let Some(c) = single_visible_character(text).or(single_visible_character(text.trim())) {
            return Ok(Self::Char(c).lower_case());
        }
        let name = text.trim().to_lowercase().replace(['+', '_', ' '], "-");
        if let Some(&(_, key)) = NAMES.iter().find(|(known, _)| *known == name) {
            return Ok(key);
        }
        match name.strip_prefix("ctrl-").and_then(single_visible_character) {
            Some('i') => refuse!("terminals send ctrl-i as tab; use another key"),
            Some(c @ ('j' | 'm')) => refuse!("terminals send ctrl-{c} as enter; use another key"),
            Some(c @ 'a'..='z') => return Ok(Self::Ctrl(c)),
            _ => {}
        }
        if let Some(c) = name.strip_prefix("alt-").and_then(single_visible_character)
            && c.is_alphanumeric()
        {
            return Ok(Self::Alt(c));
        }
        if let Some(digits) = name.strip_prefix('f')
            && let Ok(number @ 1..=12) = digits.parse()
        {
            return Ok(Self::F(number));
        }
        refuse!("a key is one character, or a name like space, enter, page-up, f2, ctrl-u or alt-u")
    }
}

/// The only character of `text`, if there is just one and it can be shown by itself.
fn single_visible_character(text: &str) -> Option<char> {
    let c: char = text.parse().ok()?;
    let is_visible = !is_control(c) && c.width().is_some_and(|width| width > 0);
    is_visible.then_some(c)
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
