//! Other starts for an invented game, found with little work however slow its rule is.

use std::ops::RangeInclusive;

use super::{position::Table, rules::MOST_PIECES_ON_A_BOARD};
use crate::{
    math::{
        dice::Dice,
        rule::{Limits, Piece},
    },
    rules::{Solved, fresh::sizes_near},
};

const NEAR_TRIES: usize = 50;
/// Safe starts may be far apart, as 15 and 31 are when a move takes at most half.
const WIDER_TRIES: usize = 70;
/// A rule is taken to be slow once this many starts could not be solved at a glance.
const MOST_FAILURES: usize = 4;
const MOST_MOVES_TRIED: usize = 2000;
const LARGEST: u64 = Limits::BOARD.largest_number as u64;

pub(super) fn starts_like<'a>(original: &'a Table, dice: &mut Dice) -> impl Iterator<Item = Table> + use<'a> {
    let mut starts: Vec<Vec<Piece>> = Vec::new();
    for attempt in 0..NEAR_TRIES + WIDER_TRIES {
        let sizes = |number: u32| if attempt < NEAR_TRIES { sizes_near(number.into(), LARGEST) } else { wider(number) };
        let another =
            |piece: &Piece| Piece::new(piece.numbers().iter().map(|&number| dice.within(sizes(number)) as u32));
        let start = original.pieces.iter().map(another).collect();
        if !starts.contains(&start) {
            starts.push(start);
        }
    }

    let mut failures = 0;
    let solved_anew = starts.into_iter().filter_map(move |start| {
        if failures == MOST_FAILURES {
            return None;
        }
        if original.solved_from(start.clone(), Limits::GLANCE).is_err() {
            failures += 1;
            return None;
        }
        // A game keeps its limits, and the coach needs those of a board.
        original.solved_from(start, Limits::BOARD).ok()
    });
    solved_anew.chain(one_move_on(original, dice))
}

fn wider(number: u32) -> RangeInclusive<u64> {
    let number = u64::from(number);
    number.div_ceil(2)..=(number * 8 / 5 + 4).min(LARGEST)
}

/// The tables that a move leaves, if they are not much smaller. They are solved already, so they suit a slow rule.
fn one_move_on<'a>(original: &'a Table, dice: &mut Dice) -> impl Iterator<Item = Table> + use<'a> {
    let mut moves: Vec<_> = original.moves().collect();
    dice.shuffle(&mut moves);
    let tables = moves.into_iter().take(MOST_MOVES_TRIED).filter_map(|option| original.play(option).ok());
    let fits = |table: &Table| table.pieces.len() <= MOST_PIECES_ON_A_BOARD && 2 * size(table) >= size(original);
    tables.filter(fits).map(|table| Table::new(&table.game, table.pieces))
}

fn size(table: &Table) -> u64 {
    table.pieces.iter().flat_map(Piece::numbers).map(|&number| u64::from(number)).sum()
}
