//! Draws a number as a staircase, with a bar for each digit that is as high as the digit is large.

use ratatui::{buffer::Buffer, layout::Rect, text::Span, widgets::Widget};

use crate::{
    math::stepping::{Numeral, Stepping, digit_symbol},
    screens::explorer::tint,
    ui::{
        Ui,
        geometry::{cells, middle, part, row, window},
        theme::Role,
        widgets::Column,
    },
};

const MAX_STEP_WIDTH: u16 = 10;
/// In a lower area the digits go on the bottom row, and not on top of their bars.
const MIN_HEIGHT_FOR_LABELS_ON_TOP: u16 = 3;
const MIN_WIDTH_FOR_ARROWS: u16 = 5;

/// If a number is too long to fit, the digits around its first bad step are shown. If it has none, its last digits are
/// shown, since that is where it differs from its neighbours in the list.
pub(super) struct Staircase<'a> {
    pub(super) ui: &'a Ui,
    /// The rule and the base that the number is judged by.
    pub(super) numbers: &'a Stepping,
    pub(super) number: &'a Numeral,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Verdict {
    Good,
    /// The digit is the first that breaks the rule.
    Bad,
    /// The digit comes after the bad one.
    Unjudged,
}

impl Widget for Staircase<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let ui = self.ui;
        let digits = self.number.digits();
        let bad_place = self.numbers.first_bad_digit(self.number);

        // A cell at each side is kept for an ellipsis.
        let steps_width = area.width.saturating_sub(2);
        let max_step_width = MAX_STEP_WIDTH.min(area.height / 2 + 2);
        let step_width = (steps_width / cells(digits.len())).clamp(1, max_step_width);
        let shown = window(digits.len(), bad_place.unwrap_or(digits.len()), (steps_width / step_width).into());
        let area = middle(area, cells(shown.len()) * step_width + 2, area.height);

        let bottom = area.height.saturating_sub(1);
        if shown.start > 0 {
            ui.span("…", Role::Muted).render(part(area, 0, bottom, 1, 1), buf);
        }
        if shown.end < digits.len() {
            ui.span("…", Role::Muted).render(part(area, area.width.saturating_sub(1), bottom, 1, 1), buf);
        }

        // The scale stops just above the greatest digit, so that the steps can be seen even among low digits.
        let greatest_digit = digits.iter().copied().max().unwrap_or(0);
        let full_height = f64::from((greatest_digit + 2).min(self.numbers.base.get()));
        for (position, place) in (0..).zip(shown) {
            let verdict = match bad_place {
                Some(bad_place) if place == bad_place => Verdict::Bad,
                Some(bad_place) if place > bad_place => Verdict::Unjudged,
                _ => Verdict::Good,
            };
            let style = match verdict {
                Verdict::Good => tint::of_striped_step(ui, digits, place),
                Verdict::Bad => ui.skin.style(Role::Bad),
                Verdict::Unjudged => ui.skin.style(Role::Muted),
            };
            let column = Column { share: f64::from(digits[place] + 1) / full_height, style };
            let step_area = part(area, 1 + position * step_width, 0, step_width, area.height);
            if area.height < MIN_HEIGHT_FOR_LABELS_ON_TOP {
                self.draw_low_step(place, verdict, column, step_area, buf);
            } else {
                self.draw_step(place, verdict, column, step_area, buf);
            }
        }
    }
}

impl Staircase<'_> {
    fn draw_step(&self, place: usize, verdict: Verdict, column: Column, area: Rect, buf: &mut Buffer) {
        let ui = self.ui;
        let column_area = part(area, 0, 1, area.width, area.height);
        column.render(column_area, buf);

        let digits = self.number.digits();
        let symbol = digit_symbol(digits[place]);
        let label = match verdict {
            Verdict::Bad => {
                let cross = if area.width > 1 { "✗" } else { "" };
                Span::styled(format!("{cross}{symbol}"), ui.skin.style(Role::Bad).reversed().bold())
            }
            Verdict::Good if place > 0 && area.width >= MIN_WIDTH_FOR_ARROWS => {
                let arrow = if digits[place - 1] < digits[place] { '↑' } else { '↓' };
                ui.bold(format!("{arrow}{symbol}"), Role::Text)
            }
            Verdict::Good | Verdict::Unjudged => ui.bold(symbol, Role::Text),
        };
        let above_the_bar = area.height - 1 - column.rows(column_area);
        label.into_centered_line().render(row(area, above_the_bar), buf);
    }

    /// Draws the digit on the bottom row, with its bar beside it or, if there is no room for that, above it.
    fn draw_low_step(&self, place: usize, verdict: Verdict, column: Column, area: Rect, buf: &mut Buffer) {
        let ui = self.ui;
        let bottom = area.height.saturating_sub(1);
        let symbol = digit_symbol(self.number.digits()[place]);
        let style = if verdict == Verdict::Bad { ui.skin.marked() } else { ui.skin.style(Role::Text) };
        Span::styled(symbol.to_string(), style).render(row(area, bottom), buf);

        let column_area =
            if area.width > 1 { part(area, 1, 0, area.width, area.height) } else { part(area, 0, 0, 1, bottom) };
        column.render(column_area, buf);
    }
}
