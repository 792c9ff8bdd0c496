//! What lessons ask of one row: the label of each length, and of each way to split it.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashSet},
    sync::Arc,
};

use super::lane::{Lane, Pin};
use crate::{
    rules::{Drill, NamedDrill, Playable, Sheet, Solved, Tile},
    text::{Refusal, all_of, joined, refuse},
};

const LONGEST_TO_SPLIT: u64 = 20;

pub(super) const ALL: &[NamedDrill<Lane>] = &[("label", label), ("splits", splits)];

fn length_of_only_row(lane: &Lane) -> Result<u64, Refusal> {
    if lane.rows.len() != 1 || lane.is_ring {
        refuse!("this step needs a game of one row");
    }
    Ok(lane.rows[0].length)
}

/// Asks for the label of every row up to the length of the game's own.
fn label(lane: &Lane) -> Result<Drill<Lane>, Refusal> {
    let longest = length_of_only_row(lane)?;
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
        reached.entry(next.nim_sum()).or_insert(rows_in_words(&next));
    }
    reached
}

fn rows_in_words(lane: &Lane) -> String {
    if lane.rows.is_empty() { "none".into() } else { all_of(lane.lengths()) }
}

/// Asks for the label of everything that one knock can leave, and then for the label of the row itself.
fn splits(row: &Lane) -> Result<Drill<Lane>, Refusal> {
    let length = length_of_only_row(row)?;
    if length > LONGEST_TO_SPLIT {
        refuse!("the limit for this step is a row of {LONGEST_TO_SPLIT}");
    }
    let mut splits: Vec<Lane> = row.moves().filter_map(|knock| row.play(knock).ok()).collect();
    // A split and its mirror image are the same, so only one of them is kept.
    splits.retain(|split| split.lengths().is_sorted());
    splits.sort_by_key(|split| Reverse(split.pieces()));
    let mut names = HashSet::new();
    splits.retain(|split| names.insert(rows_in_words(split)));

    let mut tiles: Vec<Tile> = splits.iter().map(split_tile).collect();
    let reached = all_of(labels_reached(row).keys());
    let why = if reached.is_empty() {
        label_tile(row).why
    } else {
        format!("One move can reach labels {reached}. Which is the smallest label that is missing?")
    };
    tiles.push(Tile { sketch: sketch(row), ..Tile::new(format!("row of {length}"), row.nim_sum(), why) });
    let positions = splits.iter().chain([row]).map(as_a_new_game).collect();
    let drill = Drill::of_numbers("What is the label of each split, and then of the whole row?", tiles);
    Ok(Drill { positions, ..drill })
}

/// A tile's position is drawn as the start of a game, which has no fallen pins.
fn as_a_new_game(lane: &Lane) -> Lane {
    let lengths: Vec<u64> = lane.lengths().collect();
    Lane::new(&lengths, Arc::clone(&lane.labels), false)
}

fn split_tile(split: &Lane) -> Tile {
    let label = split.nim_sum();
    let why = match split.rows[..] {
        [] => "With no pins left, the label is 0.".into(),
        [row] => format!("A row of {} has label {label}.", row.length),
        _ => {
            let labels = all_of(split.row_labels());
            format!("These rows have labels {labels}. Pack those in bundles, and add up the ones with no partner.")
        }
    };
    Tile { sketch: sketch(split), ..Tile::new(rows_in_words(split), label, why) }
}

/// The pins, with a dot for each one that has fallen: `●·●●●`.
fn sketch(lane: &Lane) -> String {
    let is_standing = |pin| lane.rows.iter().any(|row| (row.first..row.first + Pin::from(row.length)).contains(&pin));
    (0..lane.total).map(|pin| if is_standing(pin) { '●' } else { '·' }).collect()
}

/// Each box of the notebook is one row alone.
pub(super) fn sheet(lane: &Lane) -> Sheet {
    let labels = Arc::clone(&lane.labels);
    let longest = lane.lengths().max().unwrap_or(0);
    Sheet::of_sizes("of single rows", longest, move |length| Some(Lane::new(&[length], Arc::clone(&labels), false)))
}

/// A ring is not a row, so it has no box.
pub(super) fn boxes(lane: &Lane) -> Vec<String> {
    if lane.is_ring { Vec::new() } else { lane.lengths().map(|length| length.to_string()).collect() }
}
