//! What lessons ask of a board: its safe squares, their gaps, how they pair up, and their ratios.

use super::{
    position::{Queen, Square},
    solve::safe_pair,
    words::square_name,
};
use crate::{
    rules::{Drill, NamedDrill, Sheet, Tile, Tiling},
    text::{Refusal, refuse},
};

const LARGEST_MARKED: u64 = 30;

pub(super) const ALL: &[NamedDrill<Queen>] = &[("mark", mark), ("gaps", gaps), ("pairs", pairs), ("divide", divide)];

/// Asks which squares of the board are safe.
fn mark(queen: &Queen) -> Result<Drill<Queen>, Refusal> {
    if queen.larger_heap() > LARGEST_MARKED {
        refuse!("the limit for a board to mark is {LARGEST_MARKED} by {LARGEST_MARKED}");
    }
    let [last_row, last_column] = queen.square;
    let mut positions = Vec::new();
    for row in 0..=last_row {
        for column in 0..=last_column {
            positions.push(Queen::new([row, column]));
        }
    }
    // The squares go outward from the corner, so each comes after all those that it can reach.
    positions.sort_by_key(|position| (position.larger_heap(), position.both_heaps()));
    let describe_tile = |position: &Queen| {
        let name = square_name(position.square);
        let size = position.larger_heap();
        let place_in_grid = position.square.map(|number| number as usize);
        (name, size, place_in_grid)
    };
    Ok(Drill::of_safe_ones(Tiling::Grid, positions, describe_tile))
}

/// A drill about the numbers of the safe squares. The queen only says how far they go, so her board is left out.
fn without_a_board(question: &str, tiles: Vec<Tile>) -> Drill<Queen> {
    Drill { shows_exhibit: false, ..Drill::of_numbers(question, tiles) }
}

/// The safe pairs that go no higher than the queen's larger heap, in order of gap from 1.
fn pairs_within(queen: &Queen) -> Result<Vec<Square>, Refusal> {
    let limit = queen.larger_heap();
    if limit < 2 {
        refuse!("this step needs a board that reaches 1,2");
    }
    Ok((1..).map(safe_pair).take_while(|&[_, larger]| larger <= limit).collect())
}

/// Asks for the difference between the two numbers of each safe square.
fn gaps(queen: &Queen) -> Result<Drill<Queen>, Refusal> {
    let mut tiles = Vec::new();
    for [smaller, larger] in pairs_within(queen)? {
        let name = square_name([smaller, larger]);
        let why = format!("The gap is {larger} - {smaller}.");
        tiles.push(Tile { size: larger, ..Tile::new(name, larger - smaller, why) });
    }
    Ok(without_a_board("What is the gap of each safe square?", tiles))
}

/// Asks for the two numbers of the safe pair with each gap.
fn pairs(queen: &Queen) -> Result<Drill<Queen>, Refusal> {
    let mut tiles = Vec::new();
    for [smaller, larger] in pairs_within(queen)? {
        let gap = larger - smaller;
        let why_smaller = "A pair starts with the smallest number that no earlier pair has used.";
        let why_larger = format!("The gap is {gap}, so its partner is {smaller} + {gap}.");
        tiles.push(Tile { size: larger, ..Tile::new(format!("gap {gap}"), smaller, why_smaller) });
        tiles.push(Tile { size: larger, ..Tile::new("with", larger, why_larger) });
    }
    Ok(without_a_board("What are the two numbers of each safe pair?", tiles))
}

/// Asks for the larger number divided by the smaller, to three decimal places, for the last two safe pairs.
fn divide(queen: &Queen) -> Result<Drill<Queen>, Refusal> {
    // The first pair, 1,2, is left out, because only its answer does not start with 1.
    let [_, .., last_but_one, last] = pairs_within(queen)?[..] else {
        refuse!("this step needs a board that reaches 4,7")
    };
    let mut tiles = Vec::new();
    for [smaller, larger] in [last_but_one, last] {
        let remainder = larger - smaller;
        let thousandths = 1000 * remainder;
        let why = format!(
            "{smaller} goes into {larger} once, with {remainder} over. \
             Now do {thousandths} ÷ {smaller}, and do not round up."
        );
        let tile = Tile::new(format!("{larger} ÷ {smaller}"), thousandths / smaller, why);
        tiles.push(Tile { size: larger, prefix: "1.", ..tile });
    }
    Ok(without_a_board("What are the first three digits after the point?", tiles))
}

pub(super) fn sheet(queen: &Queen) -> Sheet {
    Sheet::of_squares("of squares", queen.square, |square| Some(Queen::new(square)))
}
