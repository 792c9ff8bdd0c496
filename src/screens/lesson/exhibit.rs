//! What a step has to look at, where no move is made on it.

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

pub(crate) fn ground(exhibit: &Exhibit) -> Rgb {
    match exhibit {
        Exhibit::Board(game) => game.table(),
        Exhibit::Question(Question::Fusc(_)) => NIGHT,
        Exhibit::Question(Question::Stepping(_)) => GROUND,
    }
}

/// On a table that is there already.
pub(crate) fn show(exhibit: &Exhibit, is_answered: bool, area: Rect, buf: &mut Buffer, ui: &Ui) {
    let inner = area.inner(Margin::new((!ui.is_compact).into(), 0));
    match exhibit {
        Exhibit::Board(game) => Preview { ui, game }.pieces(area, buf),
        Exhibit::Question(_) if inner.height < 2 => {}
        &Exhibit::Question(Question::Fusc(question)) => FuscExhibit { ui, question, is_answered }.render(inner, buf),
        Exhibit::Question(Question::Stepping(question)) => {
            SteppingExhibit { ui, question, is_answered }.render(inner, buf)
        }
    }
}
