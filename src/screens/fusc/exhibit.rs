//! Draws the fusc explorer's views inside a lesson. Until a question is answered, they leave its answer out.

use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};

use super::{
    chart::{Chart, ChartMode},
    fractions::Fractions,
    rows::Rows,
};
use crate::{
    math::fusc::Term,
    play::learn::FuscQuestion,
    ui::{
        Ui,
        geometry::{cells, middle},
    },
};

/// The picture that goes with a question about fusc.
pub(crate) struct FuscExhibit<'a> {
    pub(crate) ui: &'a Ui,
    pub(crate) question: FuscQuestion,
    pub(crate) is_answered: bool,
}

impl Widget for FuscExhibit<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { ui, question, is_answered } = self;
        match question {
            FuscQuestion::At(place) => {
                let mode = if is_answered { ChartMode::Answered } else { ChartMode::Asking };
                // With as many bars as possible before it, the cursor's bar is the last.
                Chart { ui, cursor: &term_at(place), zoom: 0, bars_before: usize::MAX, mode }.render(area, buf);
            }
            FuscQuestion::Row(row) | FuscQuestion::Peak(row) => {
                let last_row = if is_answered { row } else { row - 1 };
                draw_first_rows(last_row as usize, area, buf, ui);
            }
            FuscQuestion::Parent(_) if !is_answered => Steering { ui, place: 1 }.render(area, buf),
            FuscQuestion::Index(place) | FuscQuestion::Parent(place) => Steering { ui, place }.render(area, buf),
            FuscQuestion::Children(place) => {
                Fractions { ui, cursor: &term_at(place), hides_children: !is_answered }.render(area, buf);
            }
        }
    }
}

/// The rows spread over whatever area they are given, so a few short rows are given a small one.
fn draw_first_rows(last_row: usize, area: Rect, buf: &mut Buffer, ui: &Ui) {
    let width = 48 + (2 << last_row.min(4));
    let height = 3 * cells(last_row) + 4;
    Rows { ui, cursor: &term_at(0), last_row: Some(last_row) }.render(middle(area, width, height), buf);
}

/// The tree of fractions, around the fraction at `place`.
pub(crate) struct Steering<'a> {
    pub(crate) ui: &'a Ui,
    pub(crate) place: u64,
}

impl Widget for Steering<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        Fractions { ui: self.ui, cursor: &term_at(self.place), hides_children: false }.render(area, buf);
    }
}

fn term_at(place: u64) -> Term {
    Term::at(place.into())
}
