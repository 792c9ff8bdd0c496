//! A game's board: how it is drawn, and how keys move the cursor over it.

use std::ops::RangeInclusive;

use ratatui::{
    layout::{Rect, Size},
    text::Line,
    widgets::Widget,
};

use super::{Cursor, Mark, Move, Pack, Playable, Seat, Solved};
use crate::{
    text::Refusal,
    ui::{
        Ui,
        colour::Rgb,
        drawn::Target,
        geometry::middle,
        keys::{Action, Binding},
        theme::Role,
    },
};

/// How many tables a medley can have on the screen.
pub(crate) const TABLES_ON_A_BOARD: RangeInclusive<usize> = 2..=4;
/// This is enough for a short note under the pieces.
const USUAL_LEAST_WIDTH: u16 = 28;

/// What room a board makes the best use of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum BoardShape {
    /// It needs the table's whole width, so the opponent goes above it.
    Wide,
    /// It needs the table's whole height, so the opponent goes beside it.
    Tall,
    /// It needs both, so the opponent is shown only in a large window.
    Whole,
}

/// The pictures and the keys of a game. The default keys suit a game whose move is a count.
pub(crate) trait Board: Playable {
    /// Where the player is pointing. On most boards this is simply the type of a move.
    type Cursor: BoardCursor<Self>;

    /// The colour of the table under the pieces. It must be dark.
    const TABLE: Rgb;
    const SHAPE: BoardShape = BoardShape::Wide;

    fn widget<'a>(view: BoardView<'a, Self>) -> impl Widget + 'a;

    /// The position as a line drawing, for a worksheet.
    fn figure(&self) -> Vec<Mark>;

    /// The fewest columns in which the board is clear. A medley asks this of the start of each table.
    fn least_width(&self) -> u16 {
        USUAL_LEAST_WIDTH
    }

    /// How large the pieces would be in this room, up to the size beyond which they are no clearer. The unit is the
    /// board's own. The opponent's face is left out if that makes this larger. It is asked of the start of the game.
    fn piece_size(&self, _room: Size, _is_coached: bool) -> u16 {
        0
    }

    /// A diagram for the coach's page, which may use the proper mathematics.
    fn diagram(&self, _width: u16, _ui: &Ui) -> Vec<Line<'static>> {
        Vec::new()
    }

    /// The keys for a move. This is asked of the start of the game, so that keys do not change as pieces go.
    fn bindings(&self, _cursor: Option<Self::Cursor>) -> Vec<Binding> {
        let how_many = Binding::new([Action::Left, Action::Right], "how many", "mark fewer or more");
        let make_the_move = Binding::new([Action::Choose], &Self::phrases().verb.present, "make the marked move");
        vec![how_many.also([Action::Home, Action::End]), make_the_move]
    }

    /// Where the cursor is as a turn begins, given where it was before. There is none once the game is over.
    fn place_cursor(&self, _before: Option<Self::Cursor>) -> Option<Self::Cursor> {
        let first_move = self.moves().next()?;
        Some(Self::Cursor::on(self, first_move))
    }

    /// Where an arrow puts the cursor, in a puzzle that opened with nothing marked.
    fn first_cursor(&self, _arrow: Action) -> Option<Self::Cursor> {
        self.place_cursor(None)
    }

    /// What a key does to the cursor, if anything.
    fn steer(&self, _start: &Self, cursor: Self::Cursor, action: Action) -> Option<Steered<Self::Cursor>> {
        let marked = cursor.meaning(self).ok()?;
        let next = match action {
            Action::Left => self.moves().take_while(|&option| option != marked).last(),
            Action::Right => self.moves().skip_while(|&option| option != marked).nth(1),
            Action::Home => self.moves().next(),
            Action::End => self.moves().last(),
            _ => None,
        };
        Some(Steered::Mark(Self::Cursor::on(self, next?)))
    }
}

/// A place on the board of the game `G`. It may mean a move, or it may not.
pub(crate) trait BoardCursor<G: Solved>: Pack {
    /// The cursor that means this move.
    fn on(game: &G, option: G::Move) -> Self;

    /// The move that the cursor means, or the reason why it means none. The move may still be illegal.
    fn meaning(self, game: &G) -> Result<G::Move, Refusal>;
}

/// A move can serve as its own cursor.
impl<M: Pack, G: Solved<Move = M>> BoardCursor<G> for M {
    fn on(_: &G, option: M) -> Self {
        option
    }

    fn meaning(self, _: &G) -> Result<M, Refusal> {
        Ok(self)
    }
}

/// What a key does with the cursor.
pub(crate) enum Steered<C> {
    /// It moves the cursor here.
    Mark(C),
    /// It makes the move that this cursor means, at once.
    Make(C),
}

impl<C> Steered<C> {
    pub(crate) fn map<D>(self, convert: impl FnOnce(C) -> D) -> Steered<D> {
        match self {
            Self::Mark(cursor) => Steered::Mark(convert(cursor)),
            Self::Make(cursor) => Steered::Make(convert(cursor)),
        }
    }
}

/// A player as the board shows them.
#[derive(Clone, Copy)]
pub(crate) struct SeatedPlayer<'a> {
    pub(crate) seat: Seat,
    pub(crate) name: &'a str,
    pub(crate) role: Role,
}

/// What a board shows besides its pieces. `M` is the type of a move, and `C` of a cursor.
#[derive(Clone, Copy)]
pub(crate) struct Showing<'a, M = Move, C = Cursor> {
    /// The player at the keyboard, and then the other. A preview has no players, and shows only the pieces.
    pub(crate) players: Option<[SeatedPlayer<'a>; 2]>,
    /// The moves that led from the start to this position.
    pub(crate) played: &'a [M],
    pub(crate) cursor: Option<C>,
    /// The move that the cursor means.
    pub(crate) marked: Option<M>,
    /// The move just made, and the colour of whoever made it.
    pub(crate) last: Option<(M, Role)>,
    /// How far the animation of that move has got, from 0 to 1.
    pub(crate) moving: Option<f32>,
    /// In a medley, which table this board is. In any other game this is 0.
    pub(crate) table: usize,
}

impl Showing<'_> {
    pub(crate) const ONLY_PIECES: Self =
        Self { players: None, played: &[], cursor: None, marked: None, last: None, moving: None, table: 0 };
}

/// All that a board's widget draws from.
pub(crate) struct BoardView<'a, G: Board> {
    pub(crate) ui: &'a Ui,
    pub(crate) start: &'a G,
    pub(crate) now: &'a G,
    pub(crate) showing: Showing<'a, G::Move, G::Cursor>,
    /// What the coach draws, while it is on.
    pub(crate) picture: Option<&'a G::Picture>,
}

impl<G: Board> BoardView<'_, G> {
    /// Lets the mouse put the cursor on `area`. A click there makes the move, or says why it cannot be made.
    pub(crate) fn offer(&self, area: Rect, cursor: G::Cursor) {
        if self.showing.cursor == Some(cursor) {
            self.ui.focus(middle(area, 1, 1));
        }
        self.ui.target(area, Target::Cursor(cursor.pack().on_table(self.showing.table)));
    }

    /// Where a sliding piece has got to, while a move is animated. The piece slows as it arrives.
    pub(crate) fn sliding(&self, from: Rect, to: Rect) -> Option<Rect> {
        let time_left = 1.0 - self.showing.moving?;
        let share_gone = 1.0 - time_left.powi(2);
        let between = |from: u16, to: u16| {
            let distance = f32::from(to) - f32::from(from);
            (f32::from(from) + distance * share_gone).round() as u16
        };
        Some(Rect::new(
            between(from.x, to.x),
            between(from.y, to.y),
            between(from.width, to.width),
            between(from.height, to.height),
        ))
    }
}
