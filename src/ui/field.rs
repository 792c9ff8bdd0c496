//! A line of text being typed.

use std::ops::Range;

use super::keys::{Action, Binding, Key};
use crate::text::{grouped, is_control, printable};

/// An edit looks only at the text beside the cursor, so that a million digits can be typed.
pub(crate) struct Field {
    text: String,
    /// In bytes.
    cursor: usize,
    most_bytes: usize,
    /// The text it opened with, untouched: typing replaces it, and an editing key keeps it.
    pub(crate) is_selected: bool,
    /// Shown beside it.
    pub(crate) fault: Option<String>,
}

impl Field {
    pub(crate) fn new(text: impl Into<String>, most_bytes: usize) -> Self {
        let text = text.into();
        Self { is_selected: !text.is_empty(), cursor: text.len(), text, most_bytes, fault: None }
    }

    pub(crate) fn bindings(label: &'static str) -> Vec<Binding> {
        vec![
            Binding::new([Action::Choose], label, "use what is typed"),
            Binding::new([Action::Cancel], "cancel", "leave things as they were").pinned(),
        ]
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    /// The text before the cursor, and from it on.
    pub(crate) fn around_cursor(&self) -> (&str, &str) {
        self.text.split_at(self.cursor)
    }

    /// Whether the key was one that edits.
    pub(crate) fn press(&mut self, key: Key) -> bool {
        match key {
            // No entry has a use for it, so help can keep it.
            _ if key == Action::Help.key() => return false,
            Key::Char(c) if is_control(c) => return true,
            Key::Char(c) if !self.make_room(c.len_utf8()) => return true,
            Key::Char(c) => self.insert(c.encode_utf8(&mut [0; 4])),
            Key::Left | Key::Ctrl('b') => self.cursor = self.previous_character(),
            Key::Right | Key::Ctrl('f') => self.cursor = self.next_character(),
            Key::Alt('b') => self.cursor = self.previous_word(),
            Key::Alt('f') => self.cursor = self.next_word(),
            Key::Home | Key::Ctrl('a') => self.cursor = 0,
            Key::End | Key::Ctrl('e') => self.cursor = self.text.len(),
            Key::Backspace | Key::Ctrl('h') => self.delete(self.previous_character()..self.cursor),
            Key::Delete | Key::Ctrl('d') => self.delete(self.cursor..self.next_character()),
            Key::Ctrl('w') => self.delete(self.previous_word()..self.cursor),
            Key::Ctrl('u') => self.delete(0..self.text.len()),
            Key::Ctrl('k') => self.delete(self.cursor..self.text.len()),
            _ => return false,
        }
        (self.is_selected, self.fault) = (false, None);
        true
    }

    pub(crate) fn paste(&mut self, text: &str) {
        // Two spaces, so that numbers on two lines can never read as one written in groups.
        let pasted = printable(&text.trim().replace(['\r', '\n', '\t'], "  "));
        if self.make_room(pasted.len()) {
            self.insert(&pasted);
            (self.is_selected, self.fault) = (false, None);
        }
    }

    fn insert(&mut self, text: &str) {
        self.text.insert_str(self.cursor, text);
        self.cursor += text.len();
    }

    fn delete(&mut self, bytes: Range<usize>) {
        self.cursor = bytes.start;
        self.text.drain(bytes);
    }

    fn previous_character(&self) -> usize {
        self.text.floor_char_boundary(self.cursor.saturating_sub(1))
    }

    fn next_character(&self) -> usize {
        self.text.ceil_char_boundary(self.cursor + 1)
    }

    fn previous_word(&self) -> usize {
        let before = &self.text[..self.cursor];
        before.trim_end_matches(|c: char| !c.is_alphanumeric()).trim_end_matches(char::is_alphanumeric).len()
    }

    fn next_word(&self) -> usize {
        let after = &self.text[self.cursor..];
        let rest = after.trim_start_matches(char::is_alphanumeric).trim_start_matches(|c: char| !c.is_alphanumeric());
        self.text.len() - rest.len()
    }

    fn make_room(&mut self, bytes: usize) -> bool {
        let kept = if self.is_selected { 0 } else { self.text().len() };
        if kept + bytes > self.most_bytes {
            self.fault = Some(format!("too long: the limit here is {} characters", grouped(self.most_bytes)));
            return false;
        }
        if self.is_selected {
            self.delete(0..self.text.len());
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use super::{Field, Key, Key::*};

    fn after(text: &str, keys: &[Key]) -> String {
        let mut field = Field::new(text, 20);
        assert!(keys.iter().all(|&key| field.press(key)));
        let (before, after) = field.around_cursor();
        format!("{before}|{after}")
    }

    #[test]
    fn editing_goes_by_whole_characters_and_stops_at_the_ends() {
        assert_eq!(after("£1€", &[Left, Left, Left, Left, Right, Char('2')]), "£2|1€");
        assert_eq!(after("£1€", &[Right, Delete, Backspace]), "£1|");
        assert_eq!(after("£1€", &[Home, Backspace, Delete]), "|1€");
        assert_eq!(after("£1€", &[Char('7')]), "7|");
    }

    #[test]
    fn words_and_lines_are_crossed_and_deleted() {
        assert_eq!(after("5p, £10, 2p", &[Alt('b'), Alt('b')]), "5p, £|10, 2p");
        assert_eq!(after("5p, £10, 2p", &[Home, Alt('f'), Ctrl('k')]), "5p, £|");
        assert_eq!(after("5p, £10, 2p", &[Alt('b'), Ctrl('w')]), "5p, £|2p");
        assert_eq!(after("5p, £10, 2p", &[Left, Ctrl('u'), Alt('f'), Alt('b')]), "|");
    }

    #[test]
    fn a_paste_goes_in_at_the_cursor_unless_it_is_too_long() {
        let mut field = Field::new("€9", 8);
        field.press(Left);
        field.paste("£1");
        field.paste("23");
        assert_eq!(field.around_cursor(), ("€£1", "9"));
        assert_eq!(field.fault.as_deref(), Some("too long: the limit here is 8 characters"));
    }
}
