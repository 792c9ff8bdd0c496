//! The browser's names for keys.

use crate::{config::Settings, ui::keys::Key};

/// The only key with Ctrl that a screen needs is Ctrl-S, which a browser has for saving the page.
pub(super) fn avoid_shortcuts(settings: &mut Settings) {
    if let Ok(changed) = settings.with("keys.keep = 'f2'", &[]) {
        *settings = changed;
    }
}

/// `name` is the `key` of a keyboard event.
pub(super) fn named(name: &str, has_shift: bool) -> Option<Key> {
    if let Ok(character) = name.parse() {
        return Some(Key::Char(character));
    }
    let key = match name {
        "ArrowUp" => Key::Up,
        "ArrowDown" => Key::Down,
        "ArrowLeft" => Key::Left,
        "ArrowRight" => Key::Right,
        "Enter" => Key::Enter,
        "Escape" => Key::Esc,
        "Tab" if has_shift => Key::BackTab,
        "Tab" => Key::Tab,
        "PageUp" => Key::PageUp,
        "PageDown" => Key::PageDown,
        "Home" => Key::Home,
        "End" => Key::End,
        "Backspace" => Key::Backspace,
        "Delete" => Key::Delete,
        "F2" => Key::F(2),
        _ => return None,
    };
    Some(key)
}
