//! Turns a [`Shape`] into pixels at one size, and caches the result.
//!
//! Each pixel is sampled at four points. The number of those that are inside the shape is its coverage, which smooths
//! the edges. The shadow is that same coverage, moved one pixel right and one down. It stays within the
//! shape's area, so that it never smears the words beside a piece.

use std::{
    any::TypeId,
    array,
    cell::RefCell,
    collections::HashMap,
    hash::{DefaultHasher, Hash, Hasher},
    rc::Rc,
};

use ratatui::layout::Size;

use super::Shape;
use crate::ui::colour::Rgb;

/// Where a pixel is sampled. The four points form a tilted square, so that an upright or level edge meets them one at a
/// time and has five levels of coverage.
const SAMPLES: [(f32, f32); 4] = [(0.375, 0.125), (0.875, 0.375), (0.625, 0.875), (0.125, 0.625)];
pub(super) const FULL_COVERAGE: u8 = SAMPLES.len() as u8;

/// How much of the light a full shadow takes away.
const SHADOW_PERCENT: u32 = 40;
/// Shading goes in steps this large, so that neighbouring cells often share a colour and are cheap to send.
const BRIGHTNESS_STEP: u32 = 12;
/// For the same reason, each channel is rounded down to a multiple of this.
const CHANNEL_STEP: u8 = 4;
const MOST_CACHED: usize = 200;

/// One pixel of a texture.
#[derive(Clone, Copy, Default)]
pub(super) struct Texel {
    pub(super) colour: Rgb,
    /// How many of the pixel's samples are inside the shape.
    pub(super) coverage: u8,
    /// How many of them are in the shape's shadow.
    shadow: u8,
}

impl Texel {
    /// Whether neither the shape nor its shadow touches this pixel.
    pub(super) fn is_clear(self) -> bool {
        self.coverage == 0 && self.shadow == 0
    }

    pub(super) fn is_opaque(self) -> bool {
        self.coverage == FULL_COVERAGE
    }

    pub(super) fn is_half_covered(self) -> bool {
        2 * self.coverage >= FULL_COVERAGE
    }

    /// The colour that results when this pixel and its shadow are laid over `background`.
    pub(super) fn over(self, background: Rgb) -> Rgb {
        let full = u32::from(FULL_COVERAGE);
        let covered = u32::from(self.coverage);
        let light_percent = 100 - SHADOW_PERCENT * u32::from(self.shadow) / full;
        array::from_fn(|channel| {
            let from_background = u32::from(background[channel]) * light_percent * (full - covered) / 100;
            let from_shape = u32::from(self.colour[channel]) * covered;
            ((from_background + from_shape) / full) as u8
        })
    }
}

/// A shape's pixels.
pub(super) struct Texture {
    width: usize,
    texels: Vec<Texel>,
}

impl Texture {
    /// The texture of a shape that is `diameter` pixels across, in the middle of an area of `size` cells.
    pub(super) fn cached<S: Shape>(shape: &S, size: Size, diameter: f32) -> Rc<Self> {
        thread_local!(static CACHE: RefCell<HashMap<u64, Rc<Texture>>> = RefCell::default());

        // A float cannot be hashed, and a quarter of a pixel is fine enough.
        let quarter_pixels = (4.0 * diameter) as u16;
        let mut hasher = DefaultHasher::new();
        (TypeId::of::<S>(), shape, size, quarter_pixels).hash(&mut hasher);
        CACHE.with_borrow_mut(|cache| {
            if cache.len() > MOST_CACHED {
                cache.clear();
            }
            let texture = cache.entry(hasher.finish()).or_insert_with(|| {
                let rounded_diameter = f32::from(quarter_pixels.max(1)) / 4.0;
                Rc::new(Self::sample(shape, size, rounded_diameter / 2.0))
            });
            Rc::clone(texture)
        })
    }

    fn sample(shape: &impl Shape, size: Size, radius: f32) -> Self {
        let columns = usize::from(size.width);
        let pixel_rows = 2 * usize::from(size.height);
        let mut texels = vec![Texel::default(); columns * pixel_rows];
        let centre_x = columns as f32 / 2.0;
        let centre_y = pixel_rows as f32 / 2.0;
        for y in 0..pixel_rows {
            for x in 0..columns {
                let samples = SAMPLES.map(|(right, down)| {
                    let shape_x = (x as f32 + right - centre_x) / radius;
                    let shape_y = (y as f32 + down - centre_y) / radius;
                    if shape_x.abs() <= 1.0 && shape_y.abs() <= 1.0 { shape.at(shape_x, shape_y) } else { None }
                });
                let coverage = samples.iter().flatten().count() as u8;
                if coverage > 0 {
                    let texel = &mut texels[y * columns + x];
                    texel.colour = quantised(mean_colour(&samples, coverage));
                    texel.coverage = coverage;
                    if y + 1 < pixel_rows && x + 1 < columns {
                        texels[(y + 1) * columns + x + 1].shadow = coverage;
                    }
                }
            }
        }
        Self { width: columns, texels }
    }

    /// For each row of cells, the upper pixels and the lower pixels.
    pub(super) fn cell_rows(&self) -> impl Iterator<Item = (&[Texel], &[Texel])> {
        self.texels.chunks(2 * self.width).map(|two_rows| two_rows.split_at(self.width))
    }
}

/// The mean of those samples that are inside the shape, of which there are `coverage`.
fn mean_colour(samples: &[Option<Rgb>], coverage: u8) -> Rgb {
    array::from_fn(|channel| {
        let sum: u16 = samples.iter().flatten().map(|colour| u16::from(colour[channel])).sum();
        (sum / u16::from(coverage)) as u8
    })
}

/// Rounds the brightest channel to a step, and scales the others with it so that the hue stays the same.
fn quantised(colour: Rgb) -> Rgb {
    let [red, green, blue] = colour;
    let brightest = u32::from(red.max(green).max(blue).max(1));
    let rounded = (brightest + BRIGHTNESS_STEP / 2) / BRIGHTNESS_STEP * BRIGHTNESS_STEP;
    colour.map(|channel| {
        let scaled = (u32::from(channel) * rounded / brightest).min(255) as u8;
        scaled / CHANNEL_STEP * CHANNEL_STEP
    })
}
