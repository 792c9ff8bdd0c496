//! Variants: a game together with values for its parameters, such as Nim with heaps of 3, 4 and 5.
//!
//! Each game has its own type for this, which implements [`Rules`]. A [`Variant`] hides that type from the rest of the
//! program. Its values have been checked, so it can always deal a position.

use std::{fmt, sync::Arc};

use super::{Arguments, Board, Input, Kind, Parameter, ParameterError, Playable, Position, Values, fresh};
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

/// The values of one game's parameters, after they have been parsed and checked.
pub(crate) trait Rules: Send + Sync + Sized + 'static {
    type Position: Board;

    fn read(arguments: &Arguments, size_limit: SizeLimit) -> Result<Self, ParameterError>;

    /// The values to keep in the settings. [`Self::read`] turns them back into these rules.
    fn values(&self) -> Values;

    /// The flags that give these rules, whatever the settings say.
    fn flags(&self) -> Values {
        self.values()
    }

    /// The rules that always deal `start`.
    fn of(start: &Self::Position) -> Self;

    /// The position that a game starts from.
    fn deal(&self, dice: &mut Dice) -> Self::Position;

    /// A few words that tell this variant from the game's others.
    fn summary(&self) -> String;

    /// A random candidate for a puzzle, of a grade from 1 to 5. The caller checks whether it really is a puzzle.
    /// Daily puzzles and seeded worksheets depend on the order and number of the dice's throws, so they never change.
    fn puzzle(grade: u8, dice: &mut Dice) -> Self;

    /// A random start with the same rules as `game`, and of about its size. It may turn out to have no move.
    fn like(game: &Self::Position, dice: &mut Dice) -> Self;

    /// Random starts of about this size, from which a fresh board is chosen. The caller takes the first that has a move
    /// and the wanted winner, so a game need only heed `starter_wins` where one kind of start is rare.
    /// There must be few enough to try them all without a pause. Seeds depend on them, so they never change.
    fn fresh(&self, _starter_wins: bool, dice: &mut Dice) -> impl Iterator<Item = Self::Position> {
        let start = self.deal(dice);
        fresh::tries(move || Self::like(&start, dice).deal(dice))
    }
}

/// The part of [`Rules`] that can be called without knowing the game's types.
trait ErasedRules: Send + Sync {
    fn values(&self) -> Values;
    fn flags(&self) -> Values;
    fn summary(&self) -> String;
    fn deal(&self, dice: &mut Dice) -> Position;
    fn fresh<'a>(&'a self, starter_wins: bool, dice: &'a mut Dice) -> Box<dyn Iterator<Item = Position> + 'a>;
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

    fn fresh<'a>(&'a self, starter_wins: bool, dice: &'a mut Dice) -> Box<dyn Iterator<Item = Position> + 'a> {
        Box::new(Rules::fresh(self, starter_wins, dice).map(Position::new::<R>))
    }
}

/// The [`Rules`] of any game. It is displayed as a position in words, which is the game's command and its flags.
#[derive(Clone)]
pub(crate) struct Variant {
    kind: Kind,
    rules: Arc<dyn ErasedRules>,
}

impl Variant {
    pub(super) fn new<R: Rules>(rules: R) -> Self {
        Self { kind: Kind(R::Position::ENTRY), rules: Arc::new(rules) }
    }

    /// Reads a variant that fits a board, from the values in the settings or in a form.
    pub(crate) fn from_values(kind: Kind, values: Values) -> Result<Self, ParameterError> {
        kind.variant(&Arguments::over(values), SizeLimit::Board)
    }

    pub(crate) fn kind(&self) -> Kind {
        self.kind
    }

    pub(crate) fn values(&self) -> Values {
        self.rules.values()
    }

    pub(crate) fn flags(&self) -> Values {
        self.rules.flags()
    }

    pub(crate) fn summary(&self) -> String {
        self.rules.summary()
    }

    /// The position in words, without the flags that only repeat a default. The flag for the size is always kept.
    pub(crate) fn in_few_words(&self) -> String {
        let flags = self.rules.flags();
        let size_flag = self.kind.parameters[0].name;
        self.in_words(|parameter| match parameter.input {
            Input::SwitchOff(_) => false,
            _ => parameter.name == size_flag || flags.get(parameter.name) != parameter.default,
        })
    }

    /// The game's command, followed by the flags of the parameters that are wanted.
    fn in_words(&self, is_wanted: impl Fn(&Parameter) -> bool) -> String {
        let flags = self.rules.flags();
        let wanted = self.kind.parameters.iter().filter(|parameter| is_wanted(parameter));
        let mut words = vec![self.kind.to_string()];
        words.extend(wanted.filter_map(|parameter| written_flag(parameter, &flags)));
        words.join(" ")
    }

    pub(crate) fn deal(&self, seed: Seed) -> Position {
        self.rules.deal(&mut seed.dice(Purpose::Deal))
    }

    /// See [`Rules::fresh`].
    pub(crate) fn fresh<'a>(&'a self, starter_wins: bool, dice: &'a mut Dice) -> impl Iterator<Item = Position> {
        self.rules.fresh(starter_wins, dice)
    }
}

/// A parameter's flag as it is typed in a shell, or `None` if these values do not need that flag.
fn written_flag(parameter: &Parameter, flags: &Values) -> Option<String> {
    let name = parameter.name;
    match parameter.input {
        Input::Text(_) => flags.get(name).map(|text| format!("--{name} {}", shell_words::quote(text))),
        Input::Switch if flags.get(name) == Some("true") => Some(format!("--{name}")),
        Input::SwitchOff(switch) if flags.get(switch) == Some("false") => Some(format!("--{name}")),
        _ => None,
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
