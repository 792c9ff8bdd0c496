//! Pictures in half blocks: a cell is two square pixels, one over the other.

mod felt;
mod shapes;
mod sprite;
mod token;

pub(crate) use felt::Felt;
use ratatui::{
    buffer::{Buffer, Cell},
    layout::Rect,
    style::Color,
};
pub(crate) use shapes::{Ball, Ring};
pub(crate) use sprite::{Shape, Sprite};
pub(crate) use token::{SPARE, TINTS, Token};

use crate::ui::{Role, Ui, colour};

/// A cell's upper and lower pixel; `None` where the terminal's own background shows.
type Pixels = [Option<Color>; 2];

/// `None` if the cell holds writing.
#[inline]
fn pixels(cell: &Cell) -> Option<Pixels> {
    let (ink, ground) = (Some(cell.fg), Some(cell.bg).filter(|&ground| ground != Color::Reset));
    match cell.symbol() {
        " " => Some([ground; 2]),
        "▀" => Some([ink, ground]),
        "▄" => Some([ground, ink]),
        "█" => Some([ink; 2]),
        _ => None,
    }
}

/// One colour is a space on that background, since a font's full block can leave seams.
#[inline]
fn set_pixels(cell: &mut Cell, pixels: Pixels) {
    match pixels {
        [None, None] => return,
        [Some(Color::Reset), Some(Color::Reset)] => cell.set_char('█').set_fg(Color::Reset),
        [Some(upper), Some(lower)] if upper == lower => cell.set_symbol(" ").set_fg(Color::Reset).set_bg(upper),
        [Some(upper), lower] => cell.set_symbol("▀").set_fg(upper).set_bg(lower.unwrap_or_default()),
        [None, Some(lower)] => cell.set_char('▄').set_fg(lower).set_bg(Color::Reset),
    };
}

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
