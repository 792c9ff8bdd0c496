//! What lessons ask of a line: what its ends uncover, its stripes, its peaks, and who wins it.

use std::cmp::Reverse;

use super::{
    explain::{stripe, uncovered_by},
    position::{Coins, End},
};
use crate::{
    rules::{Drill, NamedDrill, Playable, Tile},
    text::{Refusal, all_of, joined, refuse},
};

/// Fused coins are named by letters, so a line must be short enough not to run out of them.
const MOST_COINS_TO_FUSE: usize = 21;

pub(super) const ALL: &[NamedDrill<Coins>] = &[
    ("uncover", uncover_ends),
    ("stripe", add_up_stripes),
    ("fuse", fuse_peaks),
    ("fuse-all", fuse_all),
    ("lead", find_the_lead),
];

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

/// A coin of a line that is being fused. One that was made by fusing has a letter for its name.
struct NamedCoin {
    name: String,
    worth: i64,
}

/// Fuses the leftmost peak until none is left. Returns a tile for each fusion, and the line that is left.
fn fuse_in_turn(game: &Coins) -> Result<(Vec<Tile>, Vec<NamedCoin>), Refusal> {
    if game.coins().len() > MOST_COINS_TO_FUSE {
        refuse!("the limit for this step is {MOST_COINS_TO_FUSE} coins");
    }
    let mut line: Vec<NamedCoin> =
        game.coins().iter().map(|&coin| NamedCoin { name: coin.to_string(), worth: coin.into() }).collect();
    let mut tiles = Vec::new();
    for letter in 'A'..='Z' {
        let has_a_peak = |three: &[NamedCoin]| three[1].worth >= three[0].worth.max(three[2].worth);
        let Some(first) = line.windows(3).position(has_a_peak) else { break };
        let three = &line[first..first + 3];
        let before = three[0].worth;
        let peak = three[1].worth;
        let after = three[2].worth;
        let worth = before + after - peak;
        let why = format!("Add the neighbours, {before} and {after}. Then take away the peak, {peak}.");
        tiles.push(Tile::new(format!("{letter}: {}", names_of(three)), worth, why));
        line.splice(first..first + 3, [NamedCoin { name: letter.into(), worth }]);
    }
    Ok((tiles, line))
}

fn names_of(coins: &[NamedCoin]) -> String {
    joined(coins.iter().map(|coin| &coin.name), " ")
}

/// Asks about every fusion, including those of coins that are themselves fused.
fn fuse_all(game: &Coins) -> Result<Drill<Coins>, Refusal> {
    let (tiles, _) = fuse_in_turn(game)?;
    if tiles.is_empty() {
        refuse!("no coin here is a peak");
    }
    Ok(Drill::of_numbers("What is each fused coin worth?", tiles))
}

/// Asks about every fusion, and then how far ahead the starter finishes on the line that is left.
fn find_the_lead(game: &Coins) -> Result<Drill<Coins>, Refusal> {
    let (mut tiles, line) = fuse_in_turn(game)?;
    // With no peak left, the largest coin is always at an end. So the coins go in order of size.
    let mut worths: Vec<i64> = line.iter().map(|coin| coin.worth).collect();
    worths.sort_by_key(|&worth| Reverse(worth));
    let starters: Vec<i64> = worths.iter().copied().step_by(2).collect();
    let others: Vec<i64> = worths.iter().copied().skip(1).step_by(2).collect();
    let lead = starters.iter().sum::<i64>() - others.iter().sum::<i64>();

    let others_share = if others.is_empty() { "nothing".into() } else { all_of(&others) };
    let why = format!("The starter gets {}, and the other player gets {others_share}.", all_of(&starters));
    let question = if tiles.is_empty() {
        "How far ahead does the starter finish?"
    } else {
        "What is each fused coin worth, and how far ahead does the starter finish?"
    };
    tiles.push(Tile::new(format!("lead on {}", names_of(&line)), lead, why));
    Ok(Drill::of_numbers(question, tiles))
}
