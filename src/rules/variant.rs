//! What is to be played: rules and pieces that have been checked, and can be dealt.

use std::{fmt, sync::Arc};

use super::{Arguments, Board, Input, Kind, Parameter, ParameterError, Playable, Position, Values};
use crate::math::dice::{Dice, Purpose, Seed};

/// What a position is wanted for, which sets how large it may be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum SizeLimit {
    Board,
    Duel,
    /// Only its Grundy value is wanted. The limits are a board's, unless the game has a formula that goes further.
    Grundy,
}

impl SizeLimit {
    /// A game that is over cannot be played, but it does have a Grundy value.
    pub(crate) fn needs_a_move(self) -> bool {
        self != Self::Grundy
    }
}

impl fmt::Display for SizeLimit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Board => "a board",
            Self::Duel => "a duel",
            Self::Grundy => "a Grundy value",
        })
    }
}

/// A game's parameters, typed and checked.
pub(crate) trait Rules: Send + Sync + Sized + 'static {
    type Position: Board;

    fn read(arguments: &Arguments, size_limit: SizeLimit) -> Result<Self, ParameterError>;

    /// Its settings, which [`Self::read`] makes into itself again.
    fn values(&self) -> Values;

    /// The flags that do the same, whatever the settings say.
    fn flags(&self) -> Values {
        self.values()
    }

    /// The rules that always deal `start`.
    fn of(start: &Self::Position) -> Self;

    fn deal(&self, dice: &mut Dice) -> Self::Position;

    /// A few words that tell it from other variants.
    fn summary(&self) -> String;

    /// A try at a puzzle of a grade from 1 to 5; the solver decides whether it is one.
    /// A date's daily and a seed's worksheet depend on these throws, so they never change.
    fn puzzle(grade: u8, dice: &mut Dice) -> Self;

    /// A try at another start with the same rules as `game`, and of about its size. It may have no move.
    fn like(game: &Self::Position, dice: &mut Dice) -> Self;
}

trait ErasedRules: Send + Sync {
    fn values(&self) -> Values;
    fn flags(&self) -> Values;
    fn summary(&self) -> String;
    fn deal(&self, dice: &mut Dice) -> Position;
}

impl<R: Rules> ErasedRules for R {
    fn values(&self) -> Values {
        <R as Rules>::values(self)
    }

    fn flags(&self) -> Values {
        Rules::flags(self)
    }

    fn summary(&self) -> String {
        Rules::summary(self)
    }

    fn deal(&self, dice: &mut Dice) -> Position {
        Position::new::<R>(Rules::deal(self, dice))
    }
}

/// The [`Rules`] of any game. It is written as a position in words: its command and its flags.
#[derive(Clone)]
pub(crate) struct Variant {
    kind: Kind,
    rules: Arc<dyn ErasedRules>,
}

impl Variant {
    pub(super) fn new<R: Rules>(rules: R) -> Self {
        Self { kind: Kind(R::Position::ENTRY), rules: Arc::new(rules) }
    }

    /// One for a board, from settings or a form.
    pub(crate) fn from_values(kind: Kind, values: Values) -> Result<Self, ParameterError> {
        kind.variant(&Arguments::over(values), SizeLimit::Board)
    }

    pub(crate) fn kind(&self) -> Kind {
        self.kind
    }

    pub(crate) fn values(&self) -> Values {
        self.rules.values()
    }

    pub(crate) fn summary(&self) -> String {
        self.rules.summary()
    }

    /// The position in words without the flags that only repeat a default. The first flag, its size, always stays.
    pub(crate) fn in_few_words(&self) -> String {
        let flags = self.rules.flags();
        let size = self.kind.parameters[0].name;
        self.in_words(|parameter| match parameter.input {
            Input::SwitchOff(_) => false,
            _ => parameter.name == size || flags.get(parameter.name) != parameter.default,
        })
    }

    fn in_words(&self, is_wanted: impl Fn(&Parameter) -> bool) -> String {
        let flags = self.rules.flags();
        let mut words = vec![self.kind.to_string()];
        for parameter in self.kind.parameters.iter().filter(|parameter| is_wanted(parameter)) {
            let name = parameter.name;
            match (parameter.input, flags.get(name)) {
                (Input::Text(_), Some(text)) => words.push(format!("--{name} {}", shell_words::quote(text))),
                (Input::Switch, Some("true")) => words.push(format!("--{name}")),
                (Input::SwitchOff(other), _) if flags.get(other) == Some("false") => words.push(format!("--{name}")),
                _ => {}
            }
        }
        words.join(" ")
    }

    pub(crate) fn deal(&self, seed: Seed) -> Position {
        self.rules.deal(&mut seed.dice(Purpose::Deal))
    }
}

impl PartialEq for Variant {
    fn eq(&self, other: &Self) -> bool {
        self.kind == other.kind && self.values() == other.values()
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.in_words(|_| true))
    }
}

impl fmt::Debug for Variant {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
