//! Words in large, bright letters.

use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    widgets::Widget,
};
use tui_big_text::{BigText, PixelSize};

use crate::ui::{
    Ui,
    colour::{self, Rgb, WHITE},
    geometry::{cells, middle},
    paint::Canvas,
    theme::Role,
};

/// A letter is this many pixels wide and tall.
const LETTER: u16 = 8;
const SHADOW: Rgb = [10, 14, 20];

/// Draws `text` in the middle of its area, in the largest letters that fit. In ASCII it draws nothing.
pub(crate) struct Banner<'a> {
    pub(crate) ui: &'a Ui,
    pub(crate) text: &'a str,
    pub(crate) role: Role,
}

impl Widget for Banner<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let skin = &self.ui.skin;
        let letters = cells(self.text.len());
        let full_size = middle(area, letters * LETTER, LETTER / 2);
        if skin.ascii {
            return;
        }
        if area.width < letters * LETTER {
            self.flat(PixelSize::Quadrant, middle(area, letters * LETTER / 2, LETTER / 2), buf);
        } else if skin.is_painted() {
            self.painted(full_size, buf);
        } else {
            self.flat(PixelSize::HalfHeight, full_size, buf);
        }
    }
}

impl Banner<'_> {
    fn flat(&self, pixel_size: PixelSize, area: Rect, buf: &mut Buffer) {
        let style = self.ui.skin.style(self.role);
        BigText::builder().pixel_size(pixel_size).lines([self.text.into()]).style(style).build().render(area, buf);
    }

    /// The letters fade from white to their colour, and cast a shadow.
    fn painted(&self, area: Rect, buf: &mut Buffer) {
        let size = Size::new(cells(self.text.len()) * LETTER, LETTER);
        let mut pixels = Buffer::empty(Rect::from((Default::default(), size)));
        self.flat(PixelSize::Full, pixels.area, &mut pixels);
        let lit: Vec<_> = pixels.area.positions().filter(|&pixel| pixels[pixel].symbol() != " ").collect();

        let canvas = Canvas { ui: self.ui, area };
        for pixel in &lit {
            canvas.dot(pixel.x + 1, pixel.y + 1, SHADOW, buf);
        }
        let foot = self.ui.skin.rgb(self.role);
        for pixel in &lit {
            let share_of_white = 0.75 * (1.0 - f32::from(pixel.y) / f32::from(LETTER - 1));
            canvas.dot(pixel.x, pixel.y, colour::mix(foot, WHITE, share_of_white), buf);
        }
    }
}
