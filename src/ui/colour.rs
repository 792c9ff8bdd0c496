//! Colours as numbers: their contrast, and the nearest that a terminal has.

use std::sync::LazyLock;

use ratatui::style::Color;

pub(crate) type Rgb = [u8; 3];

/// The least contrast at which text is comfortable to read, by the web's accessibility guidelines.
pub(crate) const LEGIBLE: f32 = 4.5;
pub(crate) const BLACK: Rgb = [0; 3];
pub(crate) const WHITE: Rgb = [255; 3];

/// Each terminal has its own sixteen. These are xterm's and the Linux console's, which lie far apart.
#[rustfmt::skip]
pub(crate) const SIXTEEN: [(Color, [Rgb; 2]); 16] = [
    (Color::Black, [[0, 0, 0], [0, 0, 0]]),
    (Color::Red, [[205, 0, 0], [170, 0, 0]]),
    (Color::Green, [[0, 205, 0], [0, 170, 0]]),
    (Color::Yellow, [[205, 205, 0], [170, 85, 0]]),
    (Color::Blue, [[0, 0, 238], [0, 0, 170]]),
    (Color::Magenta, [[205, 0, 205], [170, 0, 170]]),
    (Color::Cyan, [[0, 205, 205], [0, 170, 170]]),
    (Color::Gray, [[229, 229, 229], [170, 170, 170]]),
    (Color::DarkGray, [[127, 127, 127], [85, 85, 85]]),
    (Color::LightRed, [[255, 0, 0], [255, 85, 85]]),
    (Color::LightGreen, [[0, 255, 0], [85, 255, 85]]),
    (Color::LightYellow, [[255, 255, 0], [255, 255, 85]]),
    (Color::LightBlue, [[92, 92, 255], [85, 85, 255]]),
    (Color::LightMagenta, [[255, 0, 255], [255, 85, 255]]),
    (Color::LightCyan, [[0, 255, 255], [85, 255, 255]]),
    (Color::White, [[255, 255, 255], [255, 255, 255]]),
];
const CUBE_LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];

fn luminance(colour: Rgb) -> f32 {
    static LINEAR: LazyLock<[f32; 256]> = LazyLock::new(|| {
        std::array::from_fn(|part| match part as f32 / 255.0 {
            dim @ ..=0.04045 => dim / 12.92,
            bright => ((bright + 0.055) / 1.055).powf(2.4),
        })
    });
    let [red, green, blue] = colour.map(|part| LINEAR[usize::from(part)]);
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

/// From 1, for none, to 21, for black on white.
pub(crate) fn contrast(one: Rgb, other: Rgb) -> f32 {
    let [one, other] = [one, other].map(|colour| luminance(colour) + 0.05);
    one.max(other) / one.min(other)
}

pub(crate) fn is_light(colour: Rgb) -> bool {
    contrast(colour, BLACK) > contrast(colour, WHITE)
}

/// `share` of the way from one colour to the other.
pub(crate) fn mix(from: Rgb, to: Rgb, share: f32) -> Rgb {
    [0, 1, 2].map(|part| (f32::from(from[part]) + (f32::from(to[part]) - f32::from(from[part])) * share + 0.5) as u8)
}

/// Darker below 1, and brighter above.
pub(crate) fn lit(colour: Rgb, light: f32) -> Rgb {
    colour.map(|part| (f32::from(part) * light) as u8)
}

/// `None` for the colours that each terminal chooses for itself.
pub(crate) fn known(colour: Color) -> Option<Rgb> {
    match colour {
        Color::Rgb(red, green, blue) => Some([red, green, blue]),
        Color::Indexed(index @ 16..) => Some(of_index(index)),
        _ => None,
    }
}

fn distance(one: Rgb, other: Rgb) -> u32 {
    one.into_iter().zip(other).map(|(one, other)| u32::from(one.abs_diff(other)).pow(2)).sum()
}

/// One of the 256, taking the first sixteen as xterm has them.
pub(crate) fn of_index(index: u8) -> Rgb {
    match index {
        ..16 => SIXTEEN[usize::from(index)].1[0],
        232.. => [8 + 10 * (index - 232); 3],
        _ => [36, 6, 1].map(|place| CUBE_LEVELS[usize::from((index - 16) / place % 6)]),
    }
}

/// Among the 240 that are the same on every terminal.
pub(super) fn nearest_index(colour: Rgb) -> u8 {
    let level = |part: u8| (0..6).min_by_key(|&level| CUBE_LEVELS[usize::from(level)].abs_diff(part)).unwrap_or(0);
    let cube = 16 + colour.into_iter().fold(0, |index, part| 6 * index + level(part));
    let mean = colour.into_iter().map(u16::from).sum::<u16>() / 3;
    let grey = 232 + (mean.saturating_sub(3) / 10).min(23) as u8;
    if distance(colour, of_index(grey)) < distance(colour, of_index(cube)) { grey } else { cube }
}

/// The nearest in hue of those among the sixteen that can be read on `ground` in both terminals.
pub(super) fn nearest_legible(colour: Rgb, ground: Rgb) -> Color {
    let (least, most) = (colour.into_iter().min().unwrap_or(0), colour.into_iter().max().unwrap_or(0));
    let is_grey = most - least < 48;
    let vivid = if is_grey {
        colour
    } else {
        colour.map(|part| (u16::from(part - least) * 255 / u16::from(most - least)) as u8)
    };
    let legible = SIXTEEN.iter().filter(|(_, looks)| looks.iter().all(|&look| contrast(look, ground) >= LEGIBLE));
    let nearest = legible
        .min_by_key(|(_, [look, _])| (is_grey && look.iter().any(|part| *part != look[0]), distance(vivid, *look)));
    nearest.map_or(Color::Reset, |(colour, _)| *colour)
}
