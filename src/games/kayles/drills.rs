//! What lessons ask of one row: the label of each length.

use std::{collections::BTreeMap, sync::Arc};

use super::lane::Lane;
use crate::{
    rules::{Drill, NamedDrill, Playable, Solved, Tile},
    text::{Refusal, joined, refuse},
};

pub(super) const ALL: &[NamedDrill<Lane>] = &[("label", label)];

/// Asks for the label of every row up to the length of the game's own.
fn label(lane: &Lane) -> Result<Drill<Lane>, Refusal> {
    if lane.rows.len() != 1 || lane.is_ring {
        refuse!("this step needs a game of one row");
    }
    let longest = lane.rows[0].length;
    let positions: Vec<Lane> =
        (0..=longest).map(|length| Lane::new(&[length], Arc::clone(&lane.labels), false)).collect();
    let tiles = positions.iter().map(label_tile).collect();
    let drill = Drill::of_numbers("What are the labels of these rows?", tiles);
    Ok(Drill { positions, ..drill })
}

fn label_tile(row: &Lane) -> Tile {
    let length = row.pieces();
    let reached = labels_reached(row);
    let why = if reached.is_empty() {
        format!("There is no move in a row of {length}, so it gets the smallest label, 0.")
    } else {
        let options = joined(reached.iter().map(|(label, rows)| format!("{rows} (label {label})")), "; ");
        format!("{length} can leave {options}. Which is the smallest label that is missing?")
    };
    Tile { size: length, is_given: length == 0, ..Tile::new(length, row.label_of(length), why) }
}

/// Each label that one knock can reach, with the rows that the first such knock leaves, in words.
fn labels_reached(row: &Lane) -> BTreeMap<u64, String> {
    let mut reached = BTreeMap::new();
    for knock in row.moves() {
        let Ok(next) = row.play(knock) else { continue };
        let rows_left = if next.rows.is_empty() { "none".into() } else { joined(next.lengths(), " and ") };
        reached.entry(next.nim_sum()).or_insert(rows_left);
    }
    reached
}
