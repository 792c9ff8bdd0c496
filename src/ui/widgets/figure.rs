//! Large figures.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Style,
    widgets::{Fill, Widget},
};

use crate::ui::geometry::{cells, middle, part};

/// Digits and a few signs, in the middle of the area.
pub(crate) struct Figure<'a> {
    pub(crate) text: &'a str,
    pub(crate) style: Style,
}

impl Figure<'_> {
    pub(crate) const HEIGHT: u16 = 3;

    pub(crate) fn width(text: &str) -> u16 {
        cells(4 * text.chars().count()).saturating_sub(1)
    }
}

impl Widget for Figure<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let area = middle(area, Self::width(self.text), Self::HEIGHT);
        Fill::new(" ").style(self.style).render(area, buf);
        for (left, dots) in (0..).step_by(4).zip(self.text.chars().map(dots)) {
            for (x, y) in (0..3).flat_map(|x| (0..Self::HEIGHT).map(move |y| (x, y))) {
                let inked = |half: u16| half > 0 && dots[usize::from(3 * (half - 1) + x)] == b'#';
                let glyph = [" ", "▀", "▄", "█"][usize::from(inked(2 * y)) + 2 * usize::from(inked(2 * y + 1))];
                Fill::new(glyph).render(part(area, left + x, y, 1, 1), buf);
            }
        }
    }
}

/// Three columns of five dots, read across from the top.
fn dots(c: char) -> &'static [u8; 15] {
    match c {
        '0' => b"####.##.##.####",
        '1' => b".#.##..#..#.###",
        '2' => b"###..#####..###",
        '3' => b"###..#.##..####",
        '4' => b"#.##.####..#..#",
        '5' => b"####..###..####",
        '6' => b"####..####.####",
        '7' => b"###..#..#..#..#",
        '8' => b"####.#####.####",
        '9' => b"####.####..####",
        '£' => b".##.#.###.#.###",
        'p' => b"...####.#####..",
        '.' => b".............#.",
        _ => b"......###......",
    }
}
