//! What lessons ask of a heap: the starts that are lost, and its groups.

use super::position::{Heap, numbers_up_to};
use crate::{
    rules::{Drill, MARKED, NamedDrill, Tile, Tiling},
    text::Refusal,
};

pub(super) const ALL: &[NamedDrill<Heap>] = &[("mark", mark), ("pack", pack)];

/// Each heap is as at the start of a game, so no move leads from one tile to another.
fn mark(heap: &Heap) -> Result<Drill<Heap>, Refusal> {
    let positions: Vec<Heap> = (1..=heap.tokens).map(|tokens| Heap::new(tokens, None)).collect();
    let tile = |start: &Heap| {
        let tokens = start.tokens;
        let tile = match start.winning_moves().next() {
            Some(count) => {
                let why = format!(
                    "From {tokens}, the starter takes {count} and leaves {}, with a cap of only {}.",
                    tokens - count,
                    2 * count
                );
                Tile::new(tokens, "", why)
            }
            None => {
                Tile::new(tokens, MARKED, format!("{tokens} needs a mark: every first move from it can be beaten."))
            }
        };
        Tile { size: tokens, is_given: tokens == 1, ..tile }
    };
    let question =
        format!("From which heaps, of 2 up to {}, does the starter lose? Put spaces between them.", heap.tokens);
    Ok(Drill { tiling: Tiling::Strip, question, tiles: positions.iter().map(tile).collect(), positions })
}

fn pack(heap: &Heap) -> Result<Drill<Heap>, Refusal> {
    let mut sizes = numbers_up_to(heap.tokens);
    sizes.reverse();
    Ok(Drill::of_bundles(heap.tokens, &sizes))
}
