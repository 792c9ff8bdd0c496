//! Why a Nim position is won or lost, by the simplest idea that is true of it.

use super::{Nim, Take, Takes, takes::Amounts};
use crate::{
    rules::{Explanation, Playable, Solved, bundles_of, unpaired},
    text::{capitalised, counted, joined, one_of},
};

/// More heaps than this are not written out.
pub(super) const MOST_WRITTEN: usize = 8;
const MOST_SAFE_NAMED: usize = 4;
/// Safe heaps are sought this far below the heap.
const NEARBY: u64 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Picture {
    /// The one heap in play as whole groups, spare tokens, and under misère those kept for the opponent.
    Groups { heap: usize, size: u64, kept: u64 },
    /// The sizes of the one heap in play, of which some are safe to leave.
    Strip { heap: usize },
    /// The heaps pair off, or one move makes them.
    Mirror,
    /// The heaps in bundles of 1, 2, 4 and so on.
    Bundles,
    /// Misère with at most one heap above 1, where only the number of lone tokens matters.
    LoneTokens,
    /// Each heap's label, and the game of plain Nim that the labels make.
    Labels,
    /// A race's totals, of which some are safe to reach.
    Track,
}

type Reason = (Picture, Option<Take>, Vec<String>);

pub(super) fn explain(nim: &Nim, lesson: &str) -> Explanation<Take, Picture> {
    let in_play: Vec<usize> = (0..nim.heaps.len()).filter(|&heap| nim.heaps[heap] >= nim.takes().least()).collect();
    let (is_any, is_misere_end) = (*nim.takes() == Takes::ANY, nim.is_misere_end());
    let (picture, advice, reasons) = match (&in_play[..], &nim.takes().0) {
        ([], _) => (Picture::Bundles, None, Vec::new()),
        _ if nim.race_to.is_some() => track(nim),
        _ if lesson == "bundles" && is_any && !is_misere_end => bundles(nim),
        _ if lesson == "sums" && !is_any && nim.heaps.len() > 1 => labels(nim),
        (&[heap], Amounts::List(_)) => strip(nim, heap),
        (&[heap], _) => groups(nim, heap),
        _ => match mirror(nim, &in_play) {
            Some(reason) => reason,
            None if !is_any => labels(nim),
            None if is_misere_end => lone_tokens(nim),
            None => bundles(nim),
        },
    };
    let idea = match picture {
        Picture::Groups { kept: 0, size: 4, .. } => "fours",
        Picture::Groups { kept: 0, .. } => "fives",
        Picture::Groups { .. } => "poison",
        Picture::Strip { .. } if has_only_odd_takes(nim) => "parity",
        Picture::Strip { .. } => "gaps",
        Picture::Mirror => "mirror",
        Picture::Labels if nim.misere => "misere-sums",
        Picture::Labels => "sums",
        Picture::LoneTokens => "lone-tokens",
        Picture::Bundles => "bundles",
        Picture::Track => "race",
    };
    Explanation { advice, reasons, theory: super::theory::words(nim), idea, picture }
}

fn groups(nim: &Nim, heap: usize) -> Reason {
    let (tokens, least, most) = (nim.heaps[heap], nim.takes().least(), nim.takes().most());
    let (size, kept) = (least.saturating_add(most), if nim.misere { least } else { 0 });
    let (groups, spare) = ((tokens - kept) / size, (tokens - kept) % size);
    let advice = (spare >= least).then_some(Take { heap, count: spare.min(most) });
    let aside = if nim.misere {
        format!("Set {} aside for your opponent. ", if kept == 1 { "the last".into() } else { kept.to_string() })
    } else {
        String::new()
    };
    let made =
        format!("{aside}{}{} of {size}", if nim.misere { "The rest make " } else { "" }, counted(groups, "group"));
    let reasons = match advice {
        None if groups == 0 => vec!["Whatever is taken is the last move.".into()],
        Some(take) if groups == 0 && nim.misere => {
            vec![format!("Take {}, and the last move is theirs.", nim.describe(take))]
        }
        Some(take) if groups == 0 => vec![format!("Take {}: the last move is within reach.", nim.describe(take))],
        None => {
            let left = if spare == 0 { "none" } else { "too few" };
            vec![format!("{made}, with {left} spare."), "Whoever starts a group, the other finishes it.".into()]
        }
        Some(take) => vec![
            format!("{made}, with {spare} spare."),
            format!("Take {}, then finish each group they start.", nim.describe(take)),
        ],
    };
    (Picture::Groups { heap, size, kept }, advice, reasons)
}

fn has_only_odd_takes(nim: &Nim) -> bool {
    matches!(&nim.takes().0, Amounts::List(takes) if takes[0] == 1 && takes.iter().all(|take| take % 2 == 1))
}

fn safe_down_from(nim: &Nim, largest: u64) -> impl Iterator<Item = u64> {
    (largest.saturating_sub(NEARBY)..=largest).rev().filter(|&size| nim.is_safe(size))
}

fn strip(nim: &Nim, heap: usize) -> Reason {
    let (tokens, advice) = (nim.heaps[heap], nim.winning_moves().next());
    let reasons = if has_only_odd_takes(nim) {
        let safe = if nim.misere { "odd" } else { "even" };
        let plan = match advice {
            Some(_) => format!("Any move leaves an {safe} number, as it will at each of your turns."),
            None => format!("Whoever faces an {safe} number always will, to the end."),
        };
        vec!["Every take is odd, so each move swaps odd and even.".into(), plan]
    } else if let Some(take) = advice {
        let left = tokens - take.count;
        let mut safe: Vec<u64> = safe_down_from(nim, left).take(MOST_SAFE_NAMED).collect();
        safe.reverse();
        vec![
            format!("It is safe to leave {}.", one_of(safe)),
            format!("Take {} to land on {left}.", nim.describe(take)),
        ]
    } else {
        vec![format!("{tokens} was a safe number to leave."), "No move from it lands on another.".into()]
    };
    (Picture::Strip { heap }, advice, reasons)
}

fn track(nim: &Nim) -> Reason {
    let (left, advice) = (nim.pieces(), nim.winning_moves().next());
    let landing = left - advice.map_or(0, |take| take.count);
    let safe: Vec<u64> = safe_down_from(nim, landing).map(|size| nim.number_shown(size)).collect();
    let more = if safe.len() > MOST_SAFE_NAMED || landing > NEARBY { " and so on" } else { "" };
    let listed = format!("It is safe to reach {}{more}.", joined(safe.iter().take(MOST_SAFE_NAMED), ", "));
    let plan = match advice {
        Some(take) => format!("Add {} to reach {}.", take.count, nim.number_shown(landing)),
        None => "No move leads from one of those to another.".into(),
    };
    (Picture::Track, advice, vec![listed, plan])
}

/// The heaps in play that are left over when those of one size pair off, each as its size and place, smallest first.
pub(super) fn without_a_twin(nim: &Nim) -> Vec<(u64, usize)> {
    let in_play = nim.heaps.iter().copied().zip(0..).filter(|&(size, _)| size >= nim.takes().least());
    unpaired(in_play).into_iter().collect()
}

fn mirror(nim: &Nim, in_play: &[usize]) -> Option<Reason> {
    let advice = match without_a_twin(nim)[..] {
        [] => None,
        [(count, heap)] => Some(Take { heap, count }),
        [(smaller, _), (larger, heap)] => Some(Take { heap, count: larger - smaller }),
        _ => return None,
    };
    let paired = advice.map_or(Ok(nim.clone()), |take| nim.play(take)).ok()?;
    // Under misère copying works only while a pair is too large to be lone tokens.
    if nim.misere && (*nim.takes() != Takes::ANY || paired.values_above_one() == 0) {
        return None;
    }
    let twins = if in_play.len() == 2 { "the two heaps are equal" } else { "every heap has an equal twin" };
    let until = if nim.misere { ", until only one heap has more than 1" } else { "" };
    let reasons = match advice {
        Some(take) => vec![
            format!("Take {}, and {twins}.", nim.describe(take)),
            format!("Then copy each move in its mirror{until}."),
        ],
        None => vec![capitalised(twins) + ".", format!("Any move can be copied in its mirror{until}.")],
    };
    Some((Picture::Mirror, advice, reasons))
}

fn bundles(nim: &Nim) -> Reason {
    let (sum, advice) = (nim.nim_sum(), nim.winning_moves().next());
    let odd: Vec<u64> = bundles_of(sum).collect();
    let reasons = match (advice, &odd[..]) {
        (Some(take), odd) => {
            let lonely = match odd {
                [size] => format!("One bundle of {size} has no partner."),
                [larger @ .., least] if odd.len() <= MOST_SAFE_NAMED => {
                    format!("Bundles of {} and {least} have no partner.", joined(larger, ", "))
                }
                _ => format!("Bundles of {} sizes have no partner.", odd.len()),
            };
            vec![lonely, format!("Take {}, and every bundle has one.", nim.describe(take))]
        }
        (None, _) => vec![
            "Every bundle has a partner of its own size.".into(),
            "Any move breaks a pair, and the reply can mend it.".into(),
        ],
    };
    (Picture::Bundles, advice, reasons)
}

fn lone_tokens(nim: &Nim) -> Reason {
    let advice = nim.winning_moves().next();
    let plan =
        advice.map_or("No move here does that.".into(), |take| format!("Taking {} does that.", nim.describe(take)));
    (Picture::LoneTokens, advice, vec!["Leave an odd number of lone tokens, and the last is theirs.".into(), plan])
}

fn labels(nim: &Nim) -> Reason {
    let labels: Vec<u64> = nim.grundy_values().collect();
    let after = |take: Take| nim.label_of(nim.heaps[take.heap] - take.count);
    // A label that falls is a move of plain Nim, which one that rises is not.
    let advice = nim
        .winning_runs()
        .into_iter()
        .map(|(heap, counts)| Take { heap, count: *counts.start() })
        .min_by_key(|&take| after(take) > labels[take.heap]);
    let like = match labels.len() {
        ..=MOST_WRITTEN => format!("By their labels, these play like Nim heaps of {}.", joined(&labels, ", ")),
        _ => "Each heap plays like a Nim heap the size of its label.".into(),
    };
    let goal = if nim.is_misere_end() { "leaves an odd number of 1s" } else { "pairs every bundle" };
    let plan = match advice {
        Some(take) => format!("Take {}: its label goes to {}, which {goal}.", nim.describe(take), after(take)),
        None if nim.is_misere_end() => "An odd number of 1s is lost for whoever moves.".into(),
        None => "There, every bundle has a partner already.".into(),
    };
    (Picture::Labels, advice, vec![like, plan])
}
