//! Round pieces and large figures, at any size.

use ratatui::{layout::Rect, style::Style};

use super::canvas::Canvas;
use crate::ui::{area::Area, geometry::cells, theme::Role};

/// By which quarters of a cell are inked: 1 and 2 above, 4 and 8 below.
const QUADRANTS: [char; 16] = [' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█'];
pub(crate) const FIGURE_HEIGHT: u16 = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Fill {
    Solid,
    /// About to be taken.
    Shaded,
    /// Just taken.
    Ring,
}

/// A disc that fills `area`, or at a `scale` below 1 the middle of it.
pub(crate) fn disc(canvas: &mut Canvas, area: Rect, role: Role, fill: Fill, scale: f32) {
    let style = canvas.skin.style(role);
    if area.height == 1 {
        let (glyph, style) = match fill {
            Fill::Solid => ('●', style),
            Fill::Shaded => ('●', style.reversed()),
            Fill::Ring => ('×', style),
        };
        return canvas.put(area, area.width / 2, 0, glyph, style);
    }
    if canvas.skin.ascii {
        return outline(canvas, area, style, fill);
    }
    let (face, rim) = (canvas.skin.colour(role), canvas.skin.shade(role));
    // Lengths are in columns; a row is two of them.
    let (width, height) = (f32::from(area.width), 2.0 * f32::from(area.height));
    // The allowance keeps a lone dot from standing at the top and bottom.
    let edge = scale * (width.min(height) / 2.0 + if width < height { 0.35 } else { 0.1 });
    let inner = edge - (edge * 0.14).max(0.9);
    for (x, y) in (0..area.height).flat_map(|y| (0..area.width).map(move |x| (x, y))) {
        let (mut inside, mut core) = (0, 0);
        for quarter in 0..4u16 {
            let across = (f32::from(2 * x + quarter % 2) + 0.5 - width) / 2.0;
            let down = f32::from(2 * y + quarter / 2) + 0.5 - height / 2.0;
            let squared = across * across + down * down;
            inside |= usize::from(squared <= edge * edge) << quarter;
            core |= usize::from(inner > 0.0 && squared <= inner * inner) << quarter;
        }
        let has_rim = area.height > 3;
        let (glyph, style) = match fill {
            _ if inside == 0 => continue,
            Fill::Ring => (QUADRANTS[inside & !core], style),
            _ if inside != 15 => (QUADRANTS[inside], style.fg(if has_rim { rim } else { face })),
            Fill::Shaded if core == 15 || !has_rim => ('▒', if face == rim { style } else { style.bg(rim) }),
            _ if has_rim && face != rim => (QUADRANTS[core], style.bg(rim)),
            _ => ('█', style),
        };
        canvas.put(area, x, y, glyph, style);
    }
}

/// A disc in ASCII.
fn outline(canvas: &mut Canvas, area: Rect, style: Style, fill: Fill) {
    let inside = match fill {
        Fill::Solid => '#',
        Fill::Shaded => ':',
        Fill::Ring => ' ',
    };
    let (last, slope) = (area.height.saturating_sub(1), (area.height + 1) / 3);
    for y in 0..area.height {
        let from_edge = y.min(last - y);
        let row = area.row(y).inset(
            (slope.saturating_sub(from_edge) * (2 + area.height / 7) / 2).min(area.width / 3) * u16::from(last > 1),
            0,
        );
        let (left, middle, right) = match (from_edge, y * 2 < last) {
            (0, true) if last > 1 => ('.', '-', '.'),
            (0, false) if last > 1 => ('\'', '-', '\''),
            _ if from_edge >= slope => ('(', inside, ')'),
            (_, true) => ('/', inside, '\\'),
            (_, false) => ('\\', inside, '/'),
        };
        canvas.fill(row, middle, style);
        canvas.put(row, 0, 0, left, style);
        canvas.put(row, row.width.saturating_sub(1), 0, right, style);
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

pub(crate) fn figure_width(text: &str) -> u16 {
    cells(4 * text.chars().count()).saturating_sub(1)
}

/// A number or a sum of money, three rows high, in the middle of `area`.
pub(crate) fn figure(canvas: &mut Canvas, area: Rect, text: &str, style: Style) {
    let area = area.middle(figure_width(text), FIGURE_HEIGHT);
    canvas.fill(area, ' ', style);
    for (place, dots) in (0..).zip(text.chars().map(dots)) {
        for (x, y) in (0..3).flat_map(|x| (0..FIGURE_HEIGHT).map(move |y| (x, y))) {
            let inked =
                |row: u16| usize::from(row.checked_sub(1).is_some_and(|row| dots[usize::from(3 * row + x)] == b'#'));
            canvas.put(area, 4 * place + x, y, QUADRANTS[3 * inked(2 * y) + 12 * inked(2 * y + 1)], style);
        }
    }
}

/// Falling paper, on whatever is blank. `through` runs from 0 to 1.
pub(crate) fn confetti(canvas: &mut Canvas, area: Rect, through: f32) {
    const ROLES: [Role; 5] = [Role::Gold, Role::Token, Role::You, Role::Rival, Role::Good];
    for piece in 0..area.area() / 14 {
        let [across, delay, speed, kind] =
            (piece + 1).wrapping_mul(0x9E37_79B1).rotate_left(13).wrapping_mul(0x85EB_CA6B).to_le_bytes();
        let fallen = through * (2.0 + f32::from(speed) / 255.0) - f32::from(delay) / 255.0;
        let (x, y) =
            ((f32::from(across) / 256.0 * f32::from(area.width)) as u16, (fallen * f32::from(area.height)) as u16);
        if fallen >= 0.0 && y < area.height && canvas.is_blank(area, x, y) {
            canvas.put(
                area,
                x,
                y,
                ['*', '•', '◆', '+'][usize::from(kind % 4)],
                canvas.skin.style(ROLES[usize::from(kind) % ROLES.len()]),
            );
        }
    }
}
