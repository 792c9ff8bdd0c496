//! The list of stages.

pub(crate) mod draw;

use super::{Behaviour, Context, Target, game::GameScreen, moved_row, page::Page};
use crate::{
    play::catalog::{LADDER, suggested_stage},
    ui::keys::{Action, Binding},
};

#[derive(Default)]
pub(crate) struct Ladder {
    /// Until the player moves it, the mark follows the suggestion.
    chosen: Option<usize>,
}

impl Ladder {
    pub(crate) fn row(&self, cx: &Context) -> usize {
        self.chosen.unwrap_or_else(|| suggested_stage(&cx.progress))
    }
}

impl Behaviour for Ladder {
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        vec![
            Binding::rows("mark a stage"),
            Binding::new([Action::Choose], "play", "play it; none is locked"),
            Binding::new([Action::Explain], "lesson", "read its lesson"),
        ]
    }

    fn topic(&self) -> &'static str {
        "ladder"
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let row = self.row(cx);
        match action {
            Action::Choose => {
                self.chosen = None;
                let table = GameScreen::new(cx.new_round(LADDER[row].setup(), None), cx);
                cx.open(table);
            }
            Action::Explain => cx.open(Page::lesson(LADDER[row].lesson())),
            _ => self.chosen = Some(moved_row(row, LADDER.len(), action)),
        }
    }

    fn click(&mut self, target: Target, cx: &mut Context) {
        match target {
            Target::Row(row) if row == self.row(cx) => self.act(Action::Choose, cx),
            Target::Row(row) if row < LADDER.len() => self.chosen = Some(row),
            _ => {}
        }
    }
}
