//! The table of actions. Each has its default keys, and the screens on which it can appear.

pub(crate) use super::{binding::Binding, key::Key};

/// A set of screens, with one bit for each group. Two actions may share a key only if no screen has both.
type Screens = u32;
/// The screens that have a board, apart from lessons, and the screens that lead to them.
const BOARDS: Screens = 1;
/// The Fusc visualizer, and the workshop.
const FUSC: Screens = 1 << 1;
const STEPPING: Screens = 1 << 2;
const RESULTS: Screens = 1 << 3;
const LESSON: Screens = 1 << 4;
const PLAYERS: Screens = 1 << 5;
const PLAY: Screens = BOARDS | LESSON;
const EXPLORERS: Screens = FUSC | STEPPING;
const ALL: Screens = Screens::MAX;

static DIGIT_KEYS: [Key; 10] = {
    use Key::Char;
    [Char('0'), Char('1'), Char('2'), Char('3'), Char('4'), Char('5'), Char('6'), Char('7'), Char('8'), Char('9')]
};

/// Defines [`Action`] from lines of the form `Name = [default keys] on screens`.
macro_rules! actions {
    ($($action:ident = $keys:tt on $screens:expr),+ $(,)?) => {
        /// What a key can ask for.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub(crate) enum Action {
            $($action),+,
            /// This has the keys of `Back`. A screen binds it to handle those keys itself, instead of being closed.
            Cancel,
            Digit(u8),
        }

        impl Action {
            /// Every action that the settings can name, which is all but `Cancel`.
            pub(crate) fn all() -> impl Iterator<Item = Self> {
                [$(Self::$action),+].into_iter().chain(Self::digits())
            }

            pub(super) fn default_keys(self) -> &'static [Key] {
                use Key::*;
                match self {
                    $(Self::$action => &$keys),+,
                    Self::Cancel => Self::Back.default_keys(),
                    Self::Digit(digit) => std::slice::from_ref(&DIGIT_KEYS[usize::from(digit)]),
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
    NextTable = [Tab] on PLAY,
    PreviousTable = [BackTab] on PLAY,
    Notebook = [Char('b')] on PLAY,
    PutAway = [Char('p')] on PLAY,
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

    NextView = [Tab] on EXPLORERS | RESULTS,
    PreviousView = [BackTab] on EXPLORERS,
    GoTo = [Char('g')] on EXPLORERS,
    Whole = [Char('w')] on EXPLORERS,
    ZoomIn = [Char('+'), Char('=')] on FUSC,
    ZoomOut = [Char('-')] on FUSC,
    PreviousRecord = [Char('[')] on FUSC,
    NextRecord = [Char(']')] on FUSC,
    PreviousPower = [Char('<')] on FUSC,
    NextPower = [Char('>')] on FUSC,
    Keep = [Ctrl('s')] on FUSC,
    Forget = [Delete] on FUSC,
    From = [Char('f')] on STEPPING,
    To = [Char('t')] on STEPPING,
    Rule = [Char('r')] on STEPPING,
    Base = [Char('b')] on STEPPING,

    Reset = [Char('x')] on RESULTS,
    HandIn = [Char('i')] on RESULTS,
    Confirm = [Char('y')] on RESULTS | PLAYERS,
    Rename = [Char('r')] on PLAYERS,
    Remove = [Char('x')] on PLAYERS,
}

impl Action {
    pub(crate) fn digits() -> impl Iterator<Item = Self> {
        (0..=9).map(Self::Digit)
    }

    /// The action's first default key. To tell the player about a key, use `Keymap::key`, which knows the settings.
    pub(crate) fn key(self) -> Key {
        self.default_keys()[0]
    }

    /// The action's name in the settings, such as `new_game` or `digit_3`.
    pub(crate) fn name(self) -> String {
        let mut name = String::new();
        for c in format!("{self:?}").chars().filter(char::is_ascii_alphanumeric) {
            let starts_a_word = !c.is_ascii_lowercase();
            if starts_a_word && !name.is_empty() {
                name.push('_');
            }
            name.push(c.to_ascii_lowercase());
        }
        name
    }

    pub(crate) fn shares_a_screen_with(self, other: Self) -> bool {
        self.screens() & other.screens() != 0
    }

    /// Whether the action's effect can depend on how much the last frame had room for.
    pub(crate) fn needs_measures(self) -> bool {
        matches!(self, Self::Up | Self::Down | Self::PageUp | Self::PageDown | Self::Home | Self::End)
    }

    /// Whether the action only moves a cursor, and so leaves the layout as it is.
    pub(crate) fn is_movement(self) -> bool {
        self.needs_measures() || matches!(self, Self::Left | Self::Right)
    }

    /// The direction of a movement: −1 for the actions that go backward, and 1 for the rest.
    pub(crate) fn step(self) -> isize {
        if matches!(self, Self::Up | Self::Left | Self::PageUp | Self::PreviousView) { -1 } else { 1 }
    }
}

/// What the player would lose if a key acted when it was only the repeat of one that is held down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stakes {
    None,
    /// The key would make a move in a game that is under way.
    Move,
    /// The key would answer a question that the last press brought up, before anybody has read it.
    NewQuestion,
}
