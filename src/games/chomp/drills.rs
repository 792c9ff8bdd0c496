//! What lessons ask of a bar of two or three rows: which of its shapes are safe.

use std::collections::BTreeSet;

use super::bar::Bar;
use crate::{
    rules::{Drill, NamedDrill, Playable, Sheet, Solved, Tiling},
    text::{Refusal, joined, refuse},
};

const LONGEST_OF_THREE_ROWS: usize = 12;
const ENOUGH_SHAPES_IN_A_NOTEBOOK: usize = 60;

pub(super) const ALL: &[NamedDrill<Bar>] = &[("mark", mark_safe_shapes)];

fn mark_safe_shapes(bar: &Bar) -> Result<Drill<Bar>, Refusal> {
    match bar.rows[..] {
        [bottom, top] => Ok(drill_of(shapes_of_two_rows(bar, bottom, top))),
        [bottom, middle, top] if bottom <= LONGEST_OF_THREE_ROWS => Ok(mark_three_rows(bar, [bottom, middle, top])),
        [_, _, _] => refuse!("the limit for three rows to mark is {LONGEST_OF_THREE_ROWS} columns"),
        _ => refuse!("this step needs a bar of two or three rows"),
    }
}

fn shapes_of_two_rows(bar: &Bar, longest_bottom: usize, longest_top: usize) -> Vec<Bar> {
    let mut shapes = Vec::new();
    for bottom in 1..=longest_bottom {
        for top in 0..=longest_top.min(bottom) {
            shapes.push(bar.cut_to(vec![bottom, top]));
        }
    }
    shapes
}

/// Asks about the shapes that keep the bar's top row. The smaller safe shapes that they can reach are given first.
fn mark_three_rows(bar: &Bar, [longest_bottom, longest_middle, top]: [usize; 3]) -> Drill<Bar> {
    let mut asked = Vec::new();
    for bottom in top..=longest_bottom {
        for middle in top..=longest_middle.min(bottom) {
            asked.push(bar.cut_to(vec![bottom, middle, top]));
        }
    }
    let mut given = Vec::new();
    for shape in &asked {
        for safe in shape.winning_moves().filter_map(|bite| shape.play(bite).ok()) {
            if !asked.contains(&safe) && !given.contains(&safe) {
                given.push(safe);
            }
        }
    }
    given.sort_by_key(|shape| (shape.rows.len(), shape.pieces()));

    let given_count = given.len();
    let mut drill = drill_of([given, asked].concat());
    for (index, tile) in drill.tiles.iter_mut().enumerate() {
        tile.is_given = index < given_count;
    }
    let open = drill.tiles[given_count..].iter().map(|tile| &tile.name);
    drill.question = format!("Which of {} are safe to leave? Put spaces between them.", joined(open, ", "));
    drill
}

fn drill_of(shapes: Vec<Bar>) -> Drill<Bar> {
    // Tiles in a strip have no square on a grid.
    let no_square = [0; 2];
    Drill::of_safe_ones(Tiling::Strip, shapes, move |shape| (name_of(shape), shape.pieces(), no_square))
}

/// A shape is named by the lengths of its rows, from the poisoned one up, as in `3/2`. One row alone is `3/0`.
pub(super) fn name_of(shape: &Bar) -> String {
    match shape.rows[..] {
        [only] => format!("{only}/0"),
        _ => joined(&shape.rows, "/"),
    }
}

/// The notebook lists the smallest shapes within the bar. It has either all the shapes of a size, or none of them.
pub(super) fn sheet(bar: &Bar) -> Sheet {
    let mut shapes: Vec<Vec<usize>> = Vec::new();
    let mut of_one_size = BTreeSet::from([vec![1]]);
    while !of_one_size.is_empty() && shapes.len() < ENOUGH_SHAPES_IN_A_NOTEBOOK {
        shapes.extend(of_one_size.iter().rev().cloned());
        of_one_size = of_one_size.iter().flat_map(|rows| one_square_larger(rows, bar)).collect();
    }
    // The labels of a large bar are slow to find, so the shapes are cut from the smallest bar that holds them all.
    let longest_in_row = |row: usize| shapes.iter().filter_map(|rows| rows.get(row).copied()).max();
    let outline = (0..bar.rows.len()).filter_map(longest_in_row).collect();
    let small_bar = Bar::new(outline, usize::MAX).unwrap_or_else(|| bar.clone());
    let shapes = shapes.into_iter().map(|rows| small_bar.cut_to(rows));
    Sheet::of_positions("of shapes: 3/2 is a row of 3 under 2", shapes.map(|shape| (name_of(&shape), shape)))
}

/// The shapes within `bar` that have these rows and one more square.
fn one_square_larger(rows: &[usize], bar: &Bar) -> Vec<Vec<usize>> {
    let mut shapes = Vec::new();
    for row in 0..=rows.len() {
        let length = rows.get(row).copied().unwrap_or(0);
        let has_a_square_below = row == 0 || rows[row - 1] > length;
        if has_a_square_below && bar.has(row, length) {
            let mut larger = rows.to_vec();
            larger.resize(rows.len().max(row + 1), 0);
            larger[row] += 1;
            shapes.push(larger);
        }
    }
    shapes
}
