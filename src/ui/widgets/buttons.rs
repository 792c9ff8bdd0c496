//! A row of choices, of which at most one is marked.

use ratatui::{buffer::Buffer, layout::Rect, text::Span, widgets::Widget};

use crate::ui::{
    Role, Target, Ui,
    geometry::{cells, middle, part},
    widgets::Clipped,
};
pub(crate) struct Buttons<'a> {
    pub(crate) ui: &'a Ui,
    pub(crate) buttons: Vec<(String, Target)>,
    pub(crate) marked: Option<usize>,
}

impl Widget for Buttons<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { ui, buttons, marked } = self;
        let widths: Vec<u16> = buttons.iter().map(|(label, _)| cells(label.chars().count()) + 3).collect();
        let words: u16 = widths.iter().sum();
        let gap = (area.width.saturating_sub(words) / cells(buttons.len() + 1)).min(4);
        let (area, mut x) = (middle(area, words + gap * cells(buttons.len().saturating_sub(1)), 1), 0);
        for (number, ((label, target), width)) in buttons.into_iter().zip(widths).enumerate() {
            let button = match marked == Some(number) {
                true => Span::styled(format!("▸ {label} "), ui.skin.marked()),
                false => ui.bold(format!("  {label} "), Role::Text),
            };
            Clipped::line(button).render(part(area, x, 0, width, 1), buf);
            ui.target(part(area, x, 0, width, 1), target);
            x += width + gap;
        }
    }
}
