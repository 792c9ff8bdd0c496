//! What lessons ask of a board: its safe squares, their gaps, and how they pair up.

use super::{
    position::{Queen, Square},
    solve::safe_pair,
    words::square_name,
};
use crate::{
    rules::{Drill, NamedDrill, Tile, Tiling},
    text::{Refusal, refuse},
};

const LARGEST_MARKED: u64 = 30;

pub(super) const ALL: &[NamedDrill<Queen>] = &[("mark", mark), ("gaps", gaps), ("pairs", pairs)];

fn mark(queen: &Queen) -> Result<Drill<Queen>, Refusal> {
    let [rows, columns] = queen.square;
    if rows.max(columns) > LARGEST_MARKED {
        refuse!("the limit for a board to mark is {LARGEST_MARKED} by {LARGEST_MARKED}");
    }
    let mut squares: Vec<Square> = (0..=rows).flat_map(|row| (0..=columns).map(move |column| [row, column])).collect();
    squares.sort_by_key(|&[row, column]| (row.max(column), row + column));
    let place = |&Queen { square, .. }: &Queen| {
        (square_name(square), square[0].max(square[1]), square.map(|number| number as usize))
    };
    Ok(Drill::of_safe_ones(Tiling::Grid, squares.into_iter().map(Queen::new).collect(), place))
}

/// The safe pairs, by gap from 1, whose larger number is within the queen's.
fn pairs_within(queen: &Queen) -> Result<Vec<Square>, Refusal> {
    let largest = queen.square[0].max(queen.square[1]);
    if largest < 2 {
        refuse!("this step needs a board that reaches 1,2");
    }
    Ok((1..).map(safe_pair).take_while(|pair| pair[1] <= largest).collect())
}

fn gaps(queen: &Queen) -> Result<Drill<Queen>, Refusal> {
    let tile = |pair @ [smaller, larger]: Square| Tile {
        size: larger,
        ..Tile::new(square_name(pair), larger - smaller, format!("The gap is {larger} - {smaller}."))
    };
    Ok(Drill::of_numbers("What is the gap of each safe square?", pairs_within(queen)?.into_iter().map(tile).collect()))
}

fn pairs(queen: &Queen) -> Result<Drill<Queen>, Refusal> {
    let mut tiles = Vec::new();
    for [smaller, larger] in pairs_within(queen)? {
        let gap = larger - smaller;
        let least = Tile::new(
            format!("gap {gap}"),
            smaller,
            "A pair starts with the least number that no earlier pair has used.",
        );
        let other = Tile::new("with", larger, format!("The gap is {gap}, so its partner is {smaller} + {gap}."));
        tiles.extend([least, other].map(|tile| Tile { size: larger, ..tile }));
    }
    Ok(Drill::of_numbers("What are the two numbers of each safe pair?", tiles))
}
