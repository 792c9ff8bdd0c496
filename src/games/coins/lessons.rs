//! Which lines each lesson may deal. The early lessons teach rules that hold only on some lines.

use super::{
    Coins, End,
    explain::{stripe, uncovered_by},
    solve::fused_pieces,
};
use crate::rules::{Playable, Solved};

const COINS_IN_ONE_FUSION: usize = 3;

pub(super) fn suits(line: &Coins, lesson: &str) -> bool {
    match lesson {
        "behind" => trap(line).is_some(),
        "greed" => trap(line).is_some_and(|trap| line.appeal(trap) > line.appeal(trap.other())),
        "places" => has_a_richer_stripe(line),
        "odd-line" | "peaks" => most_coins_fused(line) == COINS_IN_ONE_FUSION,
        "long-line" => most_coins_fused(line) > COINS_IN_ONE_FUSION,
        _ => true,
    }
}

/// The end that uncovers a prize, if that is reason enough to take the other end.
fn trap(line: &Coins) -> Option<End> {
    End::BOTH.into_iter().find(|&end| {
        let is_other_end_a_win = line.play(end.other()).is_ok_and(|next| next.value() < 0);
        hides_a_prize(line, end) && is_other_end_a_win
    })
}

/// Whether this end uncovers a coin that beats all the others in view, even counting what each end is worth.
fn hides_a_prize(line: &Coins, end: End) -> bool {
    let uncovered = [end, end.other()].map(|end| uncovered_by(line.coins(), end).map(i64::from));
    let [Some(prize), Some(behind_other_end)] = uncovered else { return false };
    let this_coin = line.appeal(end);
    let other_coin = line.appeal(end.other());
    prize > this_coin.max(other_coin).max(behind_other_end) && this_coin - prize < other_coin - behind_other_end
}

fn has_a_richer_stripe(line: &Coins) -> bool {
    let coins = line.coins();
    coins.len().is_multiple_of(2) && stripe(coins, 0).sum::<i64>() != stripe(coins, 1).sum::<i64>()
}

/// How many coins are in the largest piece, once every peak is fused.
fn most_coins_fused(line: &Coins) -> usize {
    fused_pieces(line.coins()).iter().map(|piece| piece.coins).max().unwrap_or(0)
}
