//! The one table of actions, with the keys that they have until the settings give them others.

pub(crate) use super::{binding::Binding, key::Key};

/// Screens, as bits. Two actions may share a key only if no screen has both.
type Screens = u32;
/// Every screen with a board but a lesson, and those that lead to one.
const BOARDS: Screens = 1;
const FUSC: Screens = 1 << 1;
const STEPPING: Screens = 1 << 2;
const RESULTS: Screens = 1 << 3;
const LESSON: Screens = 1 << 4;
const PLAY: Screens = BOARDS | LESSON;
const EXPLORERS: Screens = FUSC | STEPPING;
const ALL: Screens = Screens::MAX;

static DIGITS: [Key; 10] = {
    use Key::Char;
    [Char('0'), Char('1'), Char('2'), Char('3'), Char('4'), Char('5'), Char('6'), Char('7'), Char('8'), Char('9')]
};

macro_rules! actions {
    ($($action:ident = $keys:tt on $screens:expr),+ $(,)?) => {
        /// `Cancel` is `Back` on a screen that does something else than close, and has its keys.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub(crate) enum Action { $($action),+, Cancel, Digit(u8) }

        impl Action {
            /// Those that the settings can name.
            pub(crate) fn all() -> impl Iterator<Item = Self> {
                [$(Self::$action),+].into_iter().chain(Self::digits())
            }

            pub(super) fn usual_keys(self) -> &'static [Key] {
                use Key::*;
                match self {
                    $(Self::$action => &$keys),+,
                    Self::Cancel => Self::Back.usual_keys(),
                    Self::Digit(digit) => std::slice::from_ref(&DIGITS[usize::from(digit)]),
                }
            }

            fn screens(self) -> Screens {
                match self {
                    $(Self::$action => $screens),+,
                    Self::Cancel => ALL,
                    Self::Digit(0 | 1) => PLAY | EXPLORERS,
                    Self::Digit(_) => PLAY | STEPPING,
                }
            }
        }
    };
}

actions! {
    Up = [Up, Char('k')] on ALL,
    Down = [Down, Char('j')] on ALL,
    Left = [Left, Char('h')] on ALL,
    Right = [Right, Char('l')] on ALL,
    PageUp = [PageUp] on ALL,
    PageDown = [PageDown] on ALL,
    Home = [Home] on ALL,
    End = [End] on ALL,
    Choose = [Enter] on ALL,
    Back = [Esc] on ALL,
    Help = [Char('?')] on ALL,
    Quit = [Char('q')] on ALL,
    Interrupt = [Ctrl('c')] on ALL,
    Suspend = [Ctrl('z')] on ALL,
    Redraw = [Ctrl('l')] on ALL,

    NewGame = [Char('n')] on BOARDS,
    Undo = [Char('u')] on BOARDS,
    Redo = [Char('r')] on BOARDS,
    Hint = [Char('i')] on PLAY,
    Coach = [Char('c')] on BOARDS,
    Review = [Char('v')] on BOARDS,
    Explain = [Char('e')] on PLAY,
    Answer = [Char('a')] on BOARDS,
    Options = [Char('o')] on BOARDS,
    SwapFirst = [Char('f')] on BOARDS,
    Tree = [Char('x')] on BOARDS,
    Pause = [Char(' ')] on BOARDS,
    Mark = [Char(' ')] on LESSON,
    Minus = [Char('-'), Char('~')] on LESSON,
    Erase = [Backspace, Delete] on LESSON,
    Challenge = [Char('c')] on EXPLORERS,
    Command = [Char('s')] on BOARDS | EXPLORERS,

    NextView = [Tab] on EXPLORERS,
    PreviousView = [BackTab] on EXPLORERS,
    GoTo = [Char('g')] on EXPLORERS,
    Whole = [Char('w')] on EXPLORERS,
    ZoomIn = [Char('+'), Char('=')] on FUSC,
    ZoomOut = [Char('-')] on FUSC,
    PreviousRecord = [Char('[')] on FUSC,
    NextRecord = [Char(']')] on FUSC,
    PreviousPower = [Char('<')] on FUSC,
    NextPower = [Char('>')] on FUSC,
    From = [Char('f')] on STEPPING,
    To = [Char('t')] on STEPPING,
    Rule = [Char('r')] on STEPPING,
    Base = [Char('b')] on STEPPING,

    Reset = [Char('x')] on RESULTS,
    Confirm = [Char('y')] on RESULTS,
}

impl Action {
    pub(crate) fn digits() -> impl Iterator<Item = Self> {
        (0..=9).map(Self::Digit)
    }

    /// The key that it has by default. What a player is told comes from `Keymap::key`.
    pub(crate) fn key(self) -> Key {
        self.usual_keys()[0]
    }

    /// As the settings write it: `new_game`, `digit_3`.
    pub(crate) fn name(self) -> String {
        let mut name = String::new();
        for c in format!("{self:?}").chars().filter(char::is_ascii_alphanumeric) {
            if !c.is_ascii_lowercase() && !name.is_empty() {
                name.push('_');
            }
            name.push(c.to_ascii_lowercase());
        }
        name
    }

    /// Whether some screen has both.
    pub(crate) fn meets(self, other: Self) -> bool {
        self.screens() & other.screens() != 0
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

/// What a key would cost if it were only the repeat of one that is held down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stakes {
    None,
    /// A move in a game that is under way.
    Move,
    /// The answer to something that the last press may have brought up, and nobody has read.
    NewQuestion,
}
