//! Why one end is better, by the simplest idea that is true: stripes, what an end uncovers, or peaks.

use super::{Coin, Coins, End};
use crate::{
    rules::{Explanation, Playable, Value},
    text::joined,
};

/// A longer line is fused without its pieces being kept to draw.
const LONGEST_DRAWN: usize = 1000;
const MOST_PIECES_TOLD: usize = 8;

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Picture {
    /// Every other coin from the left end, and from the right, with what each stripe is worth.
    Stripes([i64; 2]),
    /// The coin behind each end.
    Uncovered,
    /// The line with its peaks fused: how many coins make each piece, and its worth.
    Fused(Vec<(usize, i64)>),
}

/// The coin that taking this end would uncover.
pub(super) fn behind(coins: &[Coin], end: End) -> Option<Coin> {
    let place = if end == End::Left { 1 } else { coins.len().checked_sub(2)? };
    coins.get(place).copied().filter(|_| coins.len() > 2)
}

/// `values` are those of [`crate::rules::Solved::values`], which a caller with a long line may already have.
pub(crate) fn explain(position: &Coins, values: &[(End, Value)], lesson: &str) -> Explanation<End, Picture> {
    let Some(&(end, value)) = values.iter().rev().max_by_key(|&&(end, value)| (value, position.appeal(end))) else {
        return Explanation {
            advice: None,
            reasons: Vec::new(),
            theory: Vec::new(),
            idea: "behind",
            picture: Picture::Uncovered,
        };
    };
    let cost = value - values[end.other() as usize].1;
    let is_best = |reason: &Reason| values[reason.0 as usize].1 == value;
    let (advice, reasons, idea, picture) = match lesson {
        "peaks" => by_peaks(position, end),
        "places" => by_stripes(position).unwrap_or_else(|| by_looking(position, end)),
        "behind" => by_what_is_uncovered(position, end).unwrap_or_else(|| by_looking(position, end)),
        _ => by_stripes(position)
            .filter(is_best)
            .or_else(|| by_what_is_uncovered(position, end).filter(|_| cost > 0))
            .unwrap_or_else(|| by_peaks(position, end)),
    };
    let mut theory = vec![match cost {
        0 => "Both ends lead to the same totals.".into(),
        _ => {
            format!("With best play after it, the {} end comes out {} worse.", end.other().word(), position.money(cost))
        }
    }];
    if value < 0 && value >= position.lead() {
        theory.push(format!("The coins left cannot make up for being {} behind.", position.money(-position.lead())));
    }
    Explanation { advice: Some(advice), reasons, theory, idea, picture }
}

type Reason = (End, Vec<String>, &'static str, Picture);

/// Only where keeping to one stripe is enough to win.
fn by_stripes(position: &Coins) -> Option<Reason> {
    let coins = position.coins();
    let sums = [0, 1].map(|first| coins.iter().skip(first).step_by(2).map(|&coin| i64::from(coin)).sum::<i64>());
    let end = if sums[0] >= sums[1] { End::Left } else { End::Right };
    let [own, other] = [end, end.other()].map(|end| sums[end as usize]);

    let reasons = vec![
        format!(
            "Every other coin from the {} makes {}, against {}.",
            end.word(),
            position.money(own),
            position.money(other)
        ),
        "Keep to that stripe: each reply must uncover more of it.".into(),
    ];
    let holds = coins.len() > 2 && coins.len().is_multiple_of(2) && position.lead() + own - other > 0;
    holds.then_some((end, reasons, "places", Picture::Stripes(sums)))
}

/// Only where the wrong end uncovers more than either end or the right one's neighbour is worth.
fn by_what_is_uncovered(position: &Coins, end: End) -> Option<Reason> {
    let (safe, prize) = (behind(position.coins(), end)?, behind(position.coins(), end.other())?);
    let [taken, passed] = [end, end.other()].map(|end| position.appeal(end));
    let reasons = vec![
        format!("Take the {} on the {}.", position.money(taken), end.word()),
        format!(
            "The {}{} uncovers {}.",
            position.money(passed),
            if passed > taken { " is tempting, but it" } else { "" },
            position.money(prize)
        ),
    ];
    let idea = if passed > taken { "greed" } else { "behind" };
    (i64::from(prize) > taken.max(passed).max(safe.into())).then_some((end, reasons, idea, Picture::Uncovered))
}

/// For a learner who has not yet met peaks, where no simpler reason decides.
fn by_looking(position: &Coins, best: End) -> Reason {
    let look = match [End::Left, End::Right].map(|end| behind(position.coins(), end)) {
        [Some(left), Some(right)] => {
            format!("The left end uncovers {}, and the right {}.", position.money(left), position.money(right))
        }
        _ => "Nothing is left to uncover, so the larger coin is better.".into(),
    };
    (
        best,
        vec![look, format!("Take the {} on the {}.", position.money(position.appeal(best)), best.word())],
        "behind",
        Picture::Uncovered,
    )
}

fn by_peaks(position: &Coins, best: End) -> Reason {
    let coins = position.coins();
    let pieces = if coins.len() <= LONGEST_DRAWN { super::solve::pieces(coins) } else { Vec::new() };
    let take = format!("take the {} on the {}.", position.money(position.appeal(best)), best.word());
    let reasons = match pieces[..] {
        [(1, _)] => vec!["Only one coin is left.".into()],
        _ if pieces.len() == coins.len() => {
            vec![format!("No coin stands above both its neighbours, so the larger end is best: {take}")]
        }
        [(_, worth)] => vec![
            format!("Fused around their peaks, these act as one coin of {}.", position.money(worth)),
            "Either end is as good.".into(),
        ],
        _ if (2..=MOST_PIECES_TOLD).contains(&pieces.len()) => vec![
            format!(
                "With its peaks fused, the line is {}.",
                joined(pieces.iter().map(|&(_, worth)| position.money(worth)), ", ")
            ),
            format!("Then the larger end is best: {take}"),
        ],
        _ => vec![
            "A peak and its two neighbours act as one coin: the neighbours less the peak.".into(),
            format!("Fused so, the larger end is best: {take}"),
        ],
    };
    (best, reasons, if pieces.len() == coins.len() { "behind" } else { "peaks" }, Picture::Fused(pieces))
}
