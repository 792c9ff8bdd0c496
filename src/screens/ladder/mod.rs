//! The list of stages.

mod draw;

use ratatui::{buffer::Buffer, layout::Rect};

use super::{Screen, game::GameScreen, help_on, moved_row, page::Page, requests::Requests, shared::Shared};
use crate::{
    play::catalog::{LADDER, Note, suggested_stage},
    ui::{
        Ui,
        drawn::Target,
        keys::{Action, Binding},
    },
};

#[derive(Default)]
pub(crate) struct Ladder {
    /// Until the player moves it, the mark follows the suggestion.
    chosen: Option<usize>,
}

impl Ladder {
    pub(crate) fn row(&self, shared: &Shared) -> usize {
        self.chosen.unwrap_or_else(|| suggested_stage(&shared.progress))
    }
}

impl Screen for Ladder {
    fn bindings(&self, _: &Shared) -> Vec<Binding> {
        vec![
            Binding::rows("mark a stage"),
            Binding::new([Action::Choose], "play", "play it; none is locked"),
            Binding::new([Action::Explain], "lesson", "read its lesson"),
        ]
    }

    fn help(&self) -> &'static Note {
        help_on("ladder")
    }

    fn draw(&self, areas: [Rect; 2], buf: &mut Buffer, ui: &Ui, shared: &Shared) {
        draw::draw(self, areas, buf, ui, shared);
    }

    fn update(&mut self, action: Action, shared: &Shared, ask: &mut Requests) {
        let row = self.row(shared);
        match action {
            Action::Choose => {
                self.chosen = None;
                let game = GameScreen::new(ask.new_round(LADDER[row].setup(), None), shared);
                ask.open(game);
            }
            Action::Explain => ask.open(Page::lesson(LADDER[row].lesson())),
            _ => self.chosen = Some(moved_row(row, LADDER.len(), action)),
        }
    }

    fn click(&mut self, target: Target, shared: &Shared, ask: &mut Requests) {
        match target {
            Target::Row(row) if row == self.row(shared) => self.update(Action::Choose, shared, ask),
            Target::Row(row) if row < LADDER.len() => self.chosen = Some(row),
            _ => {}
        }
    }
}
