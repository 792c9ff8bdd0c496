//! Finds what a complete key or escape sequence means. The terminput crate parses everything but the numeric keypad.

use ratatui::layout::Position;
use terminput::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind, ScrollDirection,
};

use super::{Input, sequence::ESC};
use crate::ui::keys::Key;

/// In application mode, a key of the keypad sends `ESC O` and then its own character plus this.
const KEYPAD_OFFSET: u8 = 64;

/// Returns `None` for a sequence that is unknown, or that the program has no use for.
pub(super) fn parse(sequence: &[u8]) -> Option<Input> {
    match *sequence {
        // These are the terminal's replies that hold text, and the terminator of such a reply.
        [ESC, b']' | b'P' | b'_' | b'\\', ..] => None,
        // The Linux console sends this for Shift-Tab.
        [ESC, b'\t'] => Some(Input::Key(Key::BackTab)),
        // These are Alt-Enter, and Ctrl-Alt with a letter.
        [ESC, ..b' '] => None,
        [ESC, b'O', last @ (b'I' | b'M' | b'j'..=b'y')] => parse(&[last - KEYPAD_OFFSET]),
        [ESC, b'O', b'X'] => parse(b"="),
        _ => match Event::parse_from(sequence) {
            Ok(Some(Event::Key(event))) => translate_key(event).map(Input::Key),
            Ok(Some(Event::Mouse(event))) => translate_mouse(event),
            _ => None,
        },
    }
}

fn translate_mouse(event: MouseEvent) -> Option<Input> {
    let position = Position::new(event.column, event.row);
    match event.kind {
        MouseEventKind::Down(MouseButton::Left) => Some(Input::Click(position)),
        MouseEventKind::Moved => Some(Input::Hover(position)),
        MouseEventKind::Scroll(ScrollDirection::Up) => Some(Input::Key(Key::Up)),
        MouseEventKind::Scroll(ScrollDirection::Down) => Some(Input::Key(Key::Down)),
        _ => None,
    }
}

fn translate_key(event: KeyEvent) -> Option<Key> {
    if event.kind == KeyEventKind::Release {
        return None;
    }
    let control = event.modifiers.contains(KeyModifiers::CTRL);
    let alt = event.modifiers.contains(KeyModifiers::ALT);
    let shift = event.modifiers.contains(KeyModifiers::SHIFT);
    let key = match event.code {
        // Ctrl-J is a line feed, which comes from a script or from Enter pressed before raw mode began.
        KeyCode::Char('j') if control => Key::Enter,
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
        KeyCode::Tab if shift => Key::BackTab,
        KeyCode::Tab => Key::Tab,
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
