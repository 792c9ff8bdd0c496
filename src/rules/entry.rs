//! How a game is declared to the rest of the program.
//!
//! Each game has one static [`Entry`]. The menu, the command line and the settings are all built from the entries.

use std::{cmp::Ordering, fmt, ops::Deref, sync::LazyLock};

use super::{Arguments, Parameter, ParameterError, Phrases, Rules, Setting, SizeLimit, Stored, Variant};
use crate::{
    math::dice::Dice,
    script::{Done, Output},
};

/// All that the program needs to know about a game before one is dealt.
pub(crate) struct Entry {
    /// This is the game's command, its section of the settings and its key in saved results, so it must never change.
    pub(crate) name: &'static str,
    pub(crate) title: &'static str,
    /// A title of at most seven characters, for tables.
    pub(crate) short_title: &'static str,
    /// The game in one line, for the menu.
    pub(crate) about: &'static str,
    /// The position that the menu draws as the game's picture, written in words.
    pub(crate) emblem: &'static str,
    /// The puzzle to use when every random try fails, written in words. It needs a winning move and a losing one.
    pub(crate) simplest_puzzle: &'static str,
    /// One line on whether it is better to move first.
    pub(crate) about_starting: &'static str,
    /// The game's line in `--help`.
    pub(crate) help: &'static str,
    /// Examples for `--help`. Each is some arguments, and what they do.
    pub(crate) examples: &'static [(&'static str, &'static str)],
    /// The first parameter is the one that sets the size of the game.
    pub(crate) parameters: &'static [Parameter],
    /// These must include `solve`. Every game also has `duel`, which is not listed here.
    pub(crate) commands: &'static [Command],
    /// The game's `phrases.toml`, from its folder of `assets/games`.
    pub(crate) phrases: LazyLock<Phrases>,
    /// The text of the game's `presets.toml`.
    pub(crate) presets: &'static str,
    /// The text of the game's `lessons.toml`.
    pub(crate) lessons: &'static str,
    pub(crate) engine: Engine,
}

/// A subcommand of a game that prints an answer and exits, such as `arcade nim solve`.
pub(crate) struct Command {
    pub(crate) name: &'static str,
    pub(crate) help: &'static str,
    pub(crate) parameters: &'static [Parameter],
    pub(crate) run: fn(&Arguments, &mut Output) -> Done,
}

impl Command {
    pub(crate) const fn solve(parameters: &'static [Parameter], run: fn(&Arguments, &mut Output) -> Done) -> Self {
        Self { name: "solve", help: "Say who wins, how and why", parameters, run }
    }
}

/// The constructors of a game's [`Rules`]. They return a [`Variant`], so that every entry has the same type.
pub(crate) struct Engine {
    read: fn(&Arguments, SizeLimit) -> Result<Variant, ParameterError>,
    puzzle: fn(u8, &mut Dice) -> Variant,
}

impl Engine {
    pub(crate) const fn of<R: Rules>() -> Self {
        Self {
            read: |arguments, size_limit| R::read(arguments, size_limit).map(Variant::new),
            puzzle: |grade, dice| Variant::new(R::puzzle(grade, dice)),
        }
    }
}

/// One of the games, such as Nim or Chomp. Kinds are compared by name.
#[derive(Clone, Copy)]
pub(crate) struct Kind(pub(crate) &'static Entry);

impl Kind {
    pub(crate) fn variant(self, arguments: &Arguments, size_limit: SizeLimit) -> Result<Variant, ParameterError> {
        (self.engine.read)(arguments, size_limit)
    }

    /// A random variant that may turn out to be a puzzle. See [`Rules::puzzle`].
    pub(crate) fn puzzle(self, grade: u8, dice: &mut Dice) -> Variant {
        (self.engine.puzzle)(grade, dice)
    }

    /// Whether its moves are given by a typed rule. Its parameters then include `rule` and `start`.
    pub(crate) fn has_workshop(self) -> bool {
        self.settings().any(|(_, setting)| matches!(setting.stored, Stored::Rule))
    }

    /// The parameters that can be kept in the settings, each with its name.
    pub(crate) fn settings(self) -> impl Iterator<Item = (&'static str, Setting)> {
        self.0.parameters.iter().filter_map(|parameter| Some((parameter.name, parameter.setting?)))
    }
}

impl Deref for Kind {
    type Target = &'static Entry;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Kind {}

impl Ord for Kind {
    fn cmp(&self, other: &Self) -> Ordering {
        self.name.cmp(other.name)
    }
}

impl PartialOrd for Kind {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name)
    }
}

impl fmt::Debug for Kind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
