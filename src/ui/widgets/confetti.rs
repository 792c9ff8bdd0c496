//! Falling paper, on whatever is blank.

use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};

use crate::ui::{Role, Ui};

const ROLES: [Role; 5] = [Role::Gold, Role::Token, Role::You, Role::Rival, Role::Good];
const SHAPES: [char; 4] = ['*', '•', '◆', '+'];
const CELLS_A_PIECE: u32 = 14;

pub(crate) struct Confetti<'a> {
    pub(crate) ui: &'a Ui,
    /// From 0 to 1.
    pub(crate) through: f32,
}

impl Widget for Confetti<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        for piece in 0..area.area() / CELLS_A_PIECE {
            let [across, delay, speed, kind] =
                (piece + 1).wrapping_mul(0x9E37_79B1).rotate_left(13).wrapping_mul(0x85EB_CA6B).to_le_bytes();
            let fallen = self.through * (2.0 + f32::from(speed) / 255.0) - f32::from(delay) / 255.0;
            let x = (f32::from(across) / 256.0 * f32::from(area.width)) as u16;
            let y = (fallen * f32::from(area.height)) as u16;
            if (0.0..1.0).contains(&fallen)
                && let Some(cell) = buf.cell_mut((area.x + x, area.y + y)).filter(|cell| cell.symbol() == " ")
            {
                let kind = usize::from(kind);
                cell.set_char(SHAPES[kind % SHAPES.len()]).set_style(self.ui.skin.style(ROLES[kind % ROLES.len()]));
            }
        }
    }
}
