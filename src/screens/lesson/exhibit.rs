//! Draws an exhibit: a board or an explorer's question that is there to be looked at, and takes no moves.

use ratatui::{
    buffer::Buffer,
    layout::{Margin, Rect},
    widgets::Widget,
};

use crate::{
    play::learn::{Exhibit, Question},
    screens::{
        fusc::{FuscExhibit, NIGHT},
        pane::Preview,
        stepping::{GROUND, SteppingExhibit},
    },
    ui::{Ui, colour::Rgb},
};

const LEAST_QUESTION_HEIGHT: u16 = 2;

/// The colour of the felt that an exhibit stands on.
pub(crate) fn ground(exhibit: &Exhibit) -> Rgb {
    match exhibit {
        Exhibit::Board(game) => game.table(),
        Exhibit::Question(Question::Fusc(_)) => NIGHT,
        Exhibit::Question(Question::Stepping(_)) => GROUND,
    }
}

/// Draws an exhibit on felt that the caller has already painted.
pub(crate) fn show(exhibit: &Exhibit, is_answered: bool, area: Rect, buf: &mut Buffer, ui: &Ui) {
    let side_margin = if ui.is_compact { 0 } else { 1 };
    let inner = area.inner(Margin::new(side_margin, 0));
    match exhibit {
        Exhibit::Board(game) => Preview { ui, game }.pieces(area, buf),
        Exhibit::Question(_) if inner.height < LEAST_QUESTION_HEIGHT => {}
        &Exhibit::Question(Question::Fusc(question)) => FuscExhibit { ui, question, is_answered }.render(inner, buf),
        Exhibit::Question(Question::Stepping(question)) => {
            SteppingExhibit { ui, question, is_answered }.render(inner, buf)
        }
    }
}
