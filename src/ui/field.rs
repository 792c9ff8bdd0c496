//! A line of text being typed.

use tui_input::{Input, InputRequest};

use super::keys::{Action, Binding, Key};
use crate::text::{grouped, is_control, printable};

pub(crate) struct Field {
    input: Input,
    most_bytes: usize,
    /// The text it opened with, untouched: typing replaces it, and an editing key keeps it.
    pub(crate) is_selected: bool,
    /// Shown beside it.
    pub(crate) fault: Option<String>,
}

impl Field {
    pub(crate) fn new(text: impl Into<String>, most_bytes: usize) -> Self {
        let input = Input::new(text.into());
        Self { is_selected: !input.value().is_empty(), input, most_bytes, fault: None }
    }

    pub(crate) fn bindings(label: &'static str) -> Vec<Binding> {
        vec![
            Binding::new([Action::Choose], label, "use what is typed"),
            Binding::new([Action::Cancel], "cancel", "leave things as they were").pinned(),
        ]
    }

    pub(crate) fn text(&self) -> &str {
        self.input.value()
    }

    /// In characters.
    pub(crate) fn cursor(&self) -> usize {
        self.input.cursor()
    }

    /// Whether the key was one that edits.
    pub(crate) fn press(&mut self, key: Key) -> bool {
        let request = match key {
            // No entry has a use for it, so help can keep it.
            _ if key == Action::Help.key() => return false,
            Key::Char(c) if is_control(c) => return true,
            Key::Char(c) if !self.make_room(c.len_utf8()) => return true,
            Key::Char(c) => InputRequest::InsertChar(c),
            Key::Left | Key::Ctrl('b') => InputRequest::GoToPrevChar,
            Key::Right | Key::Ctrl('f') => InputRequest::GoToNextChar,
            Key::Alt('b') => InputRequest::GoToPrevWord,
            Key::Alt('f') => InputRequest::GoToNextWord,
            Key::Home | Key::Ctrl('a') => InputRequest::GoToStart,
            Key::End | Key::Ctrl('e') => InputRequest::GoToEnd,
            Key::Backspace | Key::Ctrl('h') => InputRequest::DeletePrevChar,
            Key::Delete | Key::Ctrl('d') => InputRequest::DeleteNextChar,
            Key::Ctrl('w') => InputRequest::DeletePrevWord,
            Key::Ctrl('u') => InputRequest::DeleteLine,
            Key::Ctrl('k') => InputRequest::DeleteTillEnd,
            _ => return false,
        };
        self.input.handle(request);
        (self.is_selected, self.fault) = (false, None);
        true
    }

    pub(crate) fn paste(&mut self, text: &str) {
        // Two spaces, so that numbers on two lines can never read as one written in groups.
        let pasted = printable(&text.trim().replace(['\r', '\n', '\t'], "  "));
        if self.make_room(pasted.len()) {
            let (mut text, cursor) = (self.text().to_owned(), self.cursor());
            text.insert_str(text.char_indices().nth(cursor).map_or(text.len(), |(at, _)| at), &pasted);
            self.input = Input::new(text).with_cursor(cursor + pasted.chars().count());
            (self.is_selected, self.fault) = (false, None);
        }
    }

    fn make_room(&mut self, bytes: usize) -> bool {
        let kept = if self.is_selected { 0 } else { self.text().len() };
        if kept + bytes > self.most_bytes {
            self.fault = Some(format!("too long: the limit here is {} characters", grouped(self.most_bytes)));
            return false;
        }
        if self.is_selected {
            self.input.reset();
        }
        true
    }
}
