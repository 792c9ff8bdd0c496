//! The one table of which key does what.

use std::fmt;

use crate::text::joined;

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

macro_rules! actions {
    ($($action:ident = $key:expr),+ $(,)?) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Action { Digit(u8), $($action),+ }

        impl Action {
            pub(crate) fn key(self) -> Key {
                use Key::*;
                match self { Self::Digit(digit) => Char(char::from(b'0' + digit)), $(Self::$action => $key),+ }
            }
        }
    };
}

actions! {
    Up = Up,
    Down = Down,
    Left = Left,
    Right = Right,
    PageUp = PageUp,
    PageDown = PageDown,
    Home = Home,
    End = End,
    Choose = Enter,
    Back = Esc,
    Cancel = Esc,
    Help = Char('?'),
    Quit = Char('q'),
    Interrupt = Ctrl('c'),
    Suspend = Ctrl('z'),

    NewGame = Char('n'),
    Undo = Char('u'),
    Redo = Char('r'),
    Hint = Char('i'),
    Coach = Char('c'),
    Review = Char('v'),
    Explain = Char('e'),
    Answer = Char('a'),
    Options = Char('o'),
    SwapFirst = Char('f'),
    Pause = Char(' '),
    Command = Char('s'),

    NextView = Tab,
    PreviousView = BackTab,
    GoTo = Char('g'),
    Whole = Char('w'),
    ZoomIn = Char('+'),
    ZoomOut = Char('-'),
    PreviousRecord = Char('['),
    NextRecord = Char(']'),
    PreviousPower = Char('<'),
    NextPower = Char('>'),
    From = Char('f'),
    To = Char('t'),
    Rule = Char('r'),
    Base = Char('b'),

    Reset = Char('x'),
    Confirm = Char('y'),
}

impl Action {
    pub(crate) fn digits() -> impl Iterator<Item = Self> {
        (0..=9).map(Self::Digit)
    }

    /// Whether what it does can depend on how much the screen holds.
    pub(crate) fn needs_measures(self) -> bool {
        matches!(self, Self::Up | Self::Down | Self::PageUp | Self::PageDown | Self::Home | Self::End)
    }

    pub(crate) fn is_movement(self) -> bool {
        self.needs_measures() || matches!(self, Self::Left | Self::Right)
    }

    /// −1 for the actions that lead back, and 1 for the rest.
    pub(crate) fn step(self) -> isize {
        if matches!(self, Self::Up | Self::Left | Self::PageUp | Self::PreviousView) { -1 } else { 1 }
    }
}

impl Key {
    /// The key that this one stands for: vi's arrows, and letters typed with Caps Lock on.
    fn canonical(self) -> Self {
        let Self::Char(c) = self else { return self };
        match c.to_ascii_lowercase() {
            'h' => Self::Left,
            'j' => Self::Down,
            'k' => Self::Up,
            'l' => Self::Right,
            '=' => Self::Char('+'),
            c => Self::Char(c),
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Char(' ') => f.write_str("Space"),
            Self::Char(c) => write!(f, "{c}"),
            Self::Ctrl(c) => write!(f, "Ctrl-{}", c.to_ascii_uppercase()),
            Self::Up => f.write_str("↑"),
            Self::Down => f.write_str("↓"),
            Self::Left => f.write_str("←"),
            Self::Right => f.write_str("→"),
            Self::PageUp => f.write_str("PgUp"),
            Self::PageDown => f.write_str("PgDn"),
            named => write!(f, "{named:?}"),
        }
    }
}

/// What a key would cost if it were only the repeat of one that is held down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stakes {
    None,
    /// A move in a game that is under way.
    Move,
    /// The answer to something that the last press may have brought up, and nobody has read.
    NewQuestion,
}

#[derive(Clone, Debug)]
pub(crate) struct Binding {
    pub(crate) actions: Vec<Action>,
    /// Accepted too, but not worth naming.
    others: Vec<Action>,
    /// For the footer; a binding without one appears only in help.
    pub(crate) label: &'static str,
    pub(crate) detail: &'static str,
    /// Stays in the footer however narrow it is.
    pub(crate) is_pinned: bool,
}

impl Binding {
    pub(crate) fn new(actions: impl IntoIterator<Item = Action>, label: &'static str, detail: &'static str) -> Self {
        Self { actions: actions.into_iter().collect(), others: Vec::new(), label, detail, is_pinned: false }
    }

    pub(crate) fn rows(detail: &'static str) -> Self {
        Self::new([Action::Up, Action::Down], "move", detail).also([Action::Home, Action::End])
    }

    pub(crate) fn also(self, others: impl IntoIterator<Item = Action>) -> Self {
        Self { others: others.into_iter().collect(), ..self }
    }

    pub(crate) fn pinned(self) -> Self {
        Self { is_pinned: true, ..self }
    }

    pub(crate) fn find(bindings: &[Self], key: Key) -> Option<Action> {
        let key = key.canonical();
        bindings
            .iter()
            .flat_map(|binding| binding.actions.iter().chain(&binding.others))
            .copied()
            .find(|action| action.key() == key)
    }

    /// `←→`, `1-3`, `PgUp PgDn`.
    pub(crate) fn keys(&self) -> String {
        let keys = self.actions.iter().map(|action| action.key());
        match self.actions[..] {
            [Action::Digit(first), .., Action::Digit(last)] if usize::from(last - first) + 1 == self.actions.len() => {
                format!("{first}-{last}")
            }
            [Action::Digit(_), ..] => joined(keys, ","),
            [Action::Up | Action::Down | Action::Left | Action::Right, ..] => joined(keys, ""),
            _ => joined(keys, " "),
        }
    }
}
