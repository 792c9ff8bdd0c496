//! Reads and writes a cell as two pixels, using the half-block characters.

use ratatui::{buffer::Cell, style::Color};

/// A cell's upper and lower pixel; `None` where the terminal's own background shows.
pub(super) type Pixels = [Option<Color>; 2];

/// `None` if the cell holds writing.
#[inline]
pub(super) fn pixels(cell: &Cell) -> Option<Pixels> {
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
pub(super) fn set_pixels(cell: &mut Cell, pixels: Pixels) {
    match pixels {
        [None, None] => return,
        [Some(Color::Reset), Some(Color::Reset)] => cell.set_char('█').set_fg(Color::Reset),
        [Some(upper), Some(lower)] if upper == lower => cell.set_symbol(" ").set_fg(Color::Reset).set_bg(upper),
        [Some(upper), lower] => cell.set_symbol("▀").set_fg(upper).set_bg(lower.unwrap_or_default()),
        [None, Some(lower)] => cell.set_char('▄').set_fg(lower).set_bg(Color::Reset),
    };
}
