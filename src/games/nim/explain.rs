//! Why a Nim position is won or lost, by the simplest idea that is true of it.
//!
//! Each idea has a function here that gives its move and its sentences, and a [`Picture`] for the board to draw.

use super::{
    position::{Nim, Take},
    takes::{Amounts, Takes},
    theory,
};
use crate::{
    rules::{Explanation, Playable, Solved, bundles_of, unpaired},
    text::{all_of, capitalised, counted, joined, one_of},
};

/// More heaps than this are not written out.
pub(super) const MOST_WRITTEN: usize = 8;
/// A sentence names at most this many safe sizes, or sizes of bundle.
const MOST_SIZES_NAMED: usize = 4;
/// Safe sizes are sought only this far below the heap.
const SEARCH_DEPTH: u64 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Picture {
    /// The one heap in play, as whole groups of `size` and spare tokens.
    /// Under misère the last `kept` tokens are set aside for the opponent.
    Groups { heap: usize, size: u64, kept: u64 },
    /// The sizes of the one heap in play, of which some are safe to leave.
    Strip { heap: usize },
    /// The heaps pair off, or one move makes them do so.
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

/// One idea, applied to a position.
struct Argument {
    picture: Picture,
    advice: Option<Take>,
    reasons: Vec<String>,
}

pub(super) fn explain(nim: &Nim, lesson: &str) -> Explanation<Take, Picture> {
    let Argument { picture, advice, reasons } = choose_argument(nim, lesson);
    Explanation { advice, reasons, theory: theory::words(nim), idea: lesson_for(nim, picture), picture }
}

fn choose_argument(nim: &Nim, lesson: &str) -> Argument {
    let in_play: Vec<usize> = (0..nim.heaps.len()).filter(|&heap| nim.heaps[heap] >= nim.takes().least()).collect();
    let takes_any = *nim.takes() == Takes::ANY;
    if in_play.is_empty() {
        return Argument { picture: Picture::Bundles, advice: None, reasons: Vec::new() };
    }
    if nim.race_to.is_some() {
        return by_safe_totals(nim);
    }

    // A lesson keeps to its own idea, even where a simpler one is true.
    if lesson == "bundles" && takes_any && !nim.is_misere_end() {
        return by_bundles(nim);
    }
    if matches!(lesson, "labels" | "sums") && !takes_any && nim.heaps.len() > 1 {
        return by_labels(nim);
    }

    if let [heap] = in_play[..] {
        return match nim.takes().amounts {
            Amounts::Any | Amounts::Range { .. } => by_groups(nim, heap),
            Amounts::List(_) if has_only_odd_takes(nim) => by_parity(nim, heap),
            Amounts::List(_) => by_safe_sizes(nim, heap),
        };
    }
    if let Some(argument) = by_mirror(nim, in_play.len()) {
        argument
    } else if !takes_any {
        by_labels(nim)
    } else if nim.is_misere_end() {
        by_lone_tokens(nim)
    } else {
        by_bundles(nim)
    }
}

/// The id of the lesson that teaches a picture's idea.
fn lesson_for(nim: &Nim, picture: Picture) -> &'static str {
    match picture {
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
    }
}

/// With a range of takes, any move has a reply that brings the two moves to `least + most` tokens: one group.
fn by_groups(nim: &Nim, heap: usize) -> Argument {
    let least = nim.takes().least();
    let most = nim.takes().most();
    let size = least.saturating_add(most);
    let kept = if nim.misere { least } else { 0 };
    let groups = (nim.heaps[heap] - kept) / size;
    let spare = (nim.heaps[heap] - kept) % size;
    let advice = if spare >= least { Some(Take { heap, count: spare.min(most) }) } else { None };

    let whole_groups = format!("{} of {size}", counted(groups, "group"));
    let grouping = match kept {
        0 => format!("The tokens make {whole_groups}"),
        1 => format!("Set the last token aside. The rest make {whole_groups}"),
        _ => format!("Set the last {kept} tokens aside. The rest make {whole_groups}"),
    };
    let reasons = match advice {
        None if groups == 0 => vec!["Any move now is the last move, and the last move loses.".into()],
        None => {
            let left = if spare == 0 { "none spare" } else { "too few spare to take" };
            vec![format!("{grouping}, with {left}."), "If one player starts a group, the other can finish it.".into()]
        }
        Some(take) if groups == 0 && nim.misere => {
            vec![format!("Take {}, and your opponent must make the last move.", nim.describe(take))]
        }
        Some(take) if groups == 0 => vec![format!("Take {}. That is the last move, so it wins.", nim.describe(take))],
        Some(take) => vec![
            format!("{grouping}, with {spare} spare."),
            format!("Take {}. Then finish each group that your opponent starts.", nim.describe(take)),
        ],
    };
    Argument { picture: Picture::Groups { heap, size, kept }, advice, reasons }
}

/// Whether every take is odd. One of them must be 1, so that the game always runs to the last token.
fn has_only_odd_takes(nim: &Nim) -> bool {
    let Amounts::List(takes) = &nim.takes().amounts else { return false };
    takes[0] == 1 && takes.iter().all(|take| take % 2 == 1)
}

fn by_parity(nim: &Nim, heap: usize) -> Argument {
    let advice = nim.winning_moves().next();
    let safe = if nim.misere { "odd" } else { "even" };
    let plan = match advice {
        Some(_) => format!("Whatever you take, you will always leave an {safe} number, and win."),
        None => format!("The player who has an {safe} number now will get one every turn, and lose."),
    };
    let reasons = vec!["Every take is odd, so each move swaps odd and even.".into(), plan];
    Argument { picture: Picture::Strip { heap }, advice, reasons }
}

fn safe_sizes_down_from(nim: &Nim, largest: u64) -> impl Iterator<Item = u64> {
    (largest.saturating_sub(SEARCH_DEPTH)..=largest).rev().filter(|&size| nim.is_safe(size))
}

fn by_safe_sizes(nim: &Nim, heap: usize) -> Argument {
    let tokens = nim.heaps[heap];
    let advice = nim.winning_moves().next();
    let reasons = match advice {
        Some(take) => {
            let left = tokens - take.count;
            let mut safe: Vec<u64> = safe_sizes_down_from(nim, left).take(MOST_SIZES_NAMED).collect();
            safe.reverse();
            vec![
                format!("It is safe to leave {}.", one_of(safe)),
                format!("Take {} to leave {left}.", nim.describe(take)),
            ]
        }
        None => {
            vec![format!("{tokens} is a safe number to leave."), "No move from it reaches another safe number.".into()]
        }
    };
    Argument { picture: Picture::Strip { heap }, advice, reasons }
}

fn by_safe_totals(nim: &Nim) -> Argument {
    let advice = nim.winning_moves().next();
    let left = nim.pieces() - advice.map_or(0, |take| take.count);
    let safe_totals: Vec<u64> = safe_sizes_down_from(nim, left).map(|size| nim.number_shown(size)).collect();
    let first_few = joined(safe_totals.iter().take(MOST_SIZES_NAMED), ", ");
    let more = if safe_totals.len() > MOST_SIZES_NAMED || left > SEARCH_DEPTH { " and so on" } else { "" };
    let plan = match advice {
        Some(take) => format!("Add {} to reach {}.", take.count, nim.number_shown(left)),
        None => "No move goes from one safe total to another.".into(),
    };
    Argument { picture: Picture::Track, advice, reasons: vec![format!("It is safe to reach {first_few}{more}."), plan] }
}

/// The heaps in play that are left over when those of equal size pair off, as `(size, heap)`, smallest first.
pub(super) fn without_a_twin(nim: &Nim) -> Vec<(u64, usize)> {
    let in_play = nim.heaps.iter().copied().zip(0..).filter(|&(size, _)| size >= nim.takes().least());
    unpaired(in_play).into_iter().collect()
}

/// When every heap has an equal twin, any move can be copied. There is no such argument if no one move pairs them.
fn by_mirror(nim: &Nim, heaps_in_play: usize) -> Option<Argument> {
    let advice = match without_a_twin(nim)[..] {
        [] => None,
        [(size, heap)] => Some(Take { heap, count: size }),
        [(smaller, _), (larger, heap)] => Some(Take { heap, count: larger - smaller }),
        _ => return None,
    };
    let paired = match advice {
        Some(take) => nim.play(take).ok()?,
        None => nim.clone(),
    };
    // Under misère, copying works only while some pair is too large to be lone tokens.
    if nim.misere && (*nim.takes() != Takes::ANY || paired.values_above_one() == 0) {
        return None;
    }

    let twins = if heaps_in_play == 2 { "the two heaps are equal" } else { "every heap has an equal twin" };
    let until = if nim.misere { ", until just one heap has more than 1" } else { "" };
    let reasons = match advice {
        Some(take) => vec![
            format!("Take {}, and {twins}.", nim.describe(take)),
            format!("Then copy each move in the twin heap{until}."),
        ],
        None => vec![format!("{}.", capitalised(twins)), format!("Each move can be copied in the twin heap{until}.")],
    };
    Some(Argument { picture: Picture::Mirror, advice, reasons })
}

fn by_bundles(nim: &Nim) -> Argument {
    let advice = nim.winning_moves().next();
    let reasons = match advice {
        Some(take) => vec![
            unpaired_bundles_in_words(nim.nim_sum()),
            format!("Take {}, and every bundle has a partner.", nim.describe(take)),
        ],
        None => vec![
            "Every bundle has a partner of its own size.".into(),
            "Any move breaks a pair, and the next move can mend it.".into(),
        ],
    };
    Argument { picture: Picture::Bundles, advice, reasons }
}

fn unpaired_bundles_in_words(nim_sum: u64) -> String {
    let sizes: Vec<u64> = bundles_of(nim_sum).collect();
    match &sizes[..] {
        [size] => format!("One bundle of {size} has no partner."),
        _ if sizes.len() <= MOST_SIZES_NAMED => format!("Bundles of {} have no partner.", all_of(&sizes)),
        _ => format!("Bundles of {} different sizes have no partner.", sizes.len()),
    }
}

fn by_lone_tokens(nim: &Nim) -> Argument {
    let advice = nim.winning_moves().next();
    let reasons = match advice {
        Some(take) => vec![
            "If you leave an odd number of lone tokens, your opponent gets the last.".into(),
            format!("Take {} to do that.", nim.describe(take)),
        ],
        None => vec!["An odd number of lone tokens is left.".into(), "Whoever moves now will get the last one.".into()],
    };
    Argument { picture: Picture::LoneTokens, advice, reasons }
}

fn by_labels(nim: &Nim) -> Argument {
    let labels: Vec<u64> = nim.grundy_values().collect();
    let label_after = |take: Take| nim.label_of(nim.heaps[take.heap] - take.count);
    // A move that lowers a label is preferred, since only such a move has its like in plain Nim.
    let candidates: Vec<Take> =
        nim.winning_runs().iter().map(|run| Take { heap: run.heap, count: *run.counts.start() }).collect();
    let lowering = candidates.iter().find(|&&take| label_after(take) <= labels[take.heap]);
    let advice = lowering.or(candidates.first()).copied();

    let comparison = if labels.len() <= MOST_WRITTEN {
        format!("Going by their labels, these play like Nim heaps of {}.", all_of(&labels))
    } else {
        "Each heap plays like a Nim heap the size of its label.".into()
    };
    let is_two_labels = labels.len() == 2;
    let (effect, why_it_is_safe) = if nim.is_misere_end() {
        ("leaves an odd number of 1s", "That is an odd number of 1s, so whoever moves now loses.")
    } else if is_two_labels {
        ("makes the labels equal", "Equal labels are a mirror, so whoever moves now loses.")
    } else {
        ("pairs up the bundles", "Their bundles all have partners, so whoever moves now loses.")
    };
    let plan = match advice {
        Some(take) => format!("Take {} to give it label {}. That {effect}.", nim.describe(take), label_after(take)),
        None => why_it_is_safe.into(),
    };
    Argument { picture: Picture::Labels, advice, reasons: vec![comparison, plan] }
}
