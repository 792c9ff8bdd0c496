//! What a lesson can ask about Nim: safe sizes and pairs, labels and bundles. The notebook's sheet is here too.

use std::sync::Arc;

use super::position::Nim;
use crate::{
    rules::{Drill, NamedDrill, Playable, Sheet, Tile, Tiling},
    text::{Refusal, all_of, one_of, refuse},
};

/// Bundles up to this size are offered however small the heap is.
const BUNDLES_ALWAYS_OFFERED: u64 = 8;
const LARGEST_OF_TWO_TO_MARK: u64 = 30;

pub(super) const ALL: &[NamedDrill<Nim>] = &[("mark", mark), ("label", label_sizes), ("pack", pack_bundles)];

fn only_heap(nim: &Nim) -> Result<u64, Refusal> {
    let &[heap] = nim.heaps() else { refuse!("this step needs a game of one heap") };
    Ok(heap)
}

/// The game with its heap at each size, from 0 up to the size that it has.
fn at_every_size(nim: &Nim) -> Result<Vec<Nim>, Refusal> {
    let sizes = 0..=only_heap(nim)?;
    Ok(sizes.map(|size| Nim { heaps: vec![size], ..nim.clone() }).collect())
}

fn mark(nim: &Nim) -> Result<Drill<Nim>, Refusal> {
    match nim.heaps[..] {
        [_] => mark_safe_sizes(nim),
        [first, second] => mark_safe_pairs(nim, first, second),
        _ => refuse!("this step needs a game of one heap or two"),
    }
}

/// The first heap gives the rows of a grid, and the second gives its columns.
fn mark_safe_pairs(nim: &Nim, first: u64, second: u64) -> Result<Drill<Nim>, Refusal> {
    if nim.largest_heap() > LARGEST_OF_TWO_TO_MARK {
        refuse!("the limit for two heaps to mark is {LARGEST_OF_TWO_TO_MARK} tokens in each");
    }
    let mut positions = Vec::new();
    for row in 0..=first {
        for column in 0..=second {
            positions.push(Nim { heaps: vec![row, column], ..nim.clone() });
        }
    }
    // The squares go outward from the corner, so each comes after all those that it can reach.
    positions.sort_by_key(|position| (position.largest_heap(), position.pieces()));
    Ok(Drill::of_safe_ones(Tiling::Grid, positions, |position| {
        let square = [position.heaps[0], position.heaps[1]];
        (Sheet::square_name(square), position.largest_heap(), square.map(|size| size as usize))
    }))
}

fn mark_safe_sizes(nim: &Nim) -> Result<Drill<Nim>, Refusal> {
    let place = |nim: &Nim| {
        let size = nim.pieces();
        let name = nim.number_shown(size).to_string();
        let unused_square = [0, 0];
        (name, size, unused_square)
    };
    Ok(Drill::of_safe_ones(Tiling::Strip, at_every_size(nim)?, place))
}

fn label_sizes(nim: &Nim) -> Result<Drill<Nim>, Refusal> {
    // Labels belong to the sizes of a heap, so a race is shown as its heap.
    let nim = Nim { race_to: None, ..nim.clone() };
    let positions = at_every_size(&nim)?;
    let tile = |size| Tile { size, is_given: size == 0, ..Tile::new(size, nim.label_of(size), "") };
    let mut drill = Drill::of_numbers("What are the labels of these heaps?", (0..=nim.pieces()).map(tile).collect());
    drill.positions = positions;
    drill.add_reasons = Some(Arc::new(|tiles, positions| {
        for (tile, nim) in tiles.iter_mut().zip(positions) {
            add_reason_for_label(tile, nim);
        }
    }));
    Ok(drill)
}

fn add_reason_for_label(tile: &mut Tile, nim: &Nim) {
    let size = tile.size;
    let sizes_reached: Vec<u64> = nim.takes().within(size).map(|count| size - count).collect();
    tile.why = if sizes_reached.is_empty() {
        format!("There is no move from {size}, so it gets the smallest label, 0.")
    } else {
        let sizes = one_of(&sizes_reached);
        let labels = all_of(sizes_reached.iter().map(|&left| nim.label_of(left)));
        format!("From {size} you can reach {sizes}, labelled {labels}. Which is the smallest label that is missing?")
    };
    tile.reaches = sizes_reached.into_iter().map(|left| left as usize).collect();
}

fn pack_bundles(nim: &Nim) -> Result<Drill<Nim>, Refusal> {
    let heap = only_heap(nim)?;
    let highest_bit = heap.max(BUNDLES_ALWAYS_OFFERED).ilog2();
    let bundles: Vec<u64> = (0..=highest_bit).rev().map(|bit| 1 << bit).collect();
    Ok(Drill::of_bundles(heap, &bundles))
}

/// Two heaps are the rows and the columns of a grid. Otherwise each box is one heap alone.
pub(super) fn sheet(nim: &Nim) -> Sheet {
    let start = nim.clone();
    let with_heaps = move |heaps: &[u64]| Nim { heaps: heaps.to_vec(), ..start.clone() };
    if let [first, second] = nim.heaps[..] {
        return Sheet::of_squares("heap 1 ↑ heap 2 →", [first, second], move |heaps| Some(with_heaps(&heaps)));
    }
    let title = if nim.race_to.is_some() { "of totals" } else { "of single heaps" };
    let sizes = (0..=nim.largest_heap()).map(|size| (nim.number_shown(size).to_string(), with_heaps(&[size])));
    Sheet::of_positions(title, sizes)
}

pub(super) fn boxes(nim: &Nim) -> Vec<String> {
    if let [first, second] = nim.heaps[..] {
        return vec![Sheet::square_name([first, second])];
    }
    nim.heaps.iter().filter(|&&size| size > 0).map(|&size| nim.number_shown(size).to_string()).collect()
}
