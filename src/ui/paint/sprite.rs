//! Draws a [`Shape`] as a piece. Where boards are painted, its edges and its shadow are blended into whatever lies under
//! it. Where they are flat, it is a silhouette in one colour. In ASCII it is an outline.

use ratatui::{
    buffer::{Buffer, Cell},
    layout::{Position, Rect, Size},
    style::Color,
    text::{Line, Text},
    widgets::Widget,
};

use super::{
    Shape,
    pixels::Pixels,
    texture::{FULL_COVERAGE, Texel, Texture},
};
use crate::ui::{
    Ui, colour,
    geometry::{cells, middle},
    skin::Skin,
    theme::Role,
};

/// In a silhouette, a pixel with no channel brighter than this is left out, so that details such as eyes still show.
const BRIGHTEST_HOLE: u8 = 70;

/// A shape in the middle of its area.
pub(crate) struct Sprite<'a, S> {
    skin: &'a Skin,
    shape: S,
    /// The sprite's colour where boards are flat.
    role: Role,
    diameter: Option<f32>,
    is_hatched: bool,
}

impl<'a, S: Shape> Sprite<'a, S> {
    pub(crate) fn new(ui: &'a Ui, shape: S, role: Role) -> Self {
        Self { skin: &ui.skin, shape, role, diameter: None, is_hatched: false }
    }

    /// Sets the size in pixels. Without this, the shape is as large as its area allows.
    pub(crate) fn diameter(self, diameter: f32) -> Self {
        Self { diameter: Some(diameter), ..self }
    }

    /// Fills a flat sprite with a pattern, so that a marked piece stands out even with no colours.
    pub(crate) fn hatched(self, is_hatched: bool) -> Self {
        Self { is_hatched, ..self }
    }

    fn paint_cell(&self, cell: &mut Cell, upper: Texel, lower: Texel) {
        if upper.is_opaque() && lower.is_opaque() {
            Pixels { upper: self.skin.paint(upper.colour), lower: self.skin.paint(lower.colour) }.write(cell);
            return;
        }
        if let Some(under) = pixels_under(cell, upper, lower) {
            Pixels { upper: self.blend(upper, under.upper), lower: self.blend(lower, under.lower) }.write(cell);
        }
    }

    #[inline]
    fn blend(&self, texel: Texel, under: Option<Color>) -> Option<Color> {
        if texel.is_clear() {
            under
        } else if texel.is_opaque() {
            self.skin.paint(texel.colour)
        } else if let Some(background) = under.and_then(colour::known) {
            self.skin.paint(texel.over(background))
        } else if texel.is_half_covered() {
            // Nothing can be blended into an unknown colour, so the pixel is either all shape or all background.
            self.skin.paint(texel.colour)
        } else {
            under
        }
    }

    fn draw_in_ascii(&self, diameter: f32, area: Rect, buf: &mut Buffer) {
        let width = (diameter.round() as u16).clamp(1, area.width);
        let height = ((diameter / 2.0).round() as u16).clamp(1, area.height);
        let filling = if self.is_hatched { '#' } else { ' ' };
        let lines = self.shape.in_ascii(Size::new(width, height), filling);
        let text: Text = lines.into_iter().map(Line::from).collect();
        let area = middle(area, cells(text.width()), cells(text.height()));
        text.style(self.skin.style(self.role)).render(area, buf);
    }

    fn draw_flat_cell(&self, cell: &mut Cell, upper: Texel, lower: Texel) {
        let Some(mut pixels) = pixels_under(cell, upper, lower) else { return };
        let fills_upper = is_in_silhouette(upper);
        let fills_lower = is_in_silhouette(lower);
        if !fills_upper && !fills_lower {
            return;
        }
        let colour = self.skin.colour(self.role);
        if self.is_hatched && fills_upper && fills_lower {
            cell.set_char('▒').set_fg(colour);
        } else {
            if fills_upper {
                pixels.upper = Some(colour);
            }
            if fills_lower {
                pixels.lower = Some(colour);
            }
            pixels.write(cell);
        }
    }
}

impl<S: Shape> Widget for Sprite<'_, S> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        if area.is_empty() {
            return;
        }
        let largest_diameter = f32::from(area.width.min(2 * area.height));
        let diameter = self.diameter.unwrap_or(largest_diameter);
        if self.skin.ascii {
            self.draw_in_ascii(diameter, area, buf);
            return;
        }
        let texture = Texture::cached(&self.shape, area.as_size(), diameter);
        for (y, (upper_row, lower_row)) in (area.y..area.bottom()).zip(texture.cell_rows()) {
            for (x, (&upper, &lower)) in (area.x..area.right()).zip(upper_row.iter().zip(lower_row)) {
                if upper.is_clear() && lower.is_clear() {
                    continue;
                }
                let position = Position::new(x, y);
                let Some(cell) = buf.cell_mut(position) else { continue };
                if self.skin.is_painted() {
                    self.paint_cell(cell, upper, lower);
                } else {
                    self.draw_flat_cell(cell, upper, lower);
                }
            }
        }
    }
}

/// The pixels to draw over, or `None` if the cell should be left alone. Text is drawn over only where the shape covers
/// at least half of its cell.
#[inline]
fn pixels_under(cell: &Cell, upper: Texel, lower: Texel) -> Option<Pixels> {
    let covers_half_of_the_cell = upper.coverage + lower.coverage >= FULL_COVERAGE;
    match Pixels::read(cell) {
        None if covers_half_of_the_cell => Some(Pixels::both(Some(cell.bg))),
        pixels => pixels,
    }
}

fn is_in_silhouette(texel: Texel) -> bool {
    texel.is_half_covered() && texel.colour.iter().any(|&channel| channel > BRIGHTEST_HOLE)
}
