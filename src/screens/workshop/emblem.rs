//! The workshop's picture in the menu: a rule with a blank in it, over a strip of values.

use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};

use super::picture::on_ramp;
use crate::ui::{
    Ui,
    colour::Rgb,
    geometry::{middle, row},
    paint::{Canvas, Felt},
    theme::Role,
    widgets::squares::SAFE,
};

const TABLE: Rgb = [24, 58, 92];
/// Each tile's value is the remainder of its place divided by this, as when a move takes from 1 to 3.
const PERIOD: u16 = 4;

pub(crate) struct Emblem<'a> {
    pub(crate) ui: &'a Ui,
}

impl Widget for Emblem<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let ui = self.ui;
        Felt { ui, colour: TABLE }.under(area, buf, |buf| {
            let tile_rows = (area.height / 4).max(1);
            let tile_width = 2 * tile_rows;
            let tiles = area.width.saturating_sub(2) / tile_width;
            let area = middle(area, tiles * tile_width, 2 + tile_rows);
            ui.bold("n → n - ?", Role::Gold).into_centered_line().render(row(area, 0), buf);
            for place in 0..tiles {
                let value = place % PERIOD;
                let colour = if value == 0 { SAFE } else { on_ramp(f32::from(value) / f32::from(PERIOD)) };
                Canvas { ui, area }.fill(Rect::new(place * tile_width, 4, tile_width, 2 * tile_rows), colour, buf);
            }
        });
    }
}
