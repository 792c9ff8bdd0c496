//! The picture of a tall pin.

use std::ops::Range;

use ratatui::layout::Size;

use crate::ui::{
    colour::{self, Rgb},
    paint::Shape,
};

/// The colour of a pin that is neither marked nor tinted.
pub(super) const IVORY: Rgb = [245, 240, 230];
const STRIPE: Rgb = [205, 50, 50];
const STRIPE_SPAN: Range<f32> = -0.5..-0.3;

const HEAD: Oval = Oval { centre_y: -0.74, half_height: 0.26, half_width: 0.19 };
const BELLY: Oval = Oval { centre_y: 0.4, half_height: 0.72, half_width: 0.33 };
const NECK_HALF_HEIGHT: f32 = 0.7;
const NECK_HALF_WIDTH: f32 = 0.12;

/// An ellipse that is centred on the pin's axis.
struct Oval {
    centre_y: f32,
    half_height: f32,
    half_width: f32,
}

impl Oval {
    /// This is 0 above and below the oval.
    fn half_width_at(&self, y: f32) -> f32 {
        let from_centre = (y - self.centre_y) / self.half_height;
        self.half_width * (1.0 - from_centre.powi(2)).max(0.0).sqrt()
    }
}

#[derive(Hash)]
pub(super) struct Skittle {
    pub(super) colour: Rgb,
    /// How far it leans, in tenths of a radian. This is a whole number so that the picture can be cached.
    pub(super) lean: u8,
}

impl Shape for Skittle {
    fn at(&self, x: f32, y: f32) -> Option<Rgb> {
        // Turn the point back by the lean, so that the rest can treat the pin as upright.
        let (sine, cosine) = (f32::from(self.lean) / 10.0).sin_cos();
        let upright_x = x * cosine + y * sine;
        let upright_y = y * cosine - x * sine;

        let neck = if upright_y.abs() < NECK_HALF_HEIGHT { NECK_HALF_WIDTH } else { 0.0 };
        let half_width = HEAD.half_width_at(upright_y).max(BELLY.half_width_at(upright_y)).max(neck);
        let is_inside = upright_x.abs() < half_width && upright_y < 1.0;
        if !is_inside {
            return None;
        }
        let paint = if STRIPE_SPAN.contains(&upright_y) { STRIPE } else { self.colour };
        // The pin is brightest a little to the left of its axis.
        let from_highlight = upright_x / half_width + 0.35;
        Some(colour::lit(paint, 1.0 - 0.2 * from_highlight.powi(2)))
    }

    fn in_ascii(&self, size: Size, filling: char) -> Vec<String> {
        let mut lines = vec![" O ".to_owned()];
        if size.height > 3 {
            lines.push(") (".into());
        }
        lines.resize(usize::from(size.height.max(2)) - 1, format!("({filling})"));
        lines.push("\\_/".into());
        lines
    }
}
