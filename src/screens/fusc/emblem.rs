//! The sequence's picture in the menu: one row of it, between two powers of two.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Style,
    widgets::{Sparkline, Widget},
};

use crate::ui::{
    Ui, colour,
    colour::Rgb,
    geometry::{cells, middle, row},
    paint::Felt,
    theme::Role,
};
pub(crate) const NIGHT: Rgb = [26, 32, 66];
const LOW: Rgb = [100, 170, 255];
const HIGH: Rgb = [255, 110, 200];

pub(crate) struct Emblem<'a> {
    pub(crate) ui: &'a Ui,
}

impl Widget for Emblem<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let ui = self.ui;
        Felt { ui, colour: NIGHT }.render(area, buf);
        let first = 1u16 << area.width.saturating_sub(1).clamp(1, 16).ilog2();
        let terms: Vec<u64> = crate::math::fusc::terms(first.into())
            .take(usize::from(first) + 1)
            .map(|term| term.try_into().unwrap_or(0))
            .collect();
        let pitch = usize::from(area.width) / terms.len();
        let bars = middle(area, cells(terms.len() * pitch), area.height);
        Sparkline::default().data(terms.iter().flat_map(|&term| vec![term; pitch])).render(bars, buf);
        for y in 0..bars.height {
            let colour = colour::mix(HIGH, LOW, f32::from(y) / f32::from(bars.height));
            buf.set_style(row(bars, y), Style::new().fg(ui.skin.paint_or(colour, Role::Token)));
        }
    }
}
