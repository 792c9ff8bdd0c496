//! A position of any game.
//!
//! Each game has types of its own for its positions and moves. The rest of the program does not know them. It holds a
//! [`Position`] and a [`Move`], and calls the methods of [`AnyPosition`].

use std::{fmt, ops::Deref, sync::Arc};

use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    text::Line,
};

use super::{
    BoardShape, Detail, Drill, Explanation, Kind, Mark, Outcome, Packed, Rules, Seat, SeatedPlayer, Sheet, Showing,
    Steered, Value, Variant, Verb, typed::Typed,
};
use crate::{
    math::dice::Dice,
    text::{Refusal, joined, one_of},
    ui::{
        Ui,
        colour::Rgb,
        keys::{Action, Binding},
    },
};

/// A move of any game. Only a position of that game can say what it means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Move(pub(crate) Packed);

/// A cursor on any game's board. Only a position of that game can say what it means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cursor(pub(crate) Packed);

/// A position of any game. It never changes, and is cheap to clone.
#[derive(Clone)]
pub(crate) struct Position(pub(super) Arc<dyn AnyPosition>);

/// What the coach knows about a position.
pub(crate) struct Analysis {
    pub(crate) values: Vec<(Move, Value)>,
    pub(crate) explanation: Explanation<Move>,
}

/// What can be asked of a position. Most methods are described in the trait that a game implements for them.
pub(crate) trait AnyPosition: Send + Sync {
    fn kind(&self) -> Kind;
    /// The variant that always deals the start of this game.
    fn variant(&self) -> Variant;
    fn like(&self, dice: &mut Dice) -> Variant;
    /// The same position, which the coach explains by this lesson's idea wherever that idea is true.
    fn teaching(&self, idea: &str) -> Position;
    fn suits_lesson(&self, lesson: &str) -> bool;
    fn has_a_reason(&self) -> bool;
    /// The tiles for the kind of lesson step that has this name.
    fn drill(&self, name: &str, detail: Detail) -> Result<Drill, Refusal>;
    fn notebook(&self) -> Vec<Sheet>;
    fn boxes_in_notebook(&self) -> Vec<Vec<String>>;
    /// This is worked out once, however many frames show it.
    fn analysis(&self) -> &Analysis;

    // The mathematics.
    fn turn(&self) -> Seat;
    fn outcome(&self) -> Option<Outcome>;
    fn value(&self) -> Value;
    fn grundy(&self) -> Option<u64>;
    fn check_impartial(&self) -> Result<(), Refusal>;
    fn moves_to_grundy(&self, target: u64) -> Box<dyn Iterator<Item = Move> + '_>;
    fn is_over(&self) -> bool;
    fn moves(&self) -> Vec<Move>;
    fn values(&self) -> Vec<(Move, Value)>;
    fn play(&self, chosen: Move) -> Result<Position, Refusal>;
    /// The outcome after a move. Opponents ask this about every move, so it is quicker than [`Self::play`].
    fn outcome_after(&self, option: Move) -> Option<Outcome>;

    // The words, from `Playable`.
    fn title(&self) -> &'static str;
    fn verb(&self, option: Move) -> &'static Verb;
    fn appeal(&self, option: Move) -> i64;
    fn pieces(&self) -> u64;
    fn remaining(&self) -> String;
    fn how_to_move(&self) -> String;
    fn rules(&self) -> String;
    fn layout(&self) -> String;
    fn report(&self, players: &[SeatedPlayer; 2]) -> String;
    fn score(&self, players: &[SeatedPlayer; 2]) -> Option<String>;
    fn state(&self) -> serde_json::Value;
    fn question(&self) -> &'static str;
    fn notation(&self, chosen: Move) -> String;
    fn parse_move(&self, text: &str) -> Result<Move, Refusal>;
    fn describe(&self, chosen: Move) -> String;
    fn verdict(&self, value: Value) -> String;
    fn margin(&self, difference: Value) -> String;

    // The pictures and keys, from `Board`.
    fn table(&self) -> Rgb;
    fn shape(&self) -> BoardShape;
    fn least_width(&self) -> u16;
    fn piece_size(&self, room: Size, is_coached: bool) -> u16;
    fn figure(&self) -> Vec<Mark>;
    fn diagram(&self, width: u16, ui: &Ui) -> Vec<Line<'static>>;
    fn bindings(&self, cursor: Option<Cursor>) -> Vec<Binding>;
    fn place_cursor(&self, before: Option<Cursor>) -> Option<Cursor>;
    fn first_cursor(&self, arrow: Action) -> Option<Cursor>;
    fn cursor_on(&self, option: Move) -> Cursor;
    fn meaning(&self, cursor: Cursor) -> Result<Move, Refusal>;
    fn steer(&self, cursor: Cursor, action: Action) -> Option<Steered<Cursor>>;
    fn render(&self, showing: Showing, is_coached: bool, area: Rect, buf: &mut Buffer, ui: &Ui);
}

impl Position {
    /// The start of a game.
    pub(super) fn new<R: Rules>(start: R::Position) -> Self {
        Self(Arc::new(Typed::<R>::at_start(start)))
    }

    /// Reads a move in the game's notation, or in the words that the game itself uses, such as `take 2`.
    pub(crate) fn read_move(&self, text: &str) -> Result<Move, Refusal> {
        self.parse_move(text).or_else(|why| {
            let text = text.trim().trim_end_matches('.').to_lowercase();
            let words: Vec<&str> = text.split_whitespace().collect();
            let moves = self.moves();
            let is_a_verb = |word: &&str| moves.iter().any(|&option| self.verb(option).has_form(word));
            let after_verb = words.iter().position(is_a_verb).map_or(0, |verb| verb + 1);
            let rest = words[after_verb..].join(" ");
            let described = moves.iter().copied().find(|&option| self.describe(option).to_lowercase() == rest);
            described.or_else(|| self.parse_move(&rest).ok()).ok_or(why)
        })
    }

    pub(crate) fn winning_moves(&self) -> Vec<Move> {
        self.values().into_iter().filter(|&(_, value)| value > 0).map(|(option, _)| option).collect()
    }

    /// A move as an order: `take 2`.
    pub(crate) fn to_do(&self, option: Move) -> String {
        format!("{} {}", self.verb(option).present, self.describe(option))
    }

    /// A choice of moves as one order: `take 1 or 3`. The verb is said again only where it changes.
    pub(crate) fn to_do_one_of(&self, options: &[Move]) -> String {
        let verb_of = |option: Move| &self.verb(option).present;
        let orders = options.chunk_by(|&one, &other| verb_of(one) == verb_of(other)).map(|alike| {
            let described = one_of(alike.iter().map(|&option| self.describe(option)));
            format!("{} {described}", verb_of(alike[0]))
        });
        joined(orders, ", or ")
    }

    /// A move as the subject of a sentence: `taking 2`.
    pub(crate) fn doing(&self, option: Move) -> String {
        format!("{} {}", self.verb(option).ongoing, self.describe(option))
    }
}

impl Deref for Position {
    type Target = dyn AnyPosition;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} ({}), {:?} to move", self.layout(), self.variant(), self.turn())
    }
}
