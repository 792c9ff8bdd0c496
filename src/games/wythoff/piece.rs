//! The queen.

use crate::ui::{colour, colour::Rgb, paint::Shape};
pub(super) const BODY: Rgb = [205, 45, 75];
const GOLD: Rgb = [255, 205, 60];

/// A crown of three points with a pearl on each, which still reads when it is four pixels high.
#[derive(Hash)]
pub(super) struct Crown;

impl Shape for Crown {
    fn at(&self, x: f32, y: f32) -> Option<Rgb> {
        const POINTS: [(f32, f32); 3] = [(-0.72, -0.5), (0.0, -0.72), (0.72, -0.5)];
        let light = 0.95 - 0.25 * x;
        if POINTS.iter().any(|(across, tip)| (x - across).hypot(y - tip) < 0.2) {
            return Some(colour::lit(GOLD, light + 0.1));
        }
        let is_under_a_point = POINTS.iter().any(|(across, tip)| y > tip + 2.0 * (x - across).abs());
        let half_width = 0.85 - 0.22 * (y + 0.5);
        match y {
            0.5..0.85 if x.abs() < 0.7 => Some(colour::lit(GOLD, light - 0.1)),
            ..0.5 if is_under_a_point && x.abs() < half_width => Some(colour::lit(BODY, light)),
            _ => None,
        }
    }
}
