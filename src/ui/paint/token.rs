//! The round token that the heap games share. It is a shaded ball, or a dot if it has only one cell.

use ratatui::{buffer::Buffer, layout::Rect, style::Style, text::Span, widgets::Widget};

use super::{Ball, Canvas, Sprite};
use crate::ui::{
    Ui,
    colour::{self, Rgb, WHITE},
    theme::Role,
};

/// The colours that the coach gives to groups of tokens, each with the role to use where boards are flat.
pub(crate) const TINTS: [(Rgb, Role); 4] = [
    ([235, 95, 130], Role::Rival),
    ([240, 185, 60], Role::Gold),
    ([85, 160, 245], Role::You),
    ([110, 205, 120], Role::Good),
];
/// The tint of the tokens that are left over when the coach has grouped the rest.
pub(crate) const SPARE: (Rgb, Role) = TINTS[1];
const MARKED: (Rgb, Role) = ([245, 240, 230], Role::Accent);

/// Flat tokens that touched would run together, so they are this many pixels narrower than their area.
const FLAT_GAP: f32 = 1.5;

pub(crate) struct Token<'a> {
    pub(crate) ui: &'a Ui,
    /// Without a tint, the token has the theme's colour.
    pub(crate) tint: Option<(Rgb, Role)>,
    pub(crate) is_marked: bool,
}

impl Token<'_> {
    /// The smallest token that still has a highlight and a shaded side.
    fn draw_four_pixels(&self, colour: Rgb, area: Rect, buf: &mut Buffer) {
        let canvas = Canvas { ui: self.ui, area };
        canvas.fill(Rect::new(0, 0, 2, 2), colour::lit(colour, 0.85), buf);
        canvas.dot(0, 0, colour::mix(colour, WHITE, 0.35), buf);
        canvas.dot(1, 1, colour::lit(colour, 0.6), buf);
    }
}

impl Widget for Token<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let skin = &self.ui.skin;
        let plain = (skin.rgb(Role::Token), Role::Token);
        let (colour, role) = if self.is_marked { MARKED } else { self.tint.unwrap_or(plain) };
        if area.height == 1 && area.width > 1 && skin.is_painted() {
            self.draw_four_pixels(colour, area, buf);
        } else if area.height > 1 {
            let gap = if skin.is_painted() || skin.ascii { 0.0 } else { FLAT_GAP };
            let diameter = f32::from(area.width.min(2 * area.height)) - gap;
            Sprite::new(self.ui, Ball(colour), role).diameter(diameter).hatched(self.is_marked).render(area, buf);
        } else {
            let mut style = Style::new().fg(skin.paint_or(colour, role));
            if self.is_marked {
                style = style.reversed();
            }
            Span::styled("●", style).render(area, buf);
        }
    }
}
