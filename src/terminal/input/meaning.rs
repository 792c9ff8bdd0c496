//! What a whole sequence means. terminput reads all but the keypad.

use ratatui::layout::Position;
use terminput::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind, ScrollDirection,
};

use super::{Input, sequence::ESC};
use crate::ui::keys::Key;

pub(super) fn of(sequence: &[u8]) -> Option<Input> {
    match *sequence {
        // A reply that holds text, or the end of one.
        [ESC, b']' | b'P' | b'_' | b'^' | b'X' | b'\\', ..] => None,
        // In application mode, each key of the keypad sends its own character plus 64.
        [ESC, b'O', last @ (b'I' | b'M' | b'j'..=b'y')] => of(&[last - 64]),
        [ESC, b'O', b'X'] => of(b"="),
        _ => match Event::parse_from(sequence).ok()?? {
            Event::Key(event) => key(event).map(Input::Key),
            Event::Mouse(event) => mouse(event),
            _ => None,
        },
    }
}

fn mouse(MouseEvent { kind, column, row, .. }: MouseEvent) -> Option<Input> {
    Some(match kind {
        MouseEventKind::Down(MouseButton::Left) => Input::Click(Position::new(column, row)),
        MouseEventKind::Moved => Input::Hover(Position::new(column, row)),
        MouseEventKind::Scroll(ScrollDirection::Up) => Input::Key(Key::Up),
        MouseEventKind::Scroll(ScrollDirection::Down) => Input::Key(Key::Down),
        _ => return None,
    })
}

fn key(KeyEvent { code, modifiers, kind, .. }: KeyEvent) -> Option<Key> {
    let control = modifiers.contains(KeyModifiers::CTRL);
    Some(match code {
        _ if kind == KeyEventKind::Release => return None,
        // A line feed, from a script or from Enter pressed before raw mode began.
        KeyCode::Char('j') if control => Key::Enter,
        KeyCode::Char(c) if control => Key::Ctrl(c.to_ascii_lowercase()),
        KeyCode::Char(c) if modifiers.contains(KeyModifiers::ALT) => Key::Alt(c),
        KeyCode::Char(c) => Key::Char(c),
        KeyCode::F(number) => Key::F(number),
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab if modifiers.contains(KeyModifiers::SHIFT) => Key::BackTab,
        KeyCode::Tab => Key::Tab,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        _ => return None,
    })
}
