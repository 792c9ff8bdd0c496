//! The board pane, shared by every screen that shows a game: a board, its cursor, the mouse and the coach's marks.

pub(crate) mod coach;
mod message;
mod motion;
pub(crate) mod opponent;
mod scene;

pub(crate) use message::Message;
pub(crate) use motion::Motion;
use ratatui::{
    buffer::Buffer,
    layout::{Margin, Rect},
    widgets::Widget,
};
pub(crate) use scene::{Scene, result_role};

use crate::{
    rules::{Move, Position, Showing, Steered},
    ui::{Ui, drawn::Target, keys::Action, paint::Felt},
};

/// It lives outside the history.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Pane {
    /// The move that is marked but not yet made.
    pub(crate) marked: Option<Move>,
    pub(crate) motion: Motion,
}

impl Pane {
    pub(crate) fn marking(marked: Option<Move>) -> Self {
        Self { marked, ..Self::default() }
    }

    pub(crate) fn settle(&mut self, game: &Position) {
        self.marked = game.settle(self.marked);
    }

    /// Moves the mark, and returns a move if the action asks for one. That move may be illegal.
    pub(crate) fn act(&mut self, action: Action, game: &Position) -> Option<Move> {
        if action == Action::Choose {
            return self.marked;
        }
        match game.steer(self.marked?, action)? {
            Steered::Mark(option) => self.marked = Some(option),
            Steered::Make(chosen) => return Some(chosen),
        }
        None
    }

    /// A click marks a move, and a click on what is marked makes it. An illegal one is returned, to be refused.
    pub(crate) fn click(&mut self, target: Target, game: &Position) -> Option<Move> {
        let Target::Cursor(packed) = target else { return None };
        let is_made = self.marked == Some(Move(packed)) || game.play(Move(packed)).is_err();
        self.hover(target, game);
        is_made.then_some(Move(packed))
    }

    pub(crate) fn hover(&mut self, target: Target, game: &Position) {
        if let Target::Cursor(packed) = target
            && game.play(Move(packed)).is_ok()
        {
            self.marked = Some(Move(packed));
        }
    }
}

/// Just the pieces, on their table.
pub(crate) struct Preview<'a> {
    pub(crate) ui: &'a Ui,
    pub(crate) game: &'a Position,
}

impl Preview<'_> {
    /// On a table that is there already.
    pub(crate) fn pieces(self, area: Rect, buf: &mut Buffer) {
        let showing =
            Showing { players: None, played: &[], marked: None, last: None, moving: None, rival_tray: Rect::ZERO };
        self.game.render(showing, false, area.inner(Margin::new(1, (area.height >= 10).into())), buf, self.ui);
    }
}

impl Widget for Preview<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        Felt { ui: self.ui, colour: self.game.table() }.under(area, buf, |buf| self.pieces(area, buf));
    }
}
