//! A game's board: its widget, and how keys move the mark over it.

use ratatui::{layout::Rect, text::Line, widgets::Widget};

use super::{Move, Playable, Seat};
use crate::ui::{
    Ui,
    drawn::Target,
    keys::{Action, Binding},
    theme::Role,
};

/// Who sits in a seat.
#[derive(Clone, Copy)]
pub(crate) struct Sitter {
    pub(crate) seat: Seat,
    pub(crate) name: &'static str,
    pub(crate) role: Role,
}

/// What a board shows besides its pieces.
#[derive(Clone, Copy)]
pub(crate) struct Showing<'a, M = Move> {
    /// The player at the keyboard, then the other; `None` in a preview, which has only the pieces.
    pub(crate) players: Option<[Sitter; 2]>,
    pub(crate) played: &'a [M],
    pub(crate) marked: Option<M>,
    /// The move just made, and the colour of whoever made it.
    pub(crate) last: Option<(M, Role)>,
    /// How far through that move's animation, from 0 to 1.
    pub(crate) moving: Option<f32>,
}

pub(crate) struct BoardView<'a, G: Playable> {
    pub(crate) ui: &'a Ui,
    pub(crate) start: &'a G,
    pub(crate) now: &'a G,
    pub(crate) showing: Showing<'a, G::Move>,
    /// While the coach is on.
    pub(crate) picture: Option<&'a G::Picture>,
}

impl<G: Playable> BoardView<'_, G> {
    /// Pointing at `area` marks the move, and a click makes it or says why it is illegal.
    pub(crate) fn offer(&self, area: Rect, option: G::Move) {
        self.ui.target(area, Target::Move(G::pack(option)));
    }
}

/// What a key does to the marked move.
pub(crate) enum Steered<M> {
    Mark(M),
    /// Made at once, though it may be illegal.
    Make(M),
}

pub(crate) trait Board: Playable {
    /// Whether a list of the moves played is worth the width that it takes from the board.
    const LISTS_MOVES: bool = true;

    fn widget<'a>(view: BoardView<'a, Self>) -> impl Widget + 'a;

    /// Whether the whole board can be seen in `width`. The coach's panel gives way if that is what hides it.
    fn fits(&self, _width: u16) -> bool {
        true
    }

    /// A diagram in the coach's panel.
    fn diagram(_picture: &Self::Picture, _width: u16, _ui: &Ui) -> Vec<Line<'static>> {
        Vec::new()
    }

    /// The keys for a move. They are asked of the start, and stay the same all game.
    fn bindings(&self) -> Vec<Binding>;

    /// The move to mark as a turn begins, given the one that was marked before.
    fn settle(&self, before: Option<Self::Move>) -> Option<Self::Move>;

    fn steer(&self, start: &Self, marked: Self::Move, action: Action) -> Option<Steered<Self::Move>>;
}
