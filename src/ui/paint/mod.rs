//! Pictures made of half blocks. A cell holds two square pixels, one above the other.
//!
//! A board first paints a [`Felt`], and then draws each piece on it as a [`Sprite`] of some [`Shape`].

mod canvas;
mod felt;
mod pixels;
mod shapes;
mod sprite;
mod texture;
mod token;

pub(crate) use canvas::Canvas;
pub(crate) use felt::Felt;
use ratatui::{buffer::Buffer, layout::Rect, style::Color};
pub(crate) use shapes::{Ball, Ring, Shape};
pub(crate) use sprite::Sprite;
pub(crate) use token::{SPARE, TINTS, Token};

use super::{Ui, colour, theme::Role};

/// How much of its brightness a dimmed picture keeps.
const DIMMED_LIGHT: f32 = 0.45;

/// Dims what has been drawn in `area`, so that it recedes behind an overlay. Pictures are darkened, and everything else
/// takes the colour of borders.
pub(crate) fn dim(area: Rect, buf: &mut Buffer, ui: &Ui) {
    let darker = |colour: Color| ui.skin.paint(colour::lit(colour::known(colour)?, DIMMED_LIGHT));
    for position in area.intersection(buf.area).positions() {
        let cell = &mut buf[position];
        let is_in_a_picture = cell.bg != ui.skin.colour(Role::Background);
        if is_in_a_picture && let Some(background) = darker(cell.bg) {
            cell.fg = darker(cell.fg).unwrap_or(background);
            cell.bg = background;
        } else {
            cell.set_style(ui.skin.style(Role::Border).not_bold());
        }
    }
}
