//! Why one end is better, by the simplest idea that is true: stripes, what an end uncovers, or peaks.
//!
//! A stripe is every other coin. A peak is a coin between two others, and worth at least as much as each.

use super::{
    Coin, Coins, End,
    solve::{Piece, fused_pieces},
};
use crate::{
    rules::{Explanation, Playable, Value},
    text::joined,
};

/// The pieces of a longer line are not worked out, since they would never be drawn.
const LONGEST_DRAWN: usize = 1000;
const MOST_PIECES_TOLD: usize = 8;

/// What the coach draws under the coins.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Picture {
    /// What the two stripes are worth. The one that starts at the left end is first.
    Stripes([i64; 2]),
    /// The coin behind each end.
    Uncovered,
    /// The line with its peaks fused.
    Fused(Vec<Piece>),
}

/// The case for taking one end.
struct Argument {
    end: End,
    sentences: Vec<String>,
    /// The id of the lesson that teaches the idea.
    idea: &'static str,
    picture: Picture,
}

/// The coin that taking this end would uncover. With two coins or fewer, none is covered.
pub(super) fn uncovered_by(coins: &[Coin], end: End) -> Option<Coin> {
    if coins.len() <= 2 {
        return None;
    }
    match end {
        End::Left => Some(coins[1]),
        End::Right => Some(coins[coins.len() - 2]),
    }
}

/// The worth of every other coin, starting at the index `first`.
pub(super) fn stripe(coins: &[Coin], first: usize) -> impl Iterator<Item = i64> {
    coins.iter().skip(first).step_by(2).map(|&coin| i64::from(coin))
}

/// Explains a position, with the idea of `lesson` if one is being taught.
///
/// `values` holds the value of the left end and then of the right, as [`crate::rules::Solved::values`] gives them.
/// It is passed in because a caller with a long line may have it already.
pub(crate) fn explain(position: &Coins, values: &[(End, Value)], lesson: Option<&str>) -> Explanation<End, Picture> {
    let &[(_, left_value), (_, right_value)] = values else {
        return Explanation {
            advice: None,
            reasons: Vec::new(),
            theory: Vec::new(),
            idea: "behind",
            picture: Picture::Uncovered,
        };
    };
    // Between ends of equal value the larger coin is advised, and after that the left.
    let left_merit = (left_value, position.appeal(End::Left));
    let right_merit = (right_value, position.appeal(End::Right));
    let best = if left_merit >= right_merit { End::Left } else { End::Right };
    let best_value = left_value.max(right_value);
    let cost_of_other_end = (left_value - right_value).abs();

    let argument = match lesson {
        Some("peaks" | "long-line") => by_peaks(position, best),
        Some("places") => by_stripes(position).unwrap_or_else(|| by_looking(position, best)),
        Some("odd-line") => by_stripes(position).unwrap_or_else(|| by_peaks(position, best)),
        Some("behind" | "greed") => by_what_is_uncovered(position, best).unwrap_or_else(|| by_looking(position, best)),
        _ => simplest_argument(position, best, cost_of_other_end),
    };
    Explanation {
        advice: Some(argument.end),
        reasons: argument.sentences,
        theory: theory(position, best, best_value, cost_of_other_end),
        idea: argument.idea,
        picture: argument.picture,
    }
}

fn simplest_argument(position: &Coins, best: End, cost_of_other_end: Value) -> Argument {
    let is_either_end_best = cost_of_other_end == 0;
    if let Some(argument) = by_stripes(position)
        && (argument.end == best || is_either_end_best)
    {
        return argument;
    }
    if !is_either_end_best && let Some(argument) = by_what_is_uncovered(position, best) {
        return argument;
    }
    by_peaks(position, best)
}

fn theory(position: &Coins, best: End, best_value: Value, cost_of_other_end: Value) -> Vec<String> {
    let mut sentences = Vec::new();
    if cost_of_other_end == 0 {
        sentences.push("If both players play their best, either end gives the same totals.".into());
    } else {
        let other_side = best.other().word();
        let cost = position.money(cost_of_other_end);
        sentences.push(format!("If both players then play their best, taking the {other_side} end is {cost} worse."));
    }
    let gains_but_still_loses = best_value < 0 && best_value >= position.lead();
    if gains_but_still_loses {
        let deficit = position.money(-position.lead());
        sentences
            .push(format!("The player to move is {deficit} behind, and the coins that are left cannot make that up."));
    }
    sentences
}

/// Names the coin at one end, as in `50p on the left`.
fn coin_on(position: &Coins, end: End) -> String {
    format!("{} on the {}", position.money(position.appeal(end)), end.word())
}

/// This applies only where keeping to one stripe is enough to win.
fn by_stripes(position: &Coins) -> Option<Argument> {
    let coins = position.coins();
    if coins.len() <= 2 || !coins.len().is_multiple_of(2) {
        return None;
    }
    let from_left: i64 = stripe(coins, 0).sum();
    let from_right: i64 = stripe(coins, 1).sum();
    let end = if from_left >= from_right { End::Left } else { End::Right };
    let larger = from_left.max(from_right);
    let smaller = from_left.min(from_right);
    if position.lead() + larger - smaller <= 0 {
        return None;
    }

    let side = end.word();
    let larger = position.money(larger);
    let smaller = position.money(smaller);
    let sentences = vec![
        format!("Every other coin from the {side} adds up to {larger}, and the rest to {smaller}."),
        "Keep to that stripe. Your opponent can never reach a coin of it.".into(),
    ];
    Some(Argument { end, sentences, idea: "places", picture: Picture::Stripes([from_left, from_right]) })
}

/// This applies only where the wrong end uncovers a prize. A prize beats both ends, and what the best end uncovers.
fn by_what_is_uncovered(position: &Coins, best: End) -> Option<Argument> {
    let behind_best = i64::from(uncovered_by(position.coins(), best)?);
    let prize = i64::from(uncovered_by(position.coins(), best.other())?);
    let best_coin = position.appeal(best);
    let other_coin = position.appeal(best.other());
    if prize <= best_coin.max(other_coin).max(behind_best) {
        return None;
    }

    let is_tempting = other_coin > best_coin;
    let warning = if is_tempting { "is worth more, but taking it" } else { "is a trap: taking it" };
    let sentences = vec![
        format!("Take the {}.", coin_on(position, best)),
        format!("The {} {warning} uncovers {}.", coin_on(position, best.other()), position.money(prize)),
    ];
    let idea = if is_tempting { "greed" } else { "behind" };
    Some(Argument { end: best, sentences, idea, picture: Picture::Uncovered })
}

/// This is for a learner who has not yet met peaks, where no simpler reason decides.
fn by_looking(position: &Coins, best: End) -> Argument {
    let observation = match End::BOTH.map(|end| uncovered_by(position.coins(), end)) {
        [Some(left), Some(right)] => {
            format!(
                "The left end uncovers {}, and the right end uncovers {}.",
                position.money(left),
                position.money(right)
            )
        }
        _ => "Nothing is left to uncover, so the larger coin is better.".into(),
    };
    let sentences = vec![observation, format!("Take the {}.", coin_on(position, best))];
    Argument { end: best, sentences, idea: "behind", picture: Picture::Uncovered }
}

/// This applies to every line.
fn by_peaks(position: &Coins, best: End) -> Argument {
    let coins = position.coins();
    let pieces = if coins.len() <= LONGEST_DRAWN { fused_pieces(coins) } else { Vec::new() };
    let has_no_peak = pieces.len() == coins.len();
    let advice = format!("Take the {}.", coin_on(position, best));

    let sentences = if coins.len() == 1 {
        vec!["Only one coin is left.".into()]
    } else if has_no_peak {
        vec!["No bigger coin is hiding in the middle, so the larger end is best.".into(), advice]
    } else if let [only] = pieces[..] {
        vec![
            format!("When you fuse the peaks, the whole line acts like one coin of {}.", position.money(only.worth)),
            "So it does not matter which end you take.".into(),
        ]
    } else if (2..=MOST_PIECES_TOLD).contains(&pieces.len()) {
        let worths = joined(pieces.iter().map(|piece| position.money(piece.worth)), ", ");
        vec![format!("Fuse the peaks, and the line becomes {worths}."), format!("Its larger end is best. {advice}")]
    } else {
        vec![
            "Fuse each peak with its neighbours: add them, and take away the peak.".into(),
            format!("The larger end of the new line is best. {advice}"),
        ]
    };
    let idea = if has_no_peak { "behind" } else { "peaks" };
    Argument { end: best, sentences, idea, picture: Picture::Fused(pieces) }
}
