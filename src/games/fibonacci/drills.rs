//! The exercises that a lesson can set on a heap.

use super::position::{Heap, fibonacci_numbers_up_to};
use crate::{
    rules::{Drill, MARKED, NamedDrill, Sheet, Tile, Tiling},
    text::Refusal,
};

pub(super) const ALL: &[NamedDrill<Heap>] = &[("mark", mark_lost_starts), ("pack", pack_into_groups)];

/// Asks which heaps, up to this one, the starter loses from.
///
/// Every heap has the cap of a first move, so no move leads from one tile to another. That is why this drill does not
/// use [`Drill::of_safe_ones`].
fn mark_lost_starts(heap: &Heap) -> Result<Drill<Heap>, Refusal> {
    let largest = heap.tokens;
    let positions: Vec<Heap> = (1..=largest).map(|tokens| Heap::new(tokens, None)).collect();
    let tiles = positions.iter().map(tile_for_start).collect();
    let question = format!("From which heaps, of 2 up to {largest}, does the starter lose? Put spaces between them.");
    Ok(Drill { tiling: Tiling::Strip, question, tiles, positions, add_reasons: None, shows_exhibit: true })
}

fn tile_for_start(start: &Heap) -> Tile {
    let tokens = start.tokens;
    let tile = match start.winning_moves().next() {
        Some(count) => {
            let left = tokens - count;
            let cap = 2 * count;
            let why = format!(
                "From {tokens}, the starter takes {count} and leaves {left}. The next move can take at most {cap}."
            );
            Tile::new(tokens, "", why)
        }
        None => Tile::new(tokens, MARKED, format!("{tokens} needs a mark: every first move from it can be beaten.")),
    };
    Tile { size: tokens, is_given: tokens == 1, ..tile }
}

/// Asks which Fibonacci numbers are the heap's groups.
fn pack_into_groups(heap: &Heap) -> Result<Drill<Heap>, Refusal> {
    let mut sizes = fibonacci_numbers_up_to(heap.tokens);
    sizes.reverse();
    Ok(Drill::of_bundles(heap.tokens, &sizes))
}

/// Each box of the notebook is a heap with the cap of a first move.
pub(super) fn sheet(heap: &Heap) -> Sheet {
    let starts = (1..=heap.tokens).map(|tokens| (tokens.to_string(), Heap::new(tokens, None)));
    Sheet::of_positions("of starting heaps", starts)
}

/// A heap with any other cap has no box.
pub(super) fn boxes(heap: &Heap) -> Vec<String> {
    if heap.has_usual_first_cap() { vec![heap.tokens.to_string()] } else { Vec::new() }
}
