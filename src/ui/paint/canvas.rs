//! Paints rectangles of pixels, for boards whose squares do not line up with the terminal's cells.

use ratatui::{buffer::Buffer, layout::Rect};

use super::pixels::Pixels;
use crate::ui::{Ui, colour::Rgb};

/// An area of the screen, measured in pixels from its top left corner. A cell is one pixel wide and two tall.
/// Where boards are flat, nothing is painted.
pub(crate) struct Canvas<'a> {
    pub(crate) ui: &'a Ui,
    pub(crate) area: Rect,
}

impl Canvas<'_> {
    pub(crate) fn fill(&self, pixels: Rect, colour: Rgb, buf: &mut Buffer) {
        let Some(colour) = self.ui.skin.paint(colour) else { return };
        let pixels = pixels.intersection(Rect::new(0, 0, self.area.width, self.area.height.saturating_mul(2)));
        if pixels.is_empty() {
            return;
        }
        for row in pixels.top() / 2..pixels.bottom().div_ceil(2) {
            let covers_upper = 2 * row >= pixels.top();
            let covers_lower = 2 * row + 1 < pixels.bottom();
            for x in pixels.left()..pixels.right() {
                let Some(cell) = buf.cell_mut((self.area.x + x, self.area.y + row)) else { continue };
                let mut halves = Pixels::read(cell).unwrap_or(Pixels::both(Some(cell.bg)));
                if covers_upper {
                    halves.upper = Some(colour);
                }
                if covers_lower {
                    halves.lower = Some(colour);
                }
                halves.write(cell);
            }
        }
    }

    pub(crate) fn dot(&self, x: u16, y: u16, colour: Rgb, buf: &mut Buffer) {
        self.fill(Rect::new(x, y, 1, 1), colour, buf);
    }
}
