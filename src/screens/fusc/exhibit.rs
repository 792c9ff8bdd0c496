//! The explorer's views in a lesson, stopping short of what is asked.

use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};

use super::{chart::Chart, fractions::Fractions, rows::Rows};
use crate::{
    math::fusc::Term,
    play::learn::FuscQuestion,
    ui::{
        Ui,
        geometry::{cells, middle},
    },
};

pub(crate) struct FuscExhibit<'a> {
    pub(crate) ui: &'a Ui,
    pub(crate) question: FuscQuestion,
    pub(crate) is_answered: bool,
}

impl Widget for FuscExhibit<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { ui, question, is_answered } = self;
        let at = |place: u64| Term::at(place.into());
        match question {
            FuscQuestion::At(place) => {
                Chart { ui, term: &at(place), zoom: 0, bars_before: usize::MAX, lesson: Some(is_answered) }
                    .render(area, buf)
            }
            FuscQuestion::Row(row) | FuscQuestion::Peak(row) => {
                let last_row = row as usize - usize::from(!is_answered);
                Rows { ui, term: &at(0), last_row: Some(last_row) }
                    .render(middle(area, 48 + (8 << last_row.min(4)) / 4, 3 * cells(last_row) + 4), buf);
            }
            FuscQuestion::Parent(_) if !is_answered => Steering { ui, place: 1 }.render(area, buf),
            FuscQuestion::Index(place) | FuscQuestion::Parent(place) => Steering { ui, place }.render(area, buf),
            FuscQuestion::Children(place) => {
                Fractions { ui, term: &at(place), hides_children: !is_answered }.render(area, buf)
            }
        }
    }
}

/// The tree of fractions, round the one at a place.
pub(crate) struct Steering<'a> {
    pub(crate) ui: &'a Ui,
    pub(crate) place: u64,
}

impl Widget for Steering<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        Fractions { ui: self.ui, term: &Term::at(self.place.into()), hides_children: false }.render(area, buf);
    }
}
