//! What lessons ask of a rectangle: how many squares of each size, and which lengths are safe.

use super::position::{Rectangle, Run};
use crate::{
    rules::{Drill, NamedDrill, Tile, Tiling},
    text::{Refusal, refuse},
};

const MOST_MARKED: u64 = 60;

pub(super) const ALL: &[NamedDrill<Rectangle>] = &[("mark", mark), ("squares", squares)];

/// Every length from a square's up to its own.
fn mark(rectangle: &Rectangle) -> Result<Drill<Rectangle>, Refusal> {
    let &Rectangle { long, short, .. } = rectangle;
    if long - short > MOST_MARKED {
        refuse!("the limit for this step is sides that differ by {MOST_MARKED}");
    }
    let lengths = (short..=long).map(|long| Rectangle::new([long, short])).collect();
    Ok(Drill::of_safe_ones(Tiling::Strip, lengths, |other| {
        (format!("{}x{}", other.long, other.short), other.long, [0; 2])
    }))
}

fn squares(rectangle: &Rectangle) -> Result<Drill<Rectangle>, Refusal> {
    let (mut length, mut tiles) = (rectangle.long, Vec::new());
    for Run { side, count } in rectangle.runs() {
        tiles.push(Tile::new(
            format!("side {side}"),
            count,
            format!("That part is {length} by {side}. How many {side}s fit in {length}?"),
        ));
        length = side;
    }
    Ok(Drill::of_numbers("How many squares of each size are cut?", tiles))
}
