//! Reads and writes a cell as two pixels, using the half-block characters.

use ratatui::{buffer::Cell, style::Color};

/// The two halves of a cell. A half is `None` where the terminal's own background shows.
#[derive(Clone, Copy)]
pub(super) struct Pixels {
    pub(super) upper: Option<Color>,
    pub(super) lower: Option<Color>,
}

impl Pixels {
    pub(super) fn both(colour: Option<Color>) -> Self {
        Self { upper: colour, lower: colour }
    }

    /// Returns `None` if the cell holds text.
    #[inline]
    pub(super) fn read(cell: &Cell) -> Option<Self> {
        let foreground = Some(cell.fg);
        let background = if cell.bg == Color::Reset { None } else { Some(cell.bg) };
        match cell.symbol() {
            " " => Some(Self::both(background)),
            "▀" => Some(Self { upper: foreground, lower: background }),
            "▄" => Some(Self { upper: background, lower: foreground }),
            "█" => Some(Self::both(foreground)),
            _ => None,
        }
    }

    #[inline]
    pub(super) fn write(self, cell: &mut Cell) {
        match (self.upper, self.lower) {
            (None, None) => {}
            // The terminal's own text colour can only be drawn as a foreground.
            (Some(Color::Reset), Some(Color::Reset)) => {
                cell.set_symbol("█").set_fg(Color::Reset);
            }
            // Any other single colour is drawn as a background, because a font's full block can leave seams.
            (Some(upper), Some(lower)) if upper == lower => {
                cell.set_symbol(" ").set_fg(Color::Reset).set_bg(upper);
            }
            (Some(upper), lower) => {
                cell.set_symbol("▀").set_fg(upper).set_bg(lower.unwrap_or(Color::Reset));
            }
            (None, Some(lower)) => {
                cell.set_symbol("▄").set_fg(lower).set_bg(Color::Reset);
            }
        }
    }
}
