//! The board pane, which every screen that shows a game shares: a board, its cursor and the coach's marks.

pub(crate) mod coach;
mod message;
mod motion;
mod notebook;
pub(crate) mod opponent;
mod scene;
mod table;

use std::iter;

pub(crate) use message::Message;
pub(crate) use motion::Motion;
pub(crate) use notebook::Notebook;
use ratatui::{
    buffer::Buffer,
    layout::{Margin, Rect},
    widgets::Widget,
};
pub(crate) use scene::{Scene, result_role};

use crate::{
    rules::{Cursor, Move, Position, Showing, Steered, TABLES_ON_A_BOARD},
    text::Refusal,
    ui::{Ui, drawn::Target, keys::Action, paint::Felt},
};

/// A preview at least this tall keeps a blank row above and below its pieces.
const HEIGHT_FOR_A_MARGIN: u16 = 10;

/// The player asked to make a move. This holds the move, or the reason why the cursor means none.
pub(crate) type Chosen = Result<Move, Refusal>;

/// The state of a board that is not part of the game, so undo and saving ignore it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Pane {
    pub(crate) cursor: Option<Cursor>,
    pub(crate) motion: Motion,
}

impl Pane {
    pub(crate) fn marking(game: &Position, marked: Option<Move>) -> Self {
        let mut pane = Self::default();
        pane.mark(game, marked);
        pane
    }

    pub(crate) fn without_cursor(self) -> Self {
        Self { cursor: None, ..self }
    }

    /// The move that the cursor means.
    pub(crate) fn marked(&self, game: &Position) -> Option<Move> {
        game.meaning(self.cursor?).ok()
    }

    pub(crate) fn mark(&mut self, game: &Position, marked: Option<Move>) {
        self.cursor = marked.map(|option| game.cursor_on(option));
    }

    pub(crate) fn begin_turn(&mut self, game: &Position) {
        self.cursor = game.place_cursor(self.cursor);
    }

    /// Moves the cursor, or returns the move that the action asks for. That move may be illegal.
    pub(crate) fn act(&mut self, action: Action, game: &Position) -> Option<Chosen> {
        if action == Action::Choose {
            let nothing_marked = || Refusal::new("nothing is marked yet: use the arrows to mark a move");
            return Some(self.cursor.ok_or_else(nothing_marked).and_then(|cursor| game.meaning(cursor)));
        }
        let cursor = match self.cursor {
            Some(cursor) => cursor,
            // The first arrow only brings the cursor on to the board.
            None if matches!(action, Action::Left | Action::Right | Action::Up | Action::Down) => {
                self.cursor = game.first_cursor(action);
                return None;
            }
            None => *self.cursor.insert(game.place_cursor(None)?),
        };
        match game.steer(cursor, action)? {
            Steered::Mark(cursor) => {
                self.cursor = Some(cursor);
                None
            }
            Steered::Make(cursor) => Some(game.meaning(cursor)),
        }
    }

    /// The first click marks a move, and a second makes it. An illegal move is returned at once, to be refused.
    pub(crate) fn click(&mut self, target: Target, game: &Position) -> Option<Chosen> {
        let cursor = match target {
            Target::Cursor(packed) => Cursor(packed),
            Target::View(table) => {
                self.go_to_table(table, game);
                return None;
            }
            _ => return None,
        };
        if self.cursor != Some(cursor) && is_legal(cursor, game) {
            self.cursor = Some(cursor);
            return None;
        }
        Some(game.meaning(cursor))
    }

    /// Goes round a medley's tables to this one. A table with no move is never reached, and then nothing changes.
    fn go_to_table(&mut self, table: usize, game: &Position) {
        let next_table = |&cursor: &Cursor| match game.steer(cursor, Action::NextTable)? {
            Steered::Mark(next) => Some(next),
            Steered::Make(_) => None,
        };
        let mut cursors =
            iter::successors(self.cursor.or(game.place_cursor(None)), next_table).take(*TABLES_ON_A_BOARD.end());
        self.cursor = cursors.find(|Cursor(packed)| packed.table == table).or(self.cursor);
    }

    pub(crate) fn hover(&mut self, target: Target, game: &Position) {
        if let Target::Cursor(packed) = target
            && is_legal(Cursor(packed), game)
        {
            self.cursor = Some(Cursor(packed));
        }
    }
}

fn is_legal(cursor: Cursor, game: &Position) -> bool {
    game.meaning(cursor).is_ok_and(|option| game.play(option).is_ok())
}

/// Only the pieces, on their table.
pub(crate) struct Preview<'a> {
    pub(crate) ui: &'a Ui,
    pub(crate) game: &'a Position,
}

impl Preview<'_> {
    /// Draws the pieces on a table that has been painted already.
    pub(crate) fn pieces(self, area: Rect, buf: &mut Buffer) {
        let margin = Margin::new(1, if area.height >= HEIGHT_FOR_A_MARGIN { 1 } else { 0 });
        self.game.render(Showing::ONLY_PIECES, false, area.inner(margin), buf, self.ui);
    }
}

impl Widget for Preview<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        Felt { ui: self.ui, colour: self.game.table() }.under(area, buf, |buf| self.pieces(area, buf));
    }
}
