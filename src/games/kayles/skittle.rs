//! The picture of a tall pin.

use crate::ui::{colour, colour::Rgb, paint::Shape};

const STRIPE: Rgb = [205, 50, 50];

/// A skittle of some colour, leaning by so many tenths of a radian.
#[derive(Hash)]
pub(super) struct Skittle(pub(super) Rgb, pub(super) u8);

impl Shape for Skittle {
    fn at(&self, x: f32, y: f32) -> Option<Rgb> {
        let (sine, cosine) = (f32::from(self.1) / 10.0).sin_cos();
        let (x, y) = (x * cosine + y * sine, y * cosine - x * sine);
        let bulge =
            |middle: f32, height: f32, width: f32| width * (1.0 - ((y - middle) / height).powi(2)).max(0.0).sqrt();
        let neck = if y.abs() < 0.7 { 0.12 } else { 0.0 };
        let half_width = bulge(-0.74, 0.26, 0.19).max(bulge(0.4, 0.72, 0.33)).max(neck);
        let colour = if (-0.5..-0.3).contains(&y) { STRIPE } else { self.0 };
        (x.abs() < half_width && y < 1.0).then(|| colour::lit(colour, 1.0 - 0.2 * (x / half_width + 0.35).powi(2)))
    }
}
