//! What lessons ask of one heap: its safe sizes, its labels and its bundles.

use super::position::Nim;
use crate::{
    rules::{Drill, NamedDrill, Playable, Tile, Tiling},
    text::{Refusal, joined, one_of, refuse},
};

pub(super) const ALL: &[NamedDrill<Nim>] = &[("mark", mark), ("label", label), ("pack", pack)];

/// The heap at each size, from none up to its own.
fn sizes(nim: &Nim) -> Result<Vec<Nim>, Refusal> {
    let &[heap] = nim.heaps() else { refuse!("this step needs a game of one heap") };
    Ok((0..=heap).map(|size| Nim { heaps: vec![size], ..nim.clone() }).collect())
}

fn mark(nim: &Nim) -> Result<Drill<Nim>, Refusal> {
    Ok(Drill::of_safe_ones(Tiling::Strip, sizes(nim)?, |nim| {
        (nim.number_shown(nim.pieces()).to_string(), nim.pieces(), [0; 2])
    }))
}

fn label(nim: &Nim) -> Result<Drill<Nim>, Refusal> {
    let nim = &Nim { race_to: None, ..nim.clone() };
    let tile = |size: u64| {
        let reached: Vec<u64> = nim.takes().within(size).map(|count| size - count).collect();
        let why = match reached[..] {
            [] => format!("There is no move from {size}, so no label is out of bounds: use the least, 0."),
            _ => format!(
                "From {size} you can reach {}, labelled {}. It needs the least label that is not among those.",
                one_of(&reached),
                joined(reached.iter().map(|&left| nim.label_of(left)), ", ")
            ),
        };
        let reaches = reached.into_iter().map(|left| left as usize).collect();
        Tile { size, reaches, is_given: size == 0, ..Tile::new(size, nim.label_of(size), why) }
    };
    let tiles = (0..=nim.pieces()).map(tile).collect();
    Ok(Drill { positions: sizes(nim)?, ..Drill::of_numbers("What are the labels of these heaps?", tiles) })
}

fn pack(nim: &Nim) -> Result<Drill<Nim>, Refusal> {
    let &[heap] = nim.heaps() else { refuse!("this step needs a game of one heap") };
    let sizes: Vec<u64> = (0..=heap.max(8).ilog2()).rev().map(|bit| 1 << bit).collect();
    Ok(Drill::of_bundles(heap, &sizes))
}
