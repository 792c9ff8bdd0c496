//! Pictures in half blocks: a cell is two square pixels, one over the other.

mod felt;
mod pixels;
mod shapes;
mod sprite;
mod token;

pub(crate) use felt::Felt;
use ratatui::{buffer::Buffer, layout::Rect, style::Color};
pub(crate) use shapes::{Ball, Ring};
pub(crate) use sprite::{Shape, Sprite};
pub(crate) use token::{SPARE, TINTS, Token};

use crate::ui::{Role, Ui, colour};

/// Puts a screen in the background of whatever is drawn over it.
pub(crate) fn dim(area: Rect, buf: &mut Buffer, ui: &Ui) {
    const LIGHT: f32 = 0.45;
    let darker = |colour: Color| ui.skin.paint(colour::lit(colour::known(colour)?, LIGHT));
    for position in area.intersection(buf.area).positions() {
        let cell = &mut buf[position];
        let is_on_a_table = cell.bg != ui.skin.colour(Role::Background);
        match darker(cell.bg).filter(|_| is_on_a_table) {
            Some(ground) => cell.set_fg(darker(cell.fg).unwrap_or(ground)).set_bg(ground),
            None => cell.set_style(ui.skin.style(Role::Border).not_bold()),
        };
    }
}
