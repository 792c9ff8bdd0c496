//! What lessons ask of an invented game: which small pieces are safe, and what their labels are.

use std::{collections::BTreeSet, sync::Arc};

use super::position::Table;
use crate::{
    math::rule::{Piece, pieces_in_words},
    rules::{Drill, NamedDrill, Sheet, Solved, Tile, Tiling, nim_sum},
    text::{Refusal, all_of, refuse},
};

const LARGEST_HEAP: u32 = 60;
const LARGEST_SIDE: u32 = 12;
/// How many boxes the notebook has where they cannot stand for pieces.
const JOTTINGS: u64 = 12;

pub(super) const ALL: &[NamedDrill<Table>] = &[("mark", mark_safe_ones), ("label", label)];

/// Each piece up to the game's own, alone on a table. Those that the rule cannot solve are left out.
fn smaller_tables(table: &Table) -> Result<Vec<Table>, Refusal> {
    let pieces: Vec<Piece> = match table.pieces[..] {
        [only] => match *only.numbers() {
            [heap @ ..=LARGEST_HEAP] => (0..=heap).map(|size| Piece::new([size])).collect(),
            [rows @ ..=LARGEST_SIDE, columns @ ..=LARGEST_SIDE] => {
                (0..=rows).flat_map(|row| (0..=columns).map(move |column| Piece::new([row, column]))).collect()
            }
            _ => refuse!(
                "the limit for this step is a heap of {LARGEST_HEAP}, or the square {LARGEST_SIDE},{LARGEST_SIDE}"
            ),
        },
        _ => refuse!("this step needs a game of one piece"),
    };
    let solvable = pieces.into_iter().filter(|&piece| table.game.can_solve(piece));
    let tables: Vec<Table> = solvable.map(|piece| Table::new(&table.game, vec![piece])).collect();
    if tables.len() < 2 {
        refuse!("this step needs a start that has smaller pieces below it");
    }
    Ok(tables)
}

fn mark_safe_ones(table: &Table) -> Result<Drill<Table>, Refusal> {
    let tiling = if table.width() == 1 { Tiling::Strip } else { Tiling::Grid };
    Ok(Drill::of_safe_ones(tiling, smaller_tables(table)?, |table| {
        let piece = table.pieces[0];
        let square = match *piece.numbers() {
            [row, column] => [row as usize, column as usize],
            _ => [0; 2],
        };
        (pieces_in_words(&table.pieces), piece.largest().into(), square)
    }))
}

fn label(table: &Table) -> Result<Drill<Table>, Refusal> {
    table.check_impartial().map_err(|why| Refusal::new(format!("this game has no labels, because {why}")))?;
    let positions = smaller_tables(table)?;
    let mut tiles: Vec<Tile> = positions.iter().map(|table| label_tile(table, &positions)).collect();
    tiles[0].is_given = true;
    Ok(Drill { positions, ..Drill::of_numbers("What are the labels of these?", tiles) })
}

/// A move that splits the piece leads to no one tile, so it lights none.
fn label_tile(table: &Table, tiled: &[Table]) -> Tile {
    let piece = table.pieces[0];
    let results = table.game.results(piece);
    let reaches = (0..tiled.len()).filter(|&index| results.binary_search(&tiled[index].pieces).is_ok()).collect();
    let reached: BTreeSet<u64> = results.iter().map(|result| nim_sum(&table.labels(result))).collect();
    let why = if reached.is_empty() {
        format!("There is no move from {piece}, so it gets the smallest label, 0.")
    } else {
        format!("From {piece}, one move can reach labels {}. Which is the smallest that is missing?", all_of(reached))
    };
    Tile { size: piece.largest().into(), reaches, ..Tile::new(piece, table.game.label(piece), why) }
}

/// Each box of the notebook is one piece alone. A piece of three numbers or more fits neither a strip nor a grid.
pub(super) fn sheet(table: &Table) -> Sheet {
    let game = Arc::clone(&table.game);
    let alone = move |numbers: &[u64]| {
        let piece = Piece::new(numbers.iter().map(|&number| number as u32));
        game.can_solve(piece).then(|| Table::new(&game, vec![piece]))
    };
    let largest = |place: usize| table.pieces.iter().map(|piece| piece.numbers()[place].into()).max().unwrap_or(0);
    match table.width() {
        1 => Sheet::of_sizes("of single heaps", largest(0), move |size| alone(&[size])),
        2 => Sheet::of_squares("of squares", [largest(0), largest(1)], move |square| alone(&square)),
        _ => Sheet::for_jottings(JOTTINGS),
    }
}

pub(super) fn boxes(table: &Table) -> Vec<String> {
    let name_of = |piece: &Piece| match *piece.numbers() {
        [size] => Some(size.to_string()),
        [row, column] => Some(Sheet::square_name([row.into(), column.into()])),
        _ => None,
    };
    table.pieces.iter().filter_map(name_of).collect()
}
