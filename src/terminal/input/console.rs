//! Turns the Windows console's events, as crossterm reports them, into inputs.
//!
//! The console reports releases as well as presses. A character typed as an Alt code has only a release, so the reader
//! keeps track of which keys are down. A terminal's own shortcuts leave lone releases too, so only a character outside
//! ASCII is taken for an Alt code. The console has no paste event, so a paste is recognised by its speed.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use super::Input;
use crate::ui::keys::Key;

/// A dead key is reported only as it is released, just as an Alt code is, but it must not be typed.
const DEAD_KEYS: &str = "´¨ˇ¸";

#[derive(Default)]
pub(super) struct Reader {
    /// The characters whose keys are down, in the order that they were pressed.
    keys_down: Vec<char>,
}

#[cfg(not(unix))]
impl Reader {
    pub(super) fn new() -> Self {
        Self::default()
    }

    /// Waits for an event, and returns it with all that came at the same time.
    pub(super) fn read(&mut self) -> std::io::Result<Vec<Input>> {
        use std::time::Duration;

        use crossterm::event::{poll, read};

        /// The pieces of a paste come closer together than this.
        const PASTE_GAP: Duration = Duration::from_millis(5);

        let mut inputs = Vec::new();
        loop {
            if let Some(input) = self.translate(read()?) {
                inputs.push(input);
            }
            let may_be_a_paste = inputs.len() > 1 && inputs.last().and_then(typed_character).is_some();
            let timeout = if may_be_a_paste { PASTE_GAP } else { Duration::ZERO };
            if !poll(timeout)? {
                return Ok(detect_paste(inputs));
            }
        }
    }
}

impl Reader {
    fn translate(&mut self, event: Event) -> Option<Input> {
        match event {
            Event::Key(event) => {
                if event.kind != KeyEventKind::Release {
                    self.record_press(event.code);
                } else if !self.record_release(event) {
                    return None;
                }
                translate_key(event).map(Input::Key)
            }
            Event::Mouse(event) => translate_mouse(event),
            Event::Paste(text) => Some(Input::Paste(text)),
            Event::Resize(..) => Some(Input::Resize),
            Event::FocusGained | Event::FocusLost => None,
        }
    }

    fn record_press(&mut self, code: KeyCode) {
        if let Some(pressed) = code.as_char()
            && !self.keys_down.contains(&pressed)
        {
            self.keys_down.push(pressed);
        }
    }

    /// Returns whether the release is an Alt code, which arrives with no press before it.
    fn record_release(&mut self, event: KeyEvent) -> bool {
        let Some(released) = event.code.as_char() else { return false };
        if self.keys_down.is_empty() {
            let is_from_a_shortcut = released.is_ascii() || event.modifiers.contains(KeyModifiers::CONTROL);
            return !is_from_a_shortcut && !DEAD_KEYS.contains(released);
        }
        // A key can go down as `!` and come up as `1`, so a release with no match is taken for the oldest press.
        let index = self.keys_down.iter().position(|&down| down == released).unwrap_or(0);
        self.keys_down.remove(index);
        false
    }
}

/// Takes inputs that came all at once for a paste, if they are text with a line end or a tab in it.
fn detect_paste(inputs: Vec<Input>) -> Vec<Input> {
    let is_separator = |c| matches!(c, '\n' | '\t');
    let text: Option<String> = inputs.iter().map(typed_character).collect();
    match text {
        Some(text) if text.contains(is_separator) && !text.chars().all(is_separator) => vec![Input::Paste(text)],
        _ => inputs,
    }
}

fn typed_character(input: &Input) -> Option<char> {
    match input {
        Input::Key(Key::Char(c)) => Some(*c),
        Input::Key(Key::Enter) => Some('\n'),
        Input::Key(Key::Tab) => Some('\t'),
        _ => None,
    }
}

fn translate_mouse(event: MouseEvent) -> Option<Input> {
    let position = Position::new(event.column, event.row);
    match event.kind {
        MouseEventKind::Down(MouseButton::Left) => Some(Input::Click(position)),
        MouseEventKind::Moved => Some(Input::Hover(position)),
        MouseEventKind::ScrollUp => Some(Input::Key(Key::Up)),
        MouseEventKind::ScrollDown => Some(Input::Key(Key::Down)),
        _ => None,
    }
}

fn translate_key(event: KeyEvent) -> Option<Key> {
    let control = event.modifiers.contains(KeyModifiers::CONTROL);
    let alt = event.modifiers.contains(KeyModifiers::ALT);
    let is_alt_code = event.kind == KeyEventKind::Release;
    let is_alt_gr = control && alt;
    let key = match event.code {
        KeyCode::Char(c) if is_alt_code || is_alt_gr => Key::Char(c),
        KeyCode::Char('j' | 'J') if control => Key::Enter,
        // Caps Lock changes the letter even with Ctrl.
        KeyCode::Char(c) if control => Key::Ctrl(c.to_ascii_lowercase()),
        KeyCode::Char(c) if alt => Key::Alt(c),
        KeyCode::Char(c) => Key::Char(c),
        KeyCode::F(number) => Key::F(number),
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        _ => return None,
    };
    Some(key)
}

#[cfg(test)]
mod tests {
    use KeyEventKind::{Press, Release};

    use super::*;

    /// The inputs that one batch of key events becomes.
    fn read(modifiers: KeyModifiers, events: &[(char, KeyEventKind)]) -> Vec<Input> {
        let mut reader = Reader::default();
        let mut inputs = Vec::new();
        for &(c, kind) in events {
            let code = if c == '\n' { KeyCode::Enter } else { KeyCode::Char(c) };
            let event = Event::Key(KeyEvent::new_with_kind(code, modifiers, kind));
            inputs.extend(reader.translate(event));
        }
        detect_paste(inputs)
    }

    fn typed(text: &str) -> Vec<Input> {
        text.chars().map(|c| Input::Key(Key::Char(c))).collect()
    }

    #[test]
    fn ctrl_c_works_under_caps_lock_and_altgr_types_text() {
        assert_eq!(read(KeyModifiers::CONTROL, &[('C', Press), ('C', Release)]), [Input::Key(Key::Ctrl('c'))]);
        assert_eq!(read(KeyModifiers::CONTROL | KeyModifiers::ALT, &[('€', Press), ('e', Release)]), typed("€"));
    }

    #[test]
    fn an_alt_code_is_typed_and_no_other_release_is() {
        for (events, text) in [
            (&[('£', Release)][..], "£"),
            (&[('5', Press), ('5', Release), ('2', Release), ('é', Release)], "5é"),
            (&[('£', Press), ('£', Press), ('£', Release)], "££"),
            (&[('!', Press), ('a', Press), ('1', Release), ('a', Release)], "!a"),
            (&[('m', Release), ('\n', Release)], ""),
            (&[('´', Release), ('é', Press), ('e', Release)], "é"),
        ] {
            assert_eq!(read(KeyModifiers::NONE, events), typed(text), "{events:?}");
        }
        assert_eq!(read(KeyModifiers::CONTROL | KeyModifiers::ALT, &[('2', Release), ('²', Release)]), []);
    }

    #[test]
    fn a_pasted_line_end_is_not_enter() {
        let batch = |text: &str| {
            let events: Vec<_> = text.chars().flat_map(|c| [(c, Press), (c, Release)]).collect();
            read(KeyModifiers::NONE, &events)
        };
        assert_eq!(batch("5\n10\n"), [Input::Paste("5\n10\n".into())]);
        assert_eq!(batch("\n"), [Input::Key(Key::Enter)]);
        assert_eq!(batch("12"), typed("12"));
    }
}
