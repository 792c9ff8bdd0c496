//! A stepping number's picture in the menu.

use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};

use crate::{
    screens::explorer::tint,
    ui::{
        Ui,
        colour::Rgb,
        geometry::{cells, middle, part},
        paint::Felt,
        theme::Role,
        widgets::Column,
    },
};
pub(crate) const GROUND: Rgb = [22, 52, 56];
const DIGITS: [u8; 7] = [2, 3, 4, 5, 4, 5, 6];
const TALLEST: f64 = 6.0;

pub(crate) struct Emblem<'a> {
    pub(crate) ui: &'a Ui,
}

impl Widget for Emblem<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let ui = self.ui;
        Felt { ui, colour: GROUND }.under(area, buf, |buf| {
            let width = area.width / cells(DIGITS.len());
            let stairs = middle(area, width * cells(DIGITS.len()), area.height);
            for (x, digit) in (0..).zip(DIGITS) {
                let (step, room) = (
                    Column { share: f64::from(digit) / TALLEST, style: tint::of_striped_step(ui, &DIGITS, x.into()) },
                    part(stairs, x * width, 1, width, area.height),
                );
                step.render(room, buf);
                ui.bold(digit.to_string(), Role::Text)
                    .into_centered_line()
                    .render(part(stairs, x * width, room.height - step.rows(room), width, 1), buf);
            }
        });
    }
}
