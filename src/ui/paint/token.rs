//! One token.

use ratatui::{buffer::Buffer, layout::Rect, style::Style, text::Span, widgets::Widget};

use super::{Ball, Sprite};
use crate::ui::{Ui, colour::Rgb, theme::Role};

/// The coach's colours for tokens, each with the role that stands for it where pieces are flat.
pub(crate) const TINTS: [(Rgb, Role); 4] = [
    ([235, 95, 130], Role::Rival),
    ([240, 185, 60], Role::Gold),
    ([85, 160, 245], Role::You),
    ([110, 205, 120], Role::Good),
];
pub(crate) const SPARE: (Rgb, Role) = TINTS[1];
const MARKED: Rgb = [245, 240, 230];

pub(crate) struct Token<'a> {
    pub(crate) ui: &'a Ui,
    pub(crate) tint: Option<(Rgb, Role)>,
    pub(crate) is_marked: bool,
}

impl Widget for Token<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let skin = &self.ui.skin;
        let (colour, role) = match self.tint {
            _ if self.is_marked => (MARKED, Role::Accent),
            Some(tint) => tint,
            None => (skin.rgb(Role::Token), Role::Token),
        };
        if area.height > 1 {
            // Flat tokens that touched would run together.
            let diameter = f32::from(area.width.min(2 * area.height)) - if skin.is_painted() { 0.0 } else { 1.5 };
            return Sprite::new(self.ui, Ball(colour), role)
                .diameter(diameter)
                .hatched(self.is_marked)
                .render(area, buf);
        }
        let style = Style::new().fg(skin.paint_or(colour, role));
        Span::styled("●", if self.is_marked { style.reversed() } else { style }).render(area, buf);
    }
}
