//! What lessons ask of a bar of two rows: which of its shapes are safe.

use super::bar::Bar;
use crate::{
    rules::{Drill, NamedDrill, Playable, Tiling},
    text::{Refusal, refuse},
};

pub(super) const ALL: &[NamedDrill<Bar>] = &[("mark", mark)];

/// A shape is named by its poisoned row's length, and then the other's.
fn mark(bar: &Bar) -> Result<Drill<Bar>, Refusal> {
    let &[lower, upper] = &bar.rows[..] else { refuse!("this step needs a bar of two rows") };
    let shapes = (1..=lower).flat_map(|lower| (0..=upper.min(lower)).map(move |upper| bar.cut_to(vec![lower, upper])));
    Ok(Drill::of_safe_ones(Tiling::Strip, shapes.collect(), |shape| {
        (format!("{}/{}", shape.rows[0], shape.rows.get(1).unwrap_or(&0)), shape.pieces(), [0; 2])
    }))
}
