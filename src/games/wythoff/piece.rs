//! The picture of the queen.

use crate::ui::{
    colour::{self, Rgb},
    paint::Shape,
};

pub(super) const BODY: Rgb = [205, 45, 75];
const GOLD: Rgb = [255, 205, 60];

/// The x and the y of the tip of each point.
const TIPS: [(f32, f32); 3] = [(-0.72, -0.5), (0.0, -0.72), (0.72, -0.5)];
/// How far the edge of a point falls for each step sideways from its tip.
const POINT_SLOPE: f32 = 2.0;
const PEARL_RADIUS: f32 = 0.2;
/// The body stands on a gold band.
const BAND_TOP: f32 = 0.5;
const BAND_BOTTOM: f32 = 0.85;
const BAND_HALF_WIDTH: f32 = 0.7;

/// A crown of three points with a pearl on each. It can still be recognised when it is four pixels high.
#[derive(Hash)]
pub(super) struct Crown;

impl Shape for Crown {
    fn at(&self, x: f32, y: f32) -> Option<Rgb> {
        // The light comes from the left.
        let light = 0.95 - 0.25 * x;
        if is_on_a_pearl(x, y) {
            Some(colour::lit(GOLD, light + 0.1))
        } else if is_on_the_band(x, y) {
            Some(colour::lit(GOLD, light - 0.1))
        } else if is_on_the_body(x, y) {
            Some(colour::lit(BODY, light))
        } else {
            None
        }
    }
}

fn is_on_a_pearl(x: f32, y: f32) -> bool {
    TIPS.iter().any(|(tip_x, tip_y)| (x - tip_x).hypot(y - tip_y) < PEARL_RADIUS)
}

fn is_on_the_band(x: f32, y: f32) -> bool {
    (BAND_TOP..BAND_BOTTOM).contains(&y) && x.abs() < BAND_HALF_WIDTH
}

fn is_on_the_body(x: f32, y: f32) -> bool {
    let is_under_a_point = TIPS.iter().any(|(tip_x, tip_y)| y > tip_y + POINT_SLOPE * (x - tip_x).abs());
    // The body narrows toward the band.
    let half_width = 0.85 - 0.22 * (y + 0.5);
    y < BAND_TOP && is_under_a_point && x.abs() < half_width
}
