//! The picture of the stepping numbers in the menu: one of them, drawn as a staircase.

use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};

use crate::{
    screens::explorer::tint,
    ui::{
        Ui,
        colour::Rgb,
        geometry::{cells, middle, part, row},
        paint::Felt,
        theme::Role,
        widgets::Column,
    },
};

/// The background colour of every picture of stepping numbers.
pub(crate) const GROUND: Rgb = [22, 52, 56];
const DIGITS: [u8; 7] = [2, 3, 4, 5, 4, 5, 6];
const GREATEST_DIGIT: f64 = 6.0;

pub(crate) struct Emblem<'a> {
    pub(crate) ui: &'a Ui,
}

impl Widget for Emblem<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let ui = self.ui;
        Felt { ui, colour: GROUND }.under(area, buf, |buf| draw_steps(area, buf, ui));
    }
}

fn draw_steps(area: Rect, buf: &mut Buffer, ui: &Ui) {
    let step_count = cells(DIGITS.len());
    let step_width = area.width / step_count;
    let area = middle(area, step_width * step_count, area.height);
    for (place, digit) in DIGITS.into_iter().enumerate() {
        let step_area = part(area, cells(place) * step_width, 0, step_width, area.height);
        // The top row is kept for the tallest bar's digit.
        let column_area = part(step_area, 0, 1, step_width, area.height);
        let style = tint::of_striped_step(ui, &DIGITS, place);
        let column = Column { share: f64::from(digit) / GREATEST_DIGIT, style };
        column.render(column_area, buf);

        let above_the_bar = column_area.height - column.rows(column_area);
        ui.bold(digit.to_string(), Role::Text).into_centered_line().render(row(step_area, above_the_bar), buf);
    }
}
