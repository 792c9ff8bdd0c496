//! A game's one declaration.

use std::{cmp::Ordering, fmt, ops::Deref, sync::LazyLock};

use super::{Arguments, Parameter, ParameterError, Phrases, Rules, Setting, SizeLimit, Variant};
use crate::{
    math::dice::Dice,
    script::{Done, Output},
};

pub(crate) struct Entry {
    /// Its command, its section of the settings and its key in the results. It never changes.
    pub(crate) name: &'static str,
    pub(crate) title: &'static str,
    /// At most seven characters, for tables.
    pub(crate) short_title: &'static str,
    /// A line for the menu.
    pub(crate) about: &'static str,
    /// A position in words, which its board draws as its picture in the menu.
    pub(crate) emblem: &'static str,
    /// A position in words with a winning move and a losing one. It is the puzzle when every random try fails.
    pub(crate) simplest_puzzle: &'static str,
    /// A line on whether it is better to start.
    pub(crate) about_starting: &'static str,
    /// A line for `--help`, and commands to try with what each does.
    pub(crate) help: &'static str,
    pub(crate) examples: &'static [(&'static str, &'static str)],
    pub(crate) parameters: &'static [Parameter],
    /// `solve`, and any other of its own. Every game has `duel` besides.
    pub(crate) commands: &'static [Command],
    /// Its folder of `assets/games`: `phrases.toml`, `presets.toml` and `lessons.toml`.
    pub(crate) phrases: LazyLock<Phrases>,
    pub(crate) presets: &'static str,
    pub(crate) lessons: &'static str,
    pub(crate) engine: Engine,
}

/// A command for scripts.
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

/// The ways to make a game's [`Rules`], with their type erased.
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

/// Which game.
#[derive(Clone, Copy)]
pub(crate) struct Kind(pub(crate) &'static Entry);

impl Kind {
    pub(crate) fn variant(self, arguments: &Arguments, size_limit: SizeLimit) -> Result<Variant, ParameterError> {
        (self.engine.read)(arguments, size_limit)
    }

    pub(crate) fn puzzle(self, grade: u8, dice: &mut Dice) -> Variant {
        (self.engine.puzzle)(grade, dice)
    }

    /// The parameters that are keys in the settings.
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
