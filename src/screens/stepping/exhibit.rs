//! The explorer's views in a lesson, stopping short of what is asked.

use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};

use super::{SteppingScreen, counts::Counts, staircase::Staircase, tree::Tree};
use crate::{
    math::{
        UBig,
        stepping::{Range, Stepping},
    },
    play::learn::{Asked, SteppingQuestion},
    ui::{
        Ui,
        geometry::{cells, middle},
    },
};

/// More than any question has.
const MOST_DIGITS_SHOWN: usize = 32;

pub(crate) struct SteppingExhibit<'a> {
    pub(crate) ui: &'a Ui,
    pub(crate) question: &'a SteppingQuestion,
    pub(crate) is_answered: bool,
}

impl Widget for SteppingExhibit<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { ui, question, is_answered } = self;
        let (numbers, base) = (&question.numbers, question.numbers.base);
        let end = UBig::from(base.get()).pow(MOST_DIGITS_SHOWN);
        let mut screen = SteppingScreen::new(Range::new(
            Stepping::new(numbers.rule, base),
            base.write(&UBig::ZERO),
            base.write(&end),
        ));
        let first_from =
            |digits: &[u8], length: usize| screen.range.onwards(&screen.range.offset_of_branch(digits, length)).next();
        let hidden = usize::from(!is_answered);
        let (branch, depth) = match &question.asked {
            Asked::Next(number) => {
                let next = question.after(number).filter(|_| is_answered);
                return Staircase { ui, screen: &screen, number: next.as_ref().unwrap_or(number) }.render(area, buf);
            }
            Asked::Grow(number) if number.len() == 1 && !is_answered => {
                return Staircase { ui, screen: &screen, number }.render(area, buf);
            }
            Asked::Nth(_) if !is_answered => return,
            Asked::Nth(number) | Asked::Rank(number) => {
                return Staircase { ui, screen: &screen, number }.render(area, buf);
            }
            Asked::Grow(number) => (first_from(number.digits(), number.len() + 1 - hidden), number.len()),
            Asked::Count(low, high) if low.len() == high.len() && low.digits()[0] == high.digits()[0] => {
                (first_from(&low.digits()[..1], (low.len() - hidden).max(1)), 1)
            }
            Asked::Count(low, high) => (None, low.len().max(high.len())),
            &Asked::Endings(length) => (None, length),
        };
        match branch {
            Some(marked) => {
                screen.depth = depth.min(marked.len());
                Tree { ui, screen: &screen, marked: &marked }.render(area, buf);
            }
            None => {
                screen.length = (depth - hidden).max(1);
                Counts { ui, screen: &screen, is_last: true }
                    .render(middle(area, area.width, cells(screen.length + 1)), buf);
            }
        }
    }
}
