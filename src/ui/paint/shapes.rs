//! What a shape is, and the shapes that more than one board uses. The light comes from the upper left.

use std::hash::Hash;

use ratatui::layout::Size;

use crate::ui::colour::{self, Rgb, WHITE};

/// A picture of a piece, at no particular size. Two shapes with the same hash must look the same, because pictures are
/// cached by it.
pub(crate) trait Shape: Hash + 'static {
    /// The colour at a point, or `None` outside the shape. `x` runs from −1 to 1 rightward, and `y` downward.
    fn at(&self, x: f32, y: f32) -> Option<Rgb>;

    /// The shape as lines of ASCII that fit in `size`, with `filling` inside it. The default is a round outline.
    fn in_ascii(&self, size: Size, filling: char) -> Vec<String> {
        round_outline(size, filling)
    }
}

fn round_outline(size: Size, filling: char) -> Vec<String> {
    let line = |indent: usize, [left, middle, right]: [char; 3]| {
        let inside = usize::from(size.width).saturating_sub(2 * indent + 2);
        let margin = " ".repeat(indent);
        format!("{margin}{left}{}{right}{margin}", middle.to_string().repeat(inside))
    };
    let edge = if filling == ' ' { '-' } else { filling };
    match size.height {
        ..=1 => vec![line(0, ['(', filling, ')'])],
        2 => vec![line(0, ['/', edge, '\\']), line(0, ['\\', edge, '/'])],
        3 => vec![line(1, ['.', '-', '.']), line(0, ['(', filling, ')']), line(1, ['\'', '-', '\''])],
        height => {
            let indent = usize::from(height > 4);
            let mut lines = vec![line(indent + 1, ['.', '-', '.']), line(indent, ['/', filling, '\\'])];
            lines.resize(usize::from(height) - 2, line(0, ['|', filling, '|']));
            lines.extend([line(indent, ['\\', filling, '/']), line(indent + 1, ['\'', '-', '\''])]);
            lines
        }
    }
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

    fn in_ascii(&self, size: Size, _: char) -> Vec<String> {
        let dotted = |line: &String| line.replace(|stroke: char| stroke != ' ', ".");
        round_outline(size, ' ').iter().map(dotted).collect()
    }
}
