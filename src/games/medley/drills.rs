//! What lessons ask about a medley: the heap that each table plays like.

use std::collections::BTreeSet;

use super::position::{Medley, letter};
use crate::{
    rules::{Drill, NamedDrill, Position, Sheet, Tile},
    text::{Refusal, one_of},
};

pub(super) const ALL: &[NamedDrill<Medley>] = &[("label", label)];

fn label(medley: &Medley) -> Result<Drill<Medley>, Refusal> {
    let mut tiles = Vec::new();
    for (table, heap) in medley.heaps().into_iter().enumerate() {
        let name = format!("table {}", letter(table));
        let reached = one_of(heaps_within_one_move(&medley.tables[table]));
        let why =
            format!("One move on {name} can leave a heap of {reached}. Which is the smallest number that is missing?");
        tiles.push(Tile::new(name, heap, why));
    }
    Ok(Drill::of_numbers("What heap does each table play like?", tiles))
}

fn heaps_within_one_move(table: &Position) -> BTreeSet<u64> {
    table.moves().into_iter().filter_map(|option| table.play(option).ok()?.grundy()).collect()
}

/// The notebook has each table's own sheet.
pub(super) fn sheets(medley: &Medley) -> Vec<Sheet> {
    let mut sheets = Vec::new();
    for (table, game) in medley.tables.iter().enumerate() {
        for mut sheet in game.notebook() {
            sheet.title = format!("{}: {}", letter(table), game.title());
            sheets.push(sheet);
        }
    }
    sheets
}
