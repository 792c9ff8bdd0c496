//! A centred row of buttons, of which at most one is marked.

use ratatui::{buffer::Buffer, layout::Rect, text::Span, widgets::Widget};
use unicode_width::UnicodeWidthStr;

use super::Clipped;
use crate::ui::{
    Ui,
    drawn::Target,
    geometry::{cells, middle, part},
    theme::Role,
};

/// A button has two cells for the pointer before its label, and a space after it.
const PADDING: u16 = 3;
const WIDEST_GAP: u16 = 4;

pub(crate) struct Buttons<'a> {
    pub(crate) ui: &'a Ui,
    /// Each button's label, and what a click on it means.
    pub(crate) buttons: Vec<(String, Target)>,
    pub(crate) marked: Option<usize>,
}

impl Buttons<'_> {
    /// The width that buttons with these labels need.
    pub(crate) fn least_width(labels: &[String]) -> u16 {
        labels.iter().map(|label| button_width(label)).sum()
    }
}

impl Widget for Buttons<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { ui, buttons, marked } = self;
        let count = cells(buttons.len());
        let total_width: u16 = buttons.iter().map(|(label, _)| button_width(label)).sum();
        let gap = (area.width.saturating_sub(total_width) / (count + 1)).min(WIDEST_GAP);
        let row = middle(area, total_width + gap * count.saturating_sub(1), 1);

        let mut x = 0;
        for (index, (label, target)) in buttons.into_iter().enumerate() {
            let text = if marked == Some(index) {
                Span::styled(format!("▸ {label} "), ui.skin.marked())
            } else {
                ui.bold(format!("  {label} "), Role::Text)
            };
            let width = button_width(&label);
            let button_area = part(row, x, 0, width, 1);
            Clipped::line(text).render(button_area, buf);
            if marked == Some(index) {
                ui.focus(button_area);
            }
            ui.target(button_area, target);
            x += width + gap;
        }
    }
}

fn button_width(label: &str) -> u16 {
    cells(label.width()) + PADDING
}
