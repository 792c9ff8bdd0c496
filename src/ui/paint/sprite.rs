//! A shape with light on it, blended into whatever lies under it.

use std::{
    any::TypeId,
    collections::HashMap,
    hash::{DefaultHasher, Hash, Hasher},
    rc::Rc,
};

use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    style::Color,
    widgets::Widget,
};

use super::pixels::{Pixels, pixels, set_pixels};
use crate::ui::{RefCell, Role, Skin, Ui, colour, colour::Rgb};

const SHADOW_PERCENT: u32 = 40;
/// A turned square of samples gives five levels of cover along any edge.
const SAMPLES: [(f32, f32); 4] = [(0.375, 0.125), (0.875, 0.375), (0.625, 0.875), (0.125, 0.625)];
const FULL: u8 = SAMPLES.len() as u8;
/// Shading goes in steps this large, so that neighbouring cells often share a colour and are cheap to send.
const SHADE_STEP: u8 = 12;
/// Where pieces are flat, what is darker than this is a gap, such as an eye.
const GAP: u8 = 70;
const MOST_CACHED: usize = 200;

pub(crate) trait Shape: Hash + 'static {
    /// The colour at a point of the square from −1 to 1, with `y` downward; `None` outside the shape.
    fn at(&self, x: f32, y: f32) -> Option<Rgb>;
}

#[derive(Clone, Copy, Default)]
struct Texel {
    colour: Rgb,
    /// How many of the samples are inside the shape, here and where the shadow comes from.
    cover: u8,
    shadow: u8,
}

impl Texel {
    fn is_clear(self) -> bool {
        self.cover == 0 && self.shadow == 0
    }

    fn is_solid(self) -> bool {
        2 * self.cover >= FULL
    }

    fn over(self, ground: Rgb) -> Rgb {
        let (full, cover) = (u32::from(FULL), u32::from(self.cover));
        let light = 100 - SHADOW_PERCENT * u32::from(self.shadow) / full;
        [0, 1, 2].map(|part| {
            ((u32::from(ground[part]) * light * (full - cover) / 100 + u32::from(self.colour[part]) * cover) / full)
                as u8
        })
    }
}

/// In the middle of its area. Its shadow falls on the cells to the right and below.
pub(crate) struct Sprite<'a, S> {
    skin: &'a Skin,
    shape: S,
    /// Its colour where pieces are flat.
    role: Role,
    diameter: Option<f32>,
    is_hatched: bool,
}

impl<'a, S: Shape> Sprite<'a, S> {
    pub(crate) fn new(ui: &'a Ui, shape: S, role: Role) -> Self {
        Self { skin: &ui.skin, shape, role, diameter: None, is_hatched: false }
    }

    /// In pixels. Without this it is as large as its area allows.
    pub(crate) fn diameter(self, diameter: f32) -> Self {
        Self { diameter: Some(diameter), ..self }
    }

    /// Tells a marked piece from the rest where it may have no colour of its own.
    pub(crate) fn hatched(self, is_hatched: bool) -> Self {
        Self { is_hatched, ..self }
    }

    /// Rows of pixels, a cell wider and taller than `size`.
    fn texels(&self, size: Size) -> Rc<[Texel]> {
        thread_local!(static CACHE: RefCell<HashMap<u64, Rc<[Texel]>>> = RefCell::default());
        let quarter_pixels = (4.0 * self.diameter.unwrap_or(f32::from(size.width.min(2 * size.height)))) as u16;
        let mut key = DefaultHasher::new();
        (TypeId::of::<S>(), &self.shape, size, quarter_pixels).hash(&mut key);
        CACHE.with_borrow_mut(|cache| {
            if cache.len() > MOST_CACHED {
                cache.clear();
            }
            Rc::clone(
                cache
                    .entry(key.finish())
                    .or_insert_with(|| sampled(&self.shape, size, f32::from(quarter_pixels.max(1)) / 8.0)),
            )
        })
    }

    #[inline]
    fn blended(&self, texel: Texel, under: Option<Color>) -> Option<Color> {
        match under.filter(|_| texel.cover < FULL).and_then(colour::known) {
            _ if texel.is_clear() => under,
            Some(ground) => self.skin.paint(texel.over(ground)),
            None if texel.is_solid() => self.skin.paint(texel.colour),
            None => under,
        }
    }

    fn flat(&self, texels: [Texel; 2], under: Pixels, cell: &mut ratatui::buffer::Cell) {
        let inked = texels.map(|texel| texel.is_solid() && texel.colour.iter().any(|&part| part > GAP));
        let ink = self.skin.colour(self.role);
        let glyph = match inked {
            [false, false] => return,
            [true, true] if self.is_hatched => '▒',
            _ if !self.skin.ascii => {
                return set_pixels(cell, [0, 1].map(|half| inked[half].then_some(ink).or(under[half])));
            }
            [true, true] => '#',
            [true, false] => '"',
            [false, true] => '.',
        };
        cell.set_char(glyph).set_fg(ink);
    }
}

impl<S: Shape> Widget for Sprite<'_, S> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        if area.is_empty() {
            return;
        }
        let (texels, width) = (self.texels(area.as_size()), usize::from(area.width) + 1);
        for (y, rows) in (area.y..=area.bottom()).zip(texels.chunks(2 * width)) {
            for (x, (&upper, &lower)) in (area.x..=area.right()).zip(rows.iter().zip(&rows[width..])) {
                let Some(cell) = buf.cell_mut((x, y)).filter(|_| !(upper.is_clear() && lower.is_clear())) else {
                    continue;
                };
                if self.skin.is_painted() && upper.cover + lower.cover == 2 * FULL {
                    set_pixels(cell, [upper, lower].map(|texel| self.skin.paint(texel.colour)));
                    continue;
                }
                let Some(under) = pixels(cell).or((upper.cover + lower.cover >= FULL).then_some([Some(cell.bg); 2]))
                else {
                    continue;
                };
                let is_off_the_table = !area.contains((x, y).into()) && cell.bg == self.skin.colour(Role::Background);
                if !self.skin.is_painted() {
                    self.flat([upper, lower], under, cell);
                } else if !is_off_the_table {
                    set_pixels(cell, [self.blended(upper, under[0]), self.blended(lower, under[1])]);
                }
            }
        }
    }
}

fn sampled(shape: &impl Shape, size: Size, radius: f32) -> Rc<[Texel]> {
    let (width, height) = (usize::from(size.width) + 1, 2 * usize::from(size.height) + 2);
    let (centre_x, centre_y) = (f32::from(size.width) / 2.0, f32::from(size.height));
    let mut texels = vec![Texel::default(); width * height];
    for (x, y) in (0..height - 2).flat_map(|y| (0..width - 1).map(move |x| (x, y))) {
        let (mut sum, mut hits) = ([0u16; 3], 0);
        for (right, down) in SAMPLES {
            let (across, along) = ((x as f32 + right - centre_x) / radius, (y as f32 + down - centre_y) / radius);
            if let Some(colour) = (across.abs() <= 1.0 && along.abs() <= 1.0).then(|| shape.at(across, along)).flatten()
            {
                (sum, hits) = ([0, 1, 2].map(|part| sum[part] + u16::from(colour[part])), hits + 1);
            }
        }
        if hits > 0 {
            let (colour, cover) = (stepped(sum.map(|part| (part / hits) as u8)), hits as u8);
            texels[y * width + x] = Texel { colour, cover, ..texels[y * width + x] };
            texels[(y + 1) * width + x + 1].shadow = cover;
        }
    }
    texels.into()
}

/// With its brightest part on a step, and the others in proportion, so that the hue stays.
fn stepped(colour: Rgb) -> Rgb {
    let brightest = u32::from(colour.into_iter().max().unwrap_or(0)).max(1);
    let wanted = (brightest + u32::from(SHADE_STEP / 2)) / u32::from(SHADE_STEP) * u32::from(SHADE_STEP);
    colour.map(|part| ((u32::from(part) * wanted / brightest).min(255) as u8) & !3)
}
