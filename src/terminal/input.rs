//! The terminal's events, as the app's.

use std::{io, sync::mpsc::Sender, thread};

use crossterm::event::{
    KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind, {self},
};

use super::{HUNG_UP, Message};
use crate::{
    app::Event,
    ui::{drawn::Drawn, keys::Key},
};

pub(super) struct Pointer {
    column: u16,
    row: u16,
    is_click: bool,
}

impl Pointer {
    pub(super) fn resolve(&self, drawn: &Drawn) -> Option<Event> {
        let target = drawn.target_at(self.column, self.row)?;
        if self.is_click {
            Some(Event::Click(target))
        } else {
            target.follows_pointer().then_some(Event::Hover(target))
        }
    }
}

/// The thread is never joined: it blocks in a read, and spins once the window has closed.
pub(super) fn listen(sender: Sender<Message>) -> io::Result<()> {
    let read = || event::read().map_or(Some(Message::Exit(HUNG_UP)), message);
    thread::Builder::new()
        .spawn(move || std::iter::repeat_with(read).flatten().try_for_each(|message| sender.send(message).ok()))
        .map(drop)
}

fn message(event: event::Event) -> Option<Message> {
    let pressed = |key| Message::Event(Event::Key(key));
    Some(match event {
        event::Event::Key(event) => pressed(key(event)?),
        event::Event::Paste(text) => Message::Event(Event::Paste(text)),
        event::Event::Resize(..) => Message::Resized,
        event::Event::Mouse(MouseEvent { kind, column, row, .. }) => match kind {
            MouseEventKind::Down(MouseButton::Left) => Message::Pointer(Pointer { column, row, is_click: true }),
            MouseEventKind::Moved => Message::Pointer(Pointer { column, row, is_click: false }),
            MouseEventKind::ScrollUp => pressed(Key::Up),
            MouseEventKind::ScrollDown => pressed(Key::Down),
            _ => return None,
        },
        event::Event::FocusGained | event::Event::FocusLost => return None,
    })
}

fn key(KeyEvent { code, modifiers, kind, .. }: KeyEvent) -> Option<Key> {
    let (control, alt) = (modifiers.contains(KeyModifiers::CONTROL), modifiers.contains(KeyModifiers::ALT));
    Some(match code {
        _ if kind == KeyEventKind::Release => return None,
        // A line feed, from a script or from Enter pressed before raw mode began.
        KeyCode::Char('j') if control => Key::Enter,
        // Windows reports AltGr as both together.
        KeyCode::Char(c) if control && alt && cfg!(windows) => Key::Char(c),
        KeyCode::Char(c) if control => Key::Ctrl(c),
        KeyCode::Char(c) if alt => Key::Alt(c),
        KeyCode::Char(c) => Key::Char(c),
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
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_acts_when_pressed_and_not_again_when_released() {
        let enter = |kind| key(KeyEvent::new_with_kind(KeyCode::Enter, KeyModifiers::NONE, kind));
        assert_eq!(
            [KeyEventKind::Press, KeyEventKind::Repeat, KeyEventKind::Release].map(enter),
            [Some(Key::Enter), Some(Key::Enter), None]
        );
    }
}
