//! The keys that work now.

use ratatui::{buffer::Buffer, layout::Rect, text::Line, widgets::Widget};

use crate::ui::{
    Role, Target, Ui,
    geometry::{cells, part},
    keys::{Action, Binding},
};

/// A narrower footer sets its keys closer, and may drop `Esc back`, which everybody tries anyway.
const ROOMY_WIDTH: u16 = 60;

/// As many of the keys as fit, in their order, and always the pinned ones.
pub(crate) struct Footer<'a> {
    pub(crate) ui: &'a Ui,
    pub(crate) bindings: &'a [Binding],
}

impl Widget for Footer<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (ui, is_roomy) = (self.ui, area.width >= ROOMY_WIDTH);
        let gap = if is_roomy { 2 } else { 1 };
        let words = |binding: &Binding| {
            Line::from(vec![
                ui.bold(binding.keys(&ui.keys), Role::Accent),
                ui.span(format!(" {}", binding.label), Role::Muted),
            ])
        };
        let labelled = self.bindings.iter().filter(|binding| !binding.label.is_empty());
        let items: Vec<(&Binding, Line)> = labelled.map(|binding| (binding, words(binding))).collect();
        let is_pinned = |binding: &Binding| binding.is_pinned && (is_roomy || binding.actions != [Action::Back]);
        let cost = |line: &Line| cells(line.width()) + gap;
        let pinned: u16 = items.iter().filter(|(binding, _)| is_pinned(binding)).map(|(_, line)| cost(line)).sum();
        let (mut x, mut spare) = (gap - 1, (area.width + 1).saturating_sub(pinned));
        for (binding, line) in items {
            let cost = cost(&line);
            if !is_pinned(binding) {
                let Some(left) = spare.checked_sub(cost) else { continue };
                spare = left;
            }
            let covered = part(area, x, 0, cost - gap, 1);
            line.render(covered, buf);
            if let [action] = binding.actions[..] {
                ui.target(covered, Target::Action(action));
            }
            x += cost;
        }
    }
}
