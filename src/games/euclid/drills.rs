//! The exercises that a lesson can set on a rectangle.

use std::iter;

use super::position::{Rectangle, Run};
use crate::{
    rules::{Drill, NamedDrill, Sheet, Solved, Tile, Tiling},
    text::{Refusal, refuse},
};

const MOST_TILES_TO_MARK: u64 = 60;

pub(super) const ALL: &[NamedDrill<Rectangle>] = &[("mark", mark_safe_lengths), ("squares", count_squares)];

/// Asks which rectangles are safe to leave. They all have this one's short side, and run from a square up to this one.
fn mark_safe_lengths(rectangle: &Rectangle) -> Result<Drill<Rectangle>, Refusal> {
    let &Rectangle { long, short } = rectangle;
    if long - short > MOST_TILES_TO_MARK {
        refuse!("the limit for this step is sides that differ by {MOST_TILES_TO_MARK}");
    }
    let rectangles = (short..=long).map(|length| Rectangle::new([length, short])).collect();
    Ok(Drill::of_safe_ones(Tiling::Strip, rectangles, |rectangle| (name_of(rectangle), rectangle.long, [0; 2])))
}

/// Asks how many squares of each size make up the rectangle.
fn count_squares(rectangle: &Rectangle) -> Result<Drill<Rectangle>, Refusal> {
    let mut length = rectangle.long;
    let mut tiles = Vec::new();
    for Run { side, count } in rectangle.runs() {
        let why = format!("That part is {length} by {side}. How many {side}s fit in {length}?");
        tiles.push(Tile::new(format!("side {side}"), count, why));
        length = side;
    }
    Ok(Drill::of_numbers("How many squares of each size are cut?", tiles))
}

/// The notebook lists every rectangle that can follow, smallest first. Cutting one square at a time passes them all.
pub(super) fn sheet(start: &Rectangle) -> Sheet {
    let mut rectangles: Vec<Rectangle> = iter::successors(Some(start.clone()), |last| last.play(1).ok()).collect();
    rectangles.reverse();
    Sheet::of_positions("of rectangles", rectangles.into_iter().map(|rectangle| (name_of(&rectangle), rectangle)))
}

pub(super) fn name_of(rectangle: &Rectangle) -> String {
    if rectangle.short == 0 { "none".into() } else { format!("{}x{}", rectangle.long, rectangle.short) }
}
