//! What lessons ask of a bar of two rows: which of its shapes are safe.

use super::bar::Bar;
use crate::{
    rules::{Drill, NamedDrill, Playable, Tiling},
    text::{Refusal, refuse},
};

pub(super) const ALL: &[NamedDrill<Bar>] = &[("mark", mark_safe_shapes)];

fn mark_safe_shapes(bar: &Bar) -> Result<Drill<Bar>, Refusal> {
    let &[longest_lower, longest_upper] = &bar.rows[..] else { refuse!("this step needs a bar of two rows") };
    let mut shapes = Vec::new();
    for lower in 1..=longest_lower {
        for upper in 0..=longest_upper.min(lower) {
            shapes.push(bar.cut_to(vec![lower, upper]));
        }
    }
    // Tiles in a strip have no square on a grid.
    let no_square = [0; 2];
    Ok(Drill::of_safe_ones(Tiling::Strip, shapes, move |shape| (name_of(shape), shape.pieces(), no_square)))
}

/// A shape is named by the length of its poisoned row and then of the other, as in `3/2`.
fn name_of(shape: &Bar) -> String {
    let upper = shape.rows.get(1).unwrap_or(&0);
    format!("{}/{upper}", shape.rows[0])
}
