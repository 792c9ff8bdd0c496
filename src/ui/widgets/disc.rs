//! Round pieces, at any size.

use ratatui::{
    buffer::Buffer,
    layout::{Margin, Rect},
    text::Span,
    widgets::{Fill, Widget},
};

use crate::ui::{
    Role, Skin, Ui,
    geometry::{part, row},
};

/// By which quarters of a cell are inked: 1 and 2 above, 4 and 8 below.
const QUADRANTS: [&str; 16] = [" ", "▘", "▝", "▀", "▖", "▌", "▞", "▛", "▗", "▚", "▐", "▜", "▄", "▙", "▟", "█"];
const WHOLE: usize = 15;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shading {
    Solid,
    /// About to be taken.
    Hatched,
    /// Just taken.
    Ring,
}

/// Fills its area, or when scaled down the middle of it.
#[derive(Clone, Copy)]
pub(crate) struct Disc<'a> {
    skin: &'a Skin,
    role: Role,
    shading: Shading,
    scale: f32,
}

impl<'a> Disc<'a> {
    pub(crate) fn new(ui: &'a Ui, role: Role, shading: Shading) -> Self {
        Self { skin: &ui.skin, role, shading, scale: 1.0 }
    }

    pub(crate) fn scaled(self, scale: f32) -> Self {
        Self { scale, ..self }
    }

    fn dot(self, area: Rect, buf: &mut Buffer) {
        let style = self.skin.style(self.role);
        let dot = match self.shading {
            Shading::Solid => Span::styled("●", style),
            Shading::Hatched => Span::styled("●", style.reversed()),
            Shading::Ring => Span::styled("×", style),
        };
        dot.render(part(area, area.width / 2, 0, 1, 1), buf);
    }

    fn blocks(self, area: Rect, buf: &mut Buffer) {
        let (style, face, rim) = (self.skin.style(self.role), self.skin.colour(self.role), self.skin.shade(self.role));
        // Lengths are in columns; a row is two of them.
        let (width, height) = (f32::from(area.width), 2.0 * f32::from(area.height));
        // The allowance keeps a lone dot from standing at the top and bottom.
        let edge = self.scale * (width.min(height) / 2.0 + if width < height { 0.35 } else { 0.1 });
        let inner = edge - (edge * 0.14).max(0.9);
        for (x, y) in (0..area.height).flat_map(|y| (0..area.width).map(move |x| (x, y))) {
            let (mut inside, mut core) = (0, 0);
            for quarter in 0..4u16 {
                let across = (f32::from(2 * x + quarter % 2) + 0.5 - width) / 2.0;
                let down = f32::from(2 * y + quarter / 2) + 0.5 - height / 2.0;
                let squared = across * across + down * down;
                inside |= usize::from(squared <= edge * edge) << quarter;
                core |= usize::from(inner > 0.0 && squared <= inner * inner) << quarter;
            }
            let has_rim = area.height > 3;
            let (glyph, style) = match self.shading {
                _ if inside == 0 => continue,
                Shading::Ring => (QUADRANTS[inside & !core], style),
                _ if inside != WHOLE => (QUADRANTS[inside], style.fg(if has_rim { rim } else { face })),
                Shading::Hatched if core == WHOLE || !has_rim => ("▒", if face == rim { style } else { style.bg(rim) }),
                _ if has_rim && face != rim => (QUADRANTS[core], style.bg(rim)),
                _ => ("█", style),
            };
            Fill::new(glyph).style(style).render(part(area, x, y, 1, 1), buf);
        }
    }

    fn outline(self, area: Rect, buf: &mut Buffer) {
        let inside = match self.shading {
            Shading::Solid => "#",
            Shading::Hatched => ":",
            Shading::Ring => " ",
        };
        let (last, slope) = (area.height.saturating_sub(1), (area.height + 1) / 3);
        for y in 0..area.height {
            let from_edge = y.min(last - y);
            let indent = (slope.saturating_sub(from_edge) * (2 + area.height / 7) / 2).min(area.width / 3);
            let line = row(area, y).inner(Margin::new(if last > 1 { indent } else { 0 }, 0));
            let (left, between, right) = match (from_edge, y * 2 < last) {
                (0, true) if last > 1 => (".", "-", "."),
                (0, false) if last > 1 => ("'", "-", "'"),
                _ if from_edge >= slope => ("(", inside, ")"),
                (_, true) => ("/", inside, "\\"),
                (_, false) => ("\\", inside, "/"),
            };
            let text = format!("{left}{}{right}", between.repeat(line.width.saturating_sub(2).into()));
            Span::styled(text, self.skin.style(self.role)).render(line, buf);
        }
    }
}

impl Widget for Disc<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        match area.height {
            1 => self.dot(area, buf),
            _ if self.skin.ascii => self.outline(area, buf),
            _ => self.blocks(area, buf),
        }
    }
}
