//! The Windows console's events, as crossterm reports them.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use super::Input;
use crate::ui::keys::Key;

/// A dead key is reported only as it is released, just as an Alt code is.
const DEAD_KEYS: &str = "^`~'\"´¨ˇ¸";

#[derive(Default)]
pub(super) struct Reader {
    /// The characters whose keys are down.
    down: Vec<char>,
    /// Until a key is pressed, a release may be the last of the command that started the program.
    has_pressed: bool,
}

#[cfg(not(unix))]
impl Reader {
    pub(super) fn new() -> Self {
        Self::default()
    }

    /// Waits for an event, and takes all that came with it.
    pub(super) fn read(&mut self) -> std::io::Result<Vec<Input>> {
        use std::time::Duration;

        use crossterm::event::{poll, read};

        /// The pieces of a paste come closer together than this.
        const PASTE_GAP: Duration = Duration::from_millis(5);

        let mut inputs = Vec::from_iter(self.translate(read()?));
        let is_text = |inputs: &[Input]| inputs.len() > 1 && inputs.last().and_then(character).is_some();
        while poll(if is_text(&inputs) { PASTE_GAP } else { Duration::ZERO })? {
            inputs.extend(self.translate(read()?));
        }
        Ok(with_paste(inputs))
    }
}

impl Reader {
    fn translate(&mut self, event: Event) -> Option<Input> {
        match event {
            Event::Key(event) => self.is_press(event).then(|| key(event))?.map(Input::Key),
            Event::Mouse(event) => mouse(event),
            Event::Paste(text) => Some(Input::Paste(text)),
            Event::Resize(..) => Some(Input::Resize),
            Event::FocusGained | Event::FocusLost => None,
        }
    }

    /// An Alt code arrives as a release with no press before it.
    fn is_press(&mut self, KeyEvent { code, kind, .. }: KeyEvent) -> bool {
        if kind != KeyEventKind::Release {
            self.has_pressed = true;
            self.down.extend(code.as_char().filter(|c| !self.down.contains(c)));
            return true;
        }
        let Some(released) = code.as_char() else { return false };
        if self.down.is_empty() {
            return (self.has_pressed || !released.is_ascii()) && !DEAD_KEYS.contains(released);
        }
        // A key can go down as `!` and come up as `1`.
        self.down.remove(self.down.iter().position(|&down| down == released).unwrap_or(0));
        false
    }
}

/// The console has no paste event, so text that comes all at once with a line end or a tab is taken for one.
fn with_paste(inputs: Vec<Input>) -> Vec<Input> {
    let is_break = |c| matches!(c, '\n' | '\t');
    match inputs.iter().map(character).collect::<Option<String>>() {
        Some(text) if text.contains(is_break) && !text.chars().all(is_break) => vec![Input::Paste(text)],
        _ => inputs,
    }
}

fn character(input: &Input) -> Option<char> {
    match input {
        Input::Key(Key::Char(c)) => Some(*c),
        Input::Key(Key::Enter) => Some('\n'),
        Input::Key(Key::Tab) => Some('\t'),
        _ => None,
    }
}

fn mouse(MouseEvent { kind, column, row, .. }: MouseEvent) -> Option<Input> {
    Some(match kind {
        MouseEventKind::Down(MouseButton::Left) => Input::Click(Position::new(column, row)),
        MouseEventKind::Moved => Input::Hover(Position::new(column, row)),
        MouseEventKind::ScrollUp => Input::Key(Key::Up),
        MouseEventKind::ScrollDown => Input::Key(Key::Down),
        _ => return None,
    })
}

fn key(KeyEvent { code, modifiers, kind, .. }: KeyEvent) -> Option<Key> {
    let (control, alt) = (modifiers.contains(KeyModifiers::CONTROL), modifiers.contains(KeyModifiers::ALT));
    Some(match code {
        // An Alt code, or AltGr, which is reported as both together.
        KeyCode::Char(c) if kind == KeyEventKind::Release || (control && alt) => Key::Char(c),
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
    })
}

#[cfg(test)]
mod tests {
    use KeyEventKind::{Press, Release};

    use super::*;

    /// What one batch of events comes to.
    fn read(modifiers: KeyModifiers, events: &[(char, KeyEventKind)]) -> Vec<Input> {
        let mut reader = Reader::default();
        let code = |c| if c == '\n' { KeyCode::Enter } else { KeyCode::Char(c) };
        let event = |&(c, kind)| Event::Key(KeyEvent::new_with_kind(code(c), modifiers, kind));
        with_paste(events.iter().filter_map(|pair| reader.translate(event(pair))).collect())
    }

    fn typed(text: &str) -> Vec<Input> {
        text.chars().map(|c| Input::Key(Key::Char(c))).collect()
    }

    #[test]
    fn ctrl_c_is_itself_under_caps_lock_and_altgr_is_text() {
        assert_eq!(read(KeyModifiers::CONTROL, &[('C', Press), ('C', Release)]), [Input::Key(Key::Ctrl('c'))]);
        assert_eq!(read(KeyModifiers::CONTROL | KeyModifiers::ALT, &[('€', Press), ('e', Release)]), typed("€"));
    }

    #[test]
    fn an_alt_code_is_typed_and_no_other_release_is() {
        for (events, text) in [
            (&[('£', Release)][..], "£"),
            (&[('5', Press), ('5', Release), ('[', Release)], "5["),
            (&[('£', Press), ('£', Press), ('£', Release)], "££"),
            (&[('!', Press), ('a', Press), ('1', Release), ('a', Release)], "!a"),
            (&[('m', Release), ('\n', Release)], ""),
            (&[('´', Release), ('é', Press), ('e', Release)], "é"),
        ] {
            assert_eq!(read(KeyModifiers::NONE, events), typed(text), "{events:?}");
        }
    }

    #[test]
    fn a_pasted_line_end_is_not_enter() {
        let batch = |text: &str| {
            read(KeyModifiers::NONE, &text.chars().flat_map(|c| [(c, Press), (c, Release)]).collect::<Vec<_>>())
        };
        assert_eq!(batch("5\n10\n"), [Input::Paste("5\n10\n".into())]);
        assert_eq!(batch("\n"), [Input::Key(Key::Enter)]);
        assert_eq!(batch("12"), typed("12"));
    }
}
