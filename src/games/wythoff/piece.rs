//! The picture of the queen: a crown, drawn pixel by pixel so that it is sharp at every size.

use ratatui::{buffer::Buffer, layout::Rect};

use crate::ui::{colour::Rgb, geometry::cells, paint::Canvas};

/// The colour of each letter in a picture: gold, shaded gold, pearl and ruby. A space is clear.
const COLOURS: [(char, Rgb); 4] =
    [('g', [255, 205, 50]), ('s', [205, 145, 25]), ('p', [255, 255, 255]), ('r', [230, 40, 70])];

/// These are square, and in order of size.
#[rustfmt::skip]
const CROWNS: [&[&str]; 3] = [
    &[
        "p p p",
        "g g g",
        "ggggg",
        "grgrg",
        "sssss",
    ],
    &[
        "   p   ",
        "p  g  p",
        "g ggg g",
        "ggggggg",
        "ggggggg",
        " grgrg ",
        " sssss ",
    ],
    &[
        "    p    ",
        "p   g   p",
        "g  ggg  g",
        "gg ggg gg",
        "ggggggggg",
        " ggggggg ",
        " sssssss ",
        " grgpgrg ",
        " sssssss ",
    ],
];

/// Draws the crown on a square, which is given in pixels. On a small square it stands out above and to the right, where
/// she can never go.
pub(super) fn draw_crown(canvas: &Canvas, square: Rect, buf: &mut Buffer) {
    let fits = |crown: &&&[&str]| cells(crown.len()) <= square.height;
    let crown = CROWNS.iter().rfind(fits).unwrap_or(&CROWNS[0]);
    let side = cells(crown.len());
    let left = square.x + square.width.saturating_sub(side) / 2;
    let top = (square.bottom() - square.height.saturating_sub(side) / 2).saturating_sub(side);
    for (y, row) in (top..).zip(crown.iter()) {
        for (x, letter) in (left..).zip(row.chars()) {
            if let Some(&(_, colour)) = COLOURS.iter().find(|(known, _)| *known == letter) {
                canvas.dot(x, y, colour, buf);
            }
        }
    }
}
