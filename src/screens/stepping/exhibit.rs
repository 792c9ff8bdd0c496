//! Draws the stepping-number explorer's views inside a lesson. Until a question is answered, they leave its answer out.

use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};

use super::{counts::Counts, staircase::Staircase, tree::Tree};
use crate::{
    math::{
        UBig,
        stepping::{Numeral, Range, Stepping},
    },
    play::learn::{Asked, SteppingQuestion},
    ui::{
        Ui,
        geometry::{cells, middle},
    },
};

/// A tree is drawn from the numbers of up to this many digits, which is more than any question has.
const MAX_TREE_DIGITS: usize = 32;

/// The picture that goes with a question about stepping numbers.
pub(crate) struct SteppingExhibit<'a> {
    pub(crate) ui: &'a Ui,
    pub(crate) question: &'a SteppingQuestion,
    pub(crate) is_answered: bool,
}

impl Widget for SteppingExhibit<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { question, is_answered, .. } = self;
        match &question.asked {
            Asked::Next(number) => {
                let next = if is_answered { question.after(number) } else { None };
                self.draw_staircase(next.as_ref().unwrap_or(number), area, buf);
            }
            Asked::Nth(_) if !is_answered => {}
            Asked::Nth(number) | Asked::Rank(number) => self.draw_staircase(number, area, buf),
            Asked::Grow(number) if number.len() == 1 && !is_answered => self.draw_staircase(number, area, buf),
            Asked::Grow(number) => self.draw_tree(number.digits(), number.len() + 1, area, buf),
            Asked::Count(low, high) if low.len() == high.len() && low.digits()[0] == high.digits()[0] => {
                self.draw_tree(&low.digits()[..1], low.len(), area, buf);
            }
            Asked::Count(low, high) => self.draw_counts(low.len().max(high.len()), area, buf),
            Asked::Endings(length) => self.draw_counts(*length, area, buf),
        }
    }
}

impl SteppingExhibit<'_> {
    /// Until the question is answered, the picture stops one digit short of the length that it asks about.
    fn length_shown(&self, length: usize) -> usize {
        if self.is_answered { length } else { (length - 1).max(1) }
    }

    fn draw_staircase(&self, number: &Numeral, area: Rect, buf: &mut Buffer) {
        Staircase { ui: self.ui, numbers: &self.question.numbers, number }.render(area, buf);
    }

    /// Draws the tree of the numbers of `length` digits, with the branch for `prefix` marked.
    fn draw_tree(&self, prefix: &[u8], length: usize, area: Rect, buf: &mut Buffer) {
        let numbers = &self.question.numbers;
        let base = numbers.base;
        let low = base.write(&UBig::ZERO);
        let high = base.write(&UBig::from(base.get()).pow(MAX_TREE_DIGITS));
        let range = Range::new(Stepping::new(numbers.rule, base), low, high);

        let offset = range.offset_of_branch(prefix, self.length_shown(length));
        match range.onwards(&offset).next() {
            Some(marked) => {
                let depth = prefix.len().min(marked.len());
                Tree { ui: self.ui, range: &range, marked: &marked, depth }.render(area, buf);
            }
            // Under a rule whose numbers run out, there may be none from this branch on.
            None => self.draw_counts(prefix.len(), area, buf),
        }
    }

    fn draw_counts(&self, length: usize, area: Rect, buf: &mut Buffer) {
        let marked_length = self.length_shown(length);
        let area = middle(area, area.width, cells(marked_length + 1));
        Counts { ui: self.ui, numbers: &self.question.numbers, marked_length, marked_digit: 0, is_in_a_lesson: true }
            .render(area, buf);
    }
}
