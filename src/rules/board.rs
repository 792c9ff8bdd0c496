//! A game's board: its widget, and how keys move the mark over it.

use ratatui::{layout::Rect, text::Line, widgets::Widget};

use super::{Move, Pack, Playable, Seat, figure::Mark};
use crate::ui::{
    Ui,
    colour::Rgb,
    drawn::Target,
    keys::{Action, Binding},
    theme::Role,
};

/// Who sits in a seat.
#[derive(Clone, Copy)]
pub(crate) struct SeatedPlayer<'a> {
    pub(crate) seat: Seat,
    pub(crate) name: &'a str,
    pub(crate) role: Role,
}

/// What a board shows besides its pieces.
#[derive(Clone, Copy)]
pub(crate) struct Showing<'a, M = Move> {
    /// The player at the keyboard, then the other; `None` in a preview, which has only the pieces.
    pub(crate) players: Option<[SeatedPlayer<'a>; 2]>,
    pub(crate) played: &'a [M],
    pub(crate) marked: Option<M>,
    /// The move just made, and the colour of whoever made it.
    pub(crate) last: Option<(M, Role)>,
    /// How far through that move's animation, from 0 to 1.
    pub(crate) moving: Option<f32>,
    /// The corner of the table beside the opponent's face. It is empty where there is none.
    pub(crate) rival_tray: Rect,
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
        self.ui.target(area, Target::Cursor(option.pack()));
    }

    /// Where a piece that is sliding has got to. It slows as it arrives.
    pub(crate) fn sliding(&self, from: Rect, to: Rect) -> Option<Rect> {
        let gone = 1.0 - (1.0 - self.showing.moving?).powi(2);
        let between = |from: u16, to: u16| (f32::from(from) + (f32::from(to) - f32::from(from)) * gone).round() as u16;
        Some(Rect::new(
            between(from.x, to.x),
            between(from.y, to.y),
            between(from.width, to.width),
            between(from.height, to.height),
        ))
    }
}

/// What a key does to the marked move.
pub(crate) enum Steered<M> {
    Mark(M),
    /// Made at once, though it may be illegal.
    Make(M),
}

pub(crate) trait Board: Playable {
    /// The colour of its table, which is dark.
    const TABLE: Rgb;
    /// Whether it would rather have the table's whole height than its whole width.
    const IS_TALL: bool = false;

    fn widget<'a>(view: BoardView<'a, Self>) -> impl Widget + 'a;

    /// A diagram for the coach's page, which may use the proper mathematics.
    fn diagram(&self, _width: u16, _ui: &Ui) -> Vec<Line<'static>> {
        Vec::new()
    }

    /// For a worksheet.
    fn figure(&self) -> Vec<Mark>;

    /// The keys for a move. They are asked of the start, and stay the same all game.
    fn bindings(&self) -> Vec<Binding>;

    /// The move to mark as a turn begins, given the one that was marked before.
    fn settle(&self, before: Option<Self::Move>) -> Option<Self::Move>;

    fn steer(&self, start: &Self, marked: Self::Move, action: Action) -> Option<Steered<Self::Move>>;
}
