//! What lessons ask of one row: the label of each length.

use std::{collections::BTreeMap, sync::Arc};

use super::lane::Lane;
use crate::{
    rules::{Drill, NamedDrill, Playable, Solved, Tile},
    text::{Refusal, joined, refuse},
};

pub(super) const ALL: &[NamedDrill<Lane>] = &[("label", label)];

fn label(lane: &Lane) -> Result<Drill<Lane>, Refusal> {
    let (&[longest], false) = (&lane.rows[..], lane.is_ring) else { refuse!("this step needs a game of one row") };
    let positions: Vec<Lane> =
        (0..=longest.length).map(|length| Lane::new(&[length], Arc::clone(&lane.labels), false)).collect();
    let tile = |row: &Lane| {
        let length = row.pieces();
        let options = row.moves().filter_map(|knock| row.play(knock).ok());
        let mut reached: BTreeMap<u64, String> = BTreeMap::new();
        for next in options {
            reached.entry(next.nim_sum()).or_insert(
                Some(joined(next.lengths(), " and ")).filter(|rows| !rows.is_empty()).unwrap_or("none".into()),
            );
        }
        let why = match reached.len() {
            0 => format!("There is no move in a row of {length}, so it gets the least label, 0."),
            _ => format!(
                "{length} can leave {}. Take the least that is missing.",
                joined(reached.iter().map(|(label, rows)| format!("{rows} (label {label})")), "; ")
            ),
        };
        Tile { size: length, is_given: length == 0, ..Tile::new(length, lane.label_of(length), why) }
    };
    let drill = Drill::of_numbers("What are the labels of these rows?", positions.iter().map(tile).collect());
    Ok(Drill { positions, ..drill })
}
