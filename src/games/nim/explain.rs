//! Why a Nim position is won or lost, by the simplest idea that is true of it.

use super::{Nim, Period, Take, Takes};
use crate::{
    rules::{Explanation, Playable},
    text::{counted, joined},
};

/// More heaps than this are summed without being written out.
const MOST_WRITTEN: usize = 8;
const LONGEST_STRIP: u64 = 100;

pub(crate) enum Picture {
    /// One heap as whole groups, the spare tokens, and under misère the one kept for the opponent.
    Groups { size: u64, groups: u64, spare: u64, kept: u64 },
    /// The heaps in binary.
    NimSum { heaps: Vec<u64> },
    /// The value of every heap up to the largest, and of those on the board.
    Grundy { strip: Vec<u64>, period: Option<Period>, heaps: Vec<u64>, values: Vec<u64> },
    /// Misère with at most one value above 1, where only the number of 1s matters.
    MisereEnd { heaps: Vec<u64>, values: Vec<u64> },
}

impl Picture {
    fn idea(&self) -> &'static str {
        match self {
            Self::Groups { kept: 0, .. } => "groups",
            Self::Groups { .. } => "misere-groups",
            Self::NimSum { .. } => "nim-sum",
            Self::Grundy { heaps, .. } if heaps.len() == 1 => "grundy",
            Self::Grundy { .. } => "grundy-sum",
            Self::MisereEnd { .. } => "misere-end",
        }
    }
}

pub(super) fn explain(nim: &Nim) -> Explanation<Take, Picture> {
    let (takes, heaps) = (nim.takes(), nim.heaps.clone());
    let is_any = *takes == Takes::ANY;
    let takes_from_one = !is_any && takes.least() == 1 && matches!(takes.0, super::takes::Amounts::Range { .. });
    if let (&[heap @ 1..=u64::MAX], true) = (&heaps[..], takes_from_one) {
        return groups(heap, takes.most() + 1, nim.misere);
    }
    let advice = nim.winning_moves().next();
    let values: Vec<u64> = nim.grundy_values().collect();
    let mut reasons = Vec::new();
    if !is_any {
        reasons.push(match (&heaps[..], &values[..]) {
            ([heap], [value]) => format!("A heap of {heap} has Grundy value {value}."),
            _ if heaps.len() <= MOST_WRITTEN => format!("The heaps have Grundy values {}.", joined(&values, ", ")),
            _ => "Each heap counts as its Grundy value.".into(),
        });
    }
    let picture = if nim.misere && nim.large_values() <= 1 && (is_any || heaps.len() > 1) {
        reasons.extend(misere_end(nim, advice, is_any));
        Picture::MisereEnd { heaps, values }
    } else if is_any {
        reasons.extend(nim_sum(nim, advice, &values));
        Picture::NimSum { heaps }
    } else {
        reasons.extend(if heaps.len() == 1 { vec![one_heap(nim, advice)] } else { nim_sum(nim, advice, &values) });
        let largest = heaps.iter().copied().max().unwrap_or(0).min(LONGEST_STRIP);
        Picture::Grundy {
            strip: (0..=largest).filter_map(|heap| nim.grundy.of(heap)).collect(),
            period: nim.grundy.period(),
            heaps,
            values,
        }
    };
    Explanation { advice, reasons, idea: picture.idea(), picture }
}

fn groups(heap: u64, size: u64, misere: bool) -> Explanation<Take, Picture> {
    let kept = u64::from(misere);
    let (groups, spare) = ((heap - kept) / size, (heap - kept) % size);
    let plus = |part: u64| if part == 0 { String::new() } else { format!(" + {part}") };
    let last = if misere { ", and the last token is theirs" } else { "" };
    let plan = match (groups, spare) {
        (0, 0) => "Only the last token is left.".into(),
        (0, _) if misere => format!("Take {spare}, and the last token is theirs."),
        (0, _) => format!("Take {}: the last is within reach.", if spare == 1 { "it" } else { "them all" }),
        (_, 0) => format!("No token is spare. Whatever is taken, the reply can make it up to {size}."),
        _ => format!("Take the {spare} spare. Then answer each move so that the two make {size}{last}."),
    };
    let picture = Picture::Groups { size, groups, spare, kept };
    let sum = (groups > 0).then(|| format!("{heap} = {groups} × {size}{}{}.", plus(spare), plus(kept)));
    Explanation {
        advice: (spare > 0).then_some(Take { heap: 0, count: spare }),
        reasons: sum.into_iter().chain([plan]).collect(),
        idea: picture.idea(),
        picture,
    }
}

fn one_heap(nim: &Nim, advice: Option<Take>) -> String {
    let goal = u8::from(nim.misere);
    match advice {
        Some(take) => {
            format!("Always leave a heap of value {goal}: take {}, leaving {}.", take.count, nim.heaps[0] - take.count)
        }
        None => format!("The aim is to leave a heap of value {goal}, and no move from a {goal} does."),
    }
}

fn nim_sum(nim: &Nim, advice: Option<Take>, values: &[u64]) -> Vec<String> {
    let sum = nim.nim_sum();
    let mut reasons = vec![match values.len() {
        2..=MOST_WRITTEN => format!("The nim-sum is {} = {sum}.", joined(values, " xor ")),
        _ => format!("The nim-sum is {sum}."),
    }];
    reasons.push(match advice {
        Some(take) => {
            format!("Take {} to make it 0, with an even number of 1s in every binary column.", nim.describe(take))
        }
        None => "Every move unbalances it, and a reply can make it 0 again.".into(),
    });
    if nim.misere {
        reasons.push("Misère changes nothing while two heaps count for more than 1.".into());
    }
    reasons
}

fn misere_end(nim: &Nim, advice: Option<Take>, is_any: bool) -> Vec<String> {
    let ones = nim.grundy_values().filter(|&value| value == 1).count();
    let (unit, rule) = match is_any {
        true => ("lone token", "leave an odd number of lone tokens, and no larger heap"),
        false => ("such heap", "leave an odd number of heaps of value 1, and none of more"),
    };
    let plan = match advice {
        Some(take) => format!("Taking {} does that.", nim.describe(take)),
        None => format!("With {} here, no move does that.", counted(ones, unit)),
    };
    vec![format!("This is the misère ending: {rule}."), plan]
}
