//! The picture of fusc in the menu: one row of the sequence, from one power of two to the next, as bars.

use std::iter;

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Style,
    widgets::{Sparkline, Widget},
};

use crate::{
    math::fusc,
    ui::{
        Ui,
        colour::{self, Rgb},
        geometry::{cells, middle, row},
        paint::Felt,
        theme::Role,
    },
};

/// The background colour of every picture of fusc.
pub(crate) const NIGHT: Rgb = [26, 32, 66];
const TOP_COLOUR: Rgb = [255, 110, 200];
const BOTTOM_COLOUR: Rgb = [100, 170, 255];
const MAX_ROW_START: u16 = 16;

pub(crate) struct Emblem<'a> {
    pub(crate) ui: &'a Ui,
}

impl Widget for Emblem<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let ui = self.ui;
        Felt { ui, colour: NIGHT }.render(area, buf);

        // The row that starts at index n has n + 1 terms. This is the longest row that fits.
        let row_start: usize = 1 << area.width.saturating_sub(1).clamp(1, MAX_ROW_START).ilog2();
        let term_count = row_start + 1;
        let bar_width = usize::from(area.width) / term_count;
        let mut heights = Vec::new();
        for term in fusc::terms(row_start.into()).take(term_count) {
            heights.extend(iter::repeat_n(u64::try_from(term).unwrap_or(0), bar_width));
        }
        let bars = middle(area, cells(heights.len()), area.height);
        Sparkline::default().data(heights).render(bars, buf);

        for y in 0..bars.height {
            let colour = colour::mix(TOP_COLOUR, BOTTOM_COLOUR, f32::from(y) / f32::from(bars.height));
            buf.set_style(row(bars, y), Style::new().fg(ui.skin.paint_or(colour, Role::Token)));
        }
    }
}
