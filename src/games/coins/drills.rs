//! What lessons ask of a line: what its ends uncover, its stripes, and its peaks.

use super::{
    explain::{stripe, uncovered_by},
    position::{Coins, End},
};
use crate::{
    rules::{Drill, NamedDrill, Playable, Tile},
    text::{Refusal, joined, refuse},
};

pub(super) const ALL: &[NamedDrill<Coins>] =
    &[("uncover", uncover_ends), ("stripe", add_up_stripes), ("fuse", fuse_peaks)];

fn uncover_ends(game: &Coins) -> Result<Drill<Coins>, Refusal> {
    let mut tiles = Vec::new();
    for end in End::BOTH {
        let Some(uncovered) = uncovered_by(game.coins(), end) else { refuse!("this step needs at least three coins") };
        let taken = game.money(game.appeal(end));
        let side = end.word();
        let why = format!("Take the {taken} away. Which coin is then at the {side} end?");
        tiles.push(Tile::new(format!("{side} uncovers"), uncovered, why));
    }
    Ok(Drill::of_numbers("What does each end uncover?", tiles))
}

fn add_up_stripes(game: &Coins) -> Result<Drill<Coins>, Refusal> {
    if game.coins().len() < 2 {
        refuse!("this step needs at least two coins");
    }
    let mut tiles = Vec::new();
    for (first, name) in [(0, "1st, 3rd…"), (1, "2nd, 4th…")] {
        let sum: i64 = stripe(game.coins(), first).sum();
        let why = format!("That stripe is {}.", joined(stripe(game.coins(), first), " + "));
        tiles.push(Tile::new(name, sum, why));
    }
    Ok(Drill::of_numbers("What does each stripe add up to?", tiles))
}

/// Asks about each peak from the left. A peak that shares a neighbour with the one before is skipped.
fn fuse_peaks(game: &Coins) -> Result<Drill<Coins>, Refusal> {
    let mut rest = game.coins();
    let mut tiles = Vec::new();
    while let &[before, peak, after, ..] = rest {
        if peak < before.max(after) {
            rest = &rest[1..];
            continue;
        }
        let why = format!(
            "You get the {before} and the {after}; your opponent gets the {peak}. Work out {before} + {after} - {peak}."
        );
        let worth = i64::from(before) + i64::from(after) - i64::from(peak);
        tiles.push(Tile::new(format!("{before} {peak} {after}"), worth, why));
        rest = &rest[3..];
    }
    if tiles.is_empty() {
        refuse!("no coin here is a peak");
    }
    Ok(Drill::of_numbers("What is each peak worth, with its two neighbours?", tiles))
}
