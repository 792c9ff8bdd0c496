//! A line of text that is being typed, with the usual editing keys of a shell.

use std::ops::Range;

use super::keys::{Action, Binding, Key};
use crate::text::{grouped, is_control, printable};

/// An edit looks only at the text beside the cursor, so that a million digits can be typed.
pub(crate) struct Field {
    text: String,
    /// The cursor's place in `text`, in bytes.
    cursor: usize,
    most_bytes: usize,
    /// What a pasted line break becomes.
    line_break: &'static str,
    /// Whether `?` is typed. In other fields that key opens help.
    takes_question_marks: bool,
    /// Whether the field still holds the text that it opened with. Typing replaces that, and an editing key keeps it.
    pub(crate) is_selected: bool,
    /// What is wrong with the text. It is shown beside the field until the next edit.
    pub(crate) fault: Option<String>,
}

impl Field {
    pub(crate) fn new(text: impl Into<String>, most_bytes: usize) -> Self {
        let text = text.into();
        // With one space, numbers from two lines could be read as one number whose digits are in groups.
        let line_break = "  ";
        Self {
            is_selected: !text.is_empty(),
            cursor: text.len(),
            text,
            most_bytes,
            line_break,
            takes_question_marks: false,
            fault: None,
        }
    }

    pub(crate) fn with_line_break(self, line_break: &'static str) -> Self {
        Self { line_break, ..self }
    }

    pub(crate) fn for_prose(self) -> Self {
        Self { takes_question_marks: true, ..self }
    }

    /// The bindings of a screen while a field is open. `label` says what Enter does.
    pub(crate) fn bindings(label: &'static str) -> Vec<Binding> {
        vec![
            Binding::new([Action::Choose], label, "use what is typed"),
            Binding::new([Action::Cancel], "cancel", "leave things as they were").pinned(),
        ]
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    /// The text before the cursor, and the text from the cursor on.
    pub(crate) fn around_cursor(&self) -> (&str, &str) {
        self.text.split_at(self.cursor)
    }

    /// Applies a key, and returns whether the field took it. Any other key is left for the screen.
    pub(crate) fn press(&mut self, key: Key) -> bool {
        // No sentence begins with a question mark, so there that key can still open help.
        if key == Action::Help.key() && (!self.takes_question_marks || self.text.is_empty()) {
            return false;
        }
        match key {
            Key::Char(c) => {
                if !is_control(c) {
                    self.insert(c.encode_utf8(&mut [0; 4]));
                }
                return true;
            }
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
        self.mark_edited();
        true
    }

    pub(crate) fn paste(&mut self, text: &str) {
        let one_line = text.trim().replace("\r\n", "\n").replace(['\r', '\n'], self.line_break).replace('\t', "  ");
        self.insert(&printable(&one_line));
    }

    /// Puts text at the cursor, or in place of the selection. Text that would not fit is refused with a fault.
    fn insert(&mut self, text: &str) {
        let kept_bytes = if self.is_selected { 0 } else { self.text.len() };
        if kept_bytes + text.len() > self.most_bytes {
            self.fault = Some(format!("too long: the limit here is {} characters", grouped(self.most_bytes)));
            return;
        }
        if self.is_selected {
            self.delete(0..self.text.len());
        }
        self.text.insert_str(self.cursor, text);
        self.cursor += text.len();
        self.mark_edited();
    }

    fn delete(&mut self, bytes: Range<usize>) {
        self.cursor = bytes.start;
        self.text.drain(bytes);
    }

    fn mark_edited(&mut self) {
        self.is_selected = false;
        self.fault = None;
    }

    fn previous_character(&self) -> usize {
        self.text.floor_char_boundary(self.cursor.saturating_sub(1))
    }

    fn next_character(&self) -> usize {
        self.text.ceil_char_boundary(self.cursor + 1)
    }

    fn previous_word(&self) -> usize {
        let (before, _) = self.around_cursor();
        before.trim_end_matches(is_between_words).trim_end_matches(char::is_alphanumeric).len()
    }

    fn next_word(&self) -> usize {
        let (_, after) = self.around_cursor();
        let from_next_word = after.trim_start_matches(char::is_alphanumeric).trim_start_matches(is_between_words);
        self.text.len() - from_next_word.len()
    }
}

fn is_between_words(c: char) -> bool {
    !c.is_alphanumeric()
}

#[cfg(test)]
mod tests {
    use super::Field;
    use crate::ui::keys::Key::{self, *};

    /// The text after these keys, with `|` at the cursor.
    fn after(text: &str, keys: &[Key]) -> String {
        let mut field = Field::new(text, 20);
        for &key in keys {
            assert!(field.press(key), "{key}");
        }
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
    fn keys_move_and_delete_by_word_and_to_the_end_of_the_line() {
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
