//! The bottom row of every screen, which lists the keys that work there.

use ratatui::{buffer::Buffer, layout::Rect, text::Line, widgets::Widget};

use super::scrolled::SCROLL_LABEL;
use crate::ui::{
    Ui,
    drawn::Target,
    geometry::{cells, part},
    keys::{Action, Binding},
    theme::Role,
};

/// A narrower footer sets its keys closer together, and may drop `Esc back`, which everybody tries anyway.
const LEAST_ROOMY_WIDTH: u16 = 60;

/// Shows the pinned bindings, and as many of the others as fit, all in their given order.
pub(crate) struct Footer<'a> {
    pub(crate) ui: &'a Ui,
    pub(crate) bindings: &'a [Binding],
}

struct Item<'a> {
    binding: &'a Binding,
    text: Line<'static>,
    width: u16,
    is_pinned: bool,
}

impl Footer<'_> {
    fn items(&self, is_roomy: bool) -> Vec<Item<'_>> {
        let mut items = Vec::new();
        let can_scroll = self.ui.measures().overflow > 0;
        let is_shown = |binding: &&Binding| !binding.label.is_empty() && (binding.label != SCROLL_LABEL || can_scroll);
        for binding in self.bindings.iter().filter(is_shown) {
            let keys = self.ui.bold(binding.keys(&self.ui.keys), Role::Accent);
            let label = self.ui.span(format!(" {}", binding.label), Role::Muted);
            let text = Line::from(vec![keys, label]);
            let width = cells(text.width());
            let is_pinned = binding.is_pinned && (is_roomy || binding.actions != [Action::Back]);
            items.push(Item { binding, text, width, is_pinned });
        }
        items
    }
}

impl Widget for Footer<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let is_roomy = area.width >= LEAST_ROOMY_WIDTH;
        let margin = if is_roomy { 1 } else { 0 };
        let gap = margin + 1;
        let items = self.items(is_roomy);

        // Each item is counted with the gap after it. The last gap pays for the margin, with one cell to spare.
        let pinned_width: u16 = items.iter().filter(|item| item.is_pinned).map(|item| item.width + gap).sum();
        let mut spare_width = (area.width + 1).saturating_sub(pinned_width);
        let mut x = margin;
        for item in items {
            if !item.is_pinned {
                if item.width + gap > spare_width {
                    continue;
                }
                spare_width -= item.width + gap;
            }
            let item_area = part(area, x, 0, item.width, 1);
            item.text.render(item_area, buf);
            if let [action] = item.binding.actions[..] {
                self.ui.target(item_area, Target::Action(action));
            }
            x += item.width + gap;
        }
    }
}
