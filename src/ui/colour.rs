//! Arithmetic on colours: mixing them, measuring their contrast, and finding the nearest that a terminal has.
//!
//! A terminal's 256 indexed colours come in three groups. The first sixteen have names, and each terminal chooses how
//! they look. Then come a 6×6×6 cube of colours and a ramp of 24 greys, which look the same everywhere.

use std::{array, sync::LazyLock};

use ratatui::style::Color;

pub(crate) type Rgb = [u8; 3];

/// The least contrast at which text is comfortable to read, by the Web Content Accessibility Guidelines (WCAG).
pub(crate) const LEGIBLE: f32 = 4.5;
pub(crate) const BLACK: Rgb = [0; 3];
pub(crate) const WHITE: Rgb = [255; 3];

/// The named colours in the order of their indices, each as xterm shows it and as the Linux console does. Those two
/// differ widely, so what can be read on both can be read on most.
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

pub(super) const FIRST_CUBE_INDEX: u8 = 16;
/// The values that each channel can have in the cube.
const CUBE_LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];

const FIRST_GREY_INDEX: u8 = 232;
const GREY_COUNT: u8 = 24;
const DARKEST_GREY: u8 = 8;
const GREY_STEP: u8 = 10;

/// A colour counts as grey if its channels differ by less than this.
const LEAST_SPREAD_OF_A_HUE: u8 = 48;

/// The relative luminance of a colour, from 0 to 1, by WCAG's formula.
fn luminance(colour: Rgb) -> f32 {
    static LINEAR: LazyLock<[f32; 256]> = LazyLock::new(|| array::from_fn(|value| to_linear(value as f32 / 255.0)));
    let [red, green, blue] = colour.map(|channel| LINEAR[usize::from(channel)]);
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

/// Undoes the gamma curve of sRGB.
fn to_linear(value: f32) -> f32 {
    if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) }
}

/// WCAG's contrast ratio. It runs from 1, for equal colours, to 21, for black and white.
pub(crate) fn contrast(one: Rgb, other: Rgb) -> f32 {
    let one = luminance(one) + 0.05;
    let other = luminance(other) + 0.05;
    one.max(other) / one.min(other)
}

/// Whether black text is easier to read on this colour than white text.
pub(crate) fn is_light(colour: Rgb) -> bool {
    contrast(colour, BLACK) > contrast(colour, WHITE)
}

/// The colour that is `share` of the way from one colour to the other.
pub(crate) fn mix(from: Rgb, to: Rgb, share: f32) -> Rgb {
    array::from_fn(|channel| {
        let start = f32::from(from[channel]);
        let end = f32::from(to[channel]);
        (start + (end - start) * share + 0.5) as u8
    })
}

/// Scales a colour's brightness. A `light` below 1 darkens it, and one above 1 brightens it.
pub(crate) fn lit(colour: Rgb, light: f32) -> Rgb {
    colour.map(|channel| (f32::from(channel) * light) as u8)
}

/// How a colour looks, or `None` if each terminal decides that for itself.
pub(crate) fn known(colour: Color) -> Option<Rgb> {
    match colour {
        Color::Rgb(red, green, blue) => Some([red, green, blue]),
        Color::Indexed(index @ FIRST_CUBE_INDEX..) => Some(of_index(index)),
        _ => None,
    }
}

/// How an indexed colour looks. The first sixteen are taken as xterm shows them.
pub(crate) fn of_index(index: u8) -> Rgb {
    match index {
        ..FIRST_CUBE_INDEX => {
            let (_, [on_xterm, _]) = SIXTEEN[usize::from(index)];
            on_xterm
        }
        FIRST_CUBE_INDEX..FIRST_GREY_INDEX => {
            // The levels of red, green and blue are the three digits of this number in base 6.
            let number = usize::from(index - FIRST_CUBE_INDEX);
            [CUBE_LEVELS[number / 36], CUBE_LEVELS[number / 6 % 6], CUBE_LEVELS[number % 6]]
        }
        FIRST_GREY_INDEX.. => [DARKEST_GREY + GREY_STEP * (index - FIRST_GREY_INDEX); 3],
    }
}

fn squared_distance(one: Rgb, other: Rgb) -> u32 {
    one.into_iter().zip(other).map(|(one, other)| u32::from(one.abs_diff(other)).pow(2)).sum()
}

/// The index of the nearest colour among the 240 that look the same on every terminal.
pub(super) fn nearest_index(colour: Rgb) -> u8 {
    let cube = nearest_in_cube(colour);
    let grey = nearest_grey(colour);
    if squared_distance(colour, of_index(grey)) < squared_distance(colour, of_index(cube)) { grey } else { cube }
}

fn nearest_in_cube(colour: Rgb) -> u8 {
    let [red, green, blue] = colour.map(|channel| {
        let levels = 0..CUBE_LEVELS.len() as u8;
        levels.min_by_key(|&level| CUBE_LEVELS[usize::from(level)].abs_diff(channel)).unwrap_or(0)
    });
    FIRST_CUBE_INDEX + 36 * red + 6 * green + blue
}

fn nearest_grey(colour: Rgb) -> u8 {
    let mean = (colour.into_iter().map(u16::from).sum::<u16>() / 3) as u8;
    // Starting half a step below the darkest grey makes the division round to the nearest.
    let steps = mean.saturating_sub(DARKEST_GREY - GREY_STEP / 2) / GREY_STEP;
    FIRST_GREY_INDEX + steps.min(GREY_COUNT - 1)
}

/// Of the sixteen named colours that can be read on `background` in both terminals, the one nearest in hue.
pub(super) fn nearest_legible(colour: Rgb, background: Rgb) -> Color {
    let [red, green, blue] = colour;
    let weakest = red.min(green).min(blue);
    let spread = red.max(green).max(blue) - weakest;
    let is_grey = spread < LEAST_SPREAD_OF_A_HUE;
    // The named colours are saturated. A pastel is saturated too before it is compared, or it would match a grey.
    let saturate = |channel: u8| (u16::from(channel - weakest) * 255 / u16::from(spread)) as u8;
    let wanted = if is_grey { colour } else { colour.map(saturate) };

    let is_legible = |looks: &[Rgb; 2]| looks.iter().all(|&look| contrast(look, background) >= LEGIBLE);
    let candidates = SIXTEEN.into_iter().filter(|(_, looks)| is_legible(looks));
    let nearest = candidates.min_by_key(|&(_, [on_xterm, _])| {
        let would_tint_a_grey = is_grey && on_xterm != [on_xterm[0]; 3];
        (would_tint_a_grey, squared_distance(wanted, on_xterm))
    });
    nearest.map_or(Color::Reset, |(named, _)| named)
}
