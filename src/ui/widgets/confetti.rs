//! Confetti that falls through an area, and shows only on its blank cells.
//!
//! It keeps no state. Each piece's column, delay, speed and look come from a hash of its number, so any moment of the
//! animation can be drawn by itself.

use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};

use crate::ui::{Ui, theme::Role};

const ROLES: [Role; 5] = [Role::Gold, Role::Token, Role::You, Role::Rival, Role::Good];
const SHAPES: [char; 4] = ['*', '•', '◆', '+'];
const CELLS_PER_PIECE: u32 = 14;

pub(crate) struct Confetti<'a> {
    pub(crate) ui: &'a Ui,
    /// How far the animation has got, from 0 to 1.
    pub(crate) through: f32,
}

impl Widget for Confetti<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        for piece in 1..=area.area() / CELLS_PER_PIECE {
            let [column, delay, speed, look] = scramble(piece).to_le_bytes();
            // These distances are in heights of the area. A piece starts up to one above it, and falls two or three.
            let start_above = f32::from(delay) / 255.0;
            let whole_fall = 2.0 + f32::from(speed) / 255.0;
            let depth = self.through * whole_fall - start_above;
            if !(0.0..1.0).contains(&depth) {
                continue;
            }
            let x = (f32::from(column) / 256.0 * f32::from(area.width)) as u16;
            let y = (depth * f32::from(area.height)) as u16;
            if let Some(cell) = buf.cell_mut((area.x + x, area.y + y))
                && cell.symbol() == " "
            {
                let shape = SHAPES[usize::from(look) % SHAPES.len()];
                let role = ROLES[usize::from(look) % ROLES.len()];
                cell.set_char(shape).set_style(self.ui.skin.style(role));
            }
        }
    }
}

/// A quick multiplicative hash, which gives neighbouring numbers unrelated bytes.
fn scramble(number: u32) -> u32 {
    number.wrapping_mul(0x9E37_79B1).rotate_left(13).wrapping_mul(0x85EB_CA6B)
}
