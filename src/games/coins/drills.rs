//! What lessons ask of a line: what its ends uncover, its stripes, and its peaks.

use super::{
    explain::behind,
    position::{Coins, End},
};
use crate::{
    rules::{Drill, NamedDrill, Playable, Tile},
    text::{Refusal, joined, refuse},
};

pub(super) const ALL: &[NamedDrill<Coins>] = &[("uncover", uncover), ("stripe", stripe), ("fuse", fuse)];

fn uncover(game: &Coins) -> Result<Drill<Coins>, Refusal> {
    let mut tiles = Vec::new();
    for end in [End::Left, End::Right] {
        let Some(uncovered) = behind(game.coins(), end) else { refuse!("this step needs at least three coins") };
        let why =
            format!("Take the {} away. Which coin is then at the {} end?", game.money(game.appeal(end)), end.word());
        tiles.push(Tile::new(format!("{} uncovers", end.word()), uncovered, why));
    }
    Ok(Drill::of_numbers("What does each end uncover?", tiles))
}

fn stripe(game: &Coins) -> Result<Drill<Coins>, Refusal> {
    if game.coins().len() < 2 {
        refuse!("this step needs at least two coins");
    }
    let tile = |(first, name): (usize, &str)| {
        let stripe = || game.coins().iter().skip(first).step_by(2).map(|&coin| i64::from(coin));
        Tile::new(name, stripe().sum::<i64>(), format!("That stripe is {}.", joined(stripe(), " + ")))
    };
    let tiles = ["1st, 3rd…", "2nd, 4th…"].into_iter().enumerate().map(tile).collect();
    Ok(Drill::of_numbers("What does each stripe add up to?", tiles))
}

/// The peaks from the left that share no neighbour.
fn fuse(game: &Coins) -> Result<Drill<Coins>, Refusal> {
    let (mut rest, mut tiles) = (game.coins(), Vec::new());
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
