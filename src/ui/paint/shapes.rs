//! Shapes that more than one board uses. The light comes from the upper left.

use super::Shape;
use crate::ui::{
    colour,
    colour::{Rgb, WHITE},
};

#[derive(Hash)]
pub(crate) struct Ball(pub(crate) Rgb);

impl Shape for Ball {
    fn at(&self, x: f32, y: f32) -> Option<Rgb> {
        let toward_us = Some(1.0 - x * x - y * y).filter(|&squared| squared >= 0.0)?.sqrt();
        let facing = (-0.42 * x - 0.52 * y + 0.74 * toward_us).max(0.0);
        Some(colour::mix(colour::lit(self.0, 0.5 + 0.58 * facing), WHITE, 0.7 * facing.powi(14)))
    }
}

/// Where a piece has just been.
#[derive(Hash)]
pub(crate) struct Ring(pub(crate) Rgb);

impl Shape for Ring {
    fn at(&self, x: f32, y: f32) -> Option<Rgb> {
        (0.5..=0.92).contains(&(x * x + y * y)).then_some(self.0)
    }
}
