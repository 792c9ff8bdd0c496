//! What a shape is, and the shapes that more than one board uses. The light comes from the upper left.

use std::hash::Hash;

use crate::ui::colour::{self, Rgb, WHITE};

/// A picture of a piece, at no particular size. Two shapes with the same hash must look the same, because pictures are
/// cached by it.
pub(crate) trait Shape: Hash + 'static {
    /// The colour at a point, or `None` outside the shape. `x` runs from −1 to 1 rightward, and `y` downward.
    fn at(&self, x: f32, y: f32) -> Option<Rgb>;
}

/// A glossy sphere.
#[derive(Hash)]
pub(crate) struct Ball(pub(crate) Rgb);

impl Shape for Ball {
    fn at(&self, x: f32, y: f32) -> Option<Rgb> {
        const TOWARD_THE_LIGHT: [f32; 3] = [-0.42, -0.52, 0.74];
        const AMBIENT: f32 = 0.5;
        const DIFFUSE: f32 = 0.58;
        const SPECULAR: f32 = 0.7;
        const SHININESS: i32 = 14;

        let z_squared = 1.0 - x * x - y * y;
        if z_squared < 0.0 {
            return None;
        }
        // On a unit sphere a point is its own normal, so this dot product says how squarely the light falls on it.
        let [light_x, light_y, light_z] = TOWARD_THE_LIGHT;
        let facing = (light_x * x + light_y * y + light_z * z_squared.sqrt()).max(0.0);
        let shaded = colour::lit(self.0, AMBIENT + DIFFUSE * facing);
        Some(colour::mix(shaded, WHITE, SPECULAR * facing.powi(SHININESS)))
    }
}

/// A ring, which marks where a piece has just been.
#[derive(Hash)]
pub(crate) struct Ring(pub(crate) Rgb);

impl Shape for Ring {
    fn at(&self, x: f32, y: f32) -> Option<Rgb> {
        let squared_radius = x * x + y * y;
        (0.5..=0.92).contains(&squared_radius).then_some(self.0)
    }
}
