//! Why a knock wins: by a mirror, or by the rows' labels.

use super::lane::{Knock, Lane, Row};
use crate::{
    rules::{Explanation, Playable, Solved, unpaired},
    text::all_of,
};

const MOST_LABELS_LISTED: usize = 8;

/// Which idea the coach shows on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Picture {
    /// Rows of the same length pair off, so that any knock can be copied.
    Mirror,
    /// Each row plays like a Nim heap the size of its label.
    Labels,
}

/// The coach's advice, and the reasons for it.
struct Argument {
    advice: Option<Knock>,
    reasons: Vec<String>,
}

pub(super) fn explain(lane: &Lane) -> Explanation<Knock, Picture> {
    let (argument, picture) = match by_mirror(lane) {
        Some(argument) => (argument, Picture::Mirror),
        None => (by_labels(lane), Picture::Labels),
    };
    let idea = match picture {
        Picture::Mirror if lane.is_ring => "daisy",
        Picture::Mirror => "split",
        Picture::Labels => "row-labels",
    };
    let mut theory = Vec::new();
    if let Some(period) = lane.labels.period() {
        theory.push(format!("From a row of {} upward, the labels repeat every {}.", period.start, period.length));
    }
    Explanation { advice: argument.advice, reasons: argument.reasons, theory, idea, picture }
}

/// The rows that are left over when rows of the same length pair off, shortest first. Rows with no move are ignored.
pub(super) fn without_a_twin(lane: &Lane) -> Vec<Row> {
    let in_play = lane.rows.iter().filter(|&&row| lane.has_a_move(row));
    let single_by_length = unpaired(in_play.map(|&row| (row.length, row)));
    single_by_length.into_values().collect()
}

fn is_a_mirror(lane: &Lane) -> bool {
    without_a_twin(lane).is_empty()
}

/// A knock after which every row has a twin.
fn mirror_making_knock(lane: &Lane) -> Option<Knock> {
    let (row, offsets) = match without_a_twin(lane)[..] {
        // One single row must be split in its middle.
        [row] => {
            let middle = row.length / 2;
            let earliest = middle.saturating_sub(lane.code().most_taken() as u64);
            (row, earliest..middle + 1)
        }
        // Of two single rows, the longer must be cut down from its end.
        [_, longer] => (longer, 0..1),
        _ => return None,
    };
    let mut knocks = lane.knocks(row, offsets).map(|(knock, _)| knock);
    knocks.find(|&knock| lane.play(knock).is_ok_and(|next| is_a_mirror(&next)))
}

/// Explains the position by copying, if that is enough to decide it.
fn by_mirror(lane: &Lane) -> Option<Argument> {
    let advice = mirror_making_knock(lane);
    let reasons = match advice {
        Some(knock) if lane.play(knock).is_ok_and(|next| next.is_over()) => {
            vec![format!("Knock down {}.", lane.describe(knock)), "That is the last move, so it wins.".into()]
        }
        Some(knock) => vec![
            format!("Knock down {}, and every row has an equal twin.", lane.describe(knock)),
            "Then copy each move in the twin row.".into(),
        ],
        None if lane.is_ring => vec![
            "The first move opens the ring into one row.".into(),
            "The other player can split that row into two equal rows, and then copy.".into(),
        ],
        None if is_a_mirror(lane) => {
            vec!["Every row has an equal twin.".into(), "Each move can be copied in the twin row.".into()]
        }
        None => return None,
    };
    Some(Argument { advice, reasons })
}

/// Explains the position as a game of Nim.
fn by_labels(lane: &Lane) -> Argument {
    let likeness = if lane.rows.len() <= MOST_LABELS_LISTED {
        format!("Going by their labels, the rows play like Nim heaps of {}.", all_of(lane.row_labels()))
    } else {
        "Each row plays like a Nim heap the size of its label.".into()
    };
    let advice = label_lowering_knock(lane);
    let plan = match advice {
        Some(knock) => format!("Knock down {}, and every bundle in those heaps has a partner.", lane.describe(knock)),
        None => "Their bundles all have partners, so whoever moves now loses.".into(),
    };
    Argument { advice, reasons: vec![likeness, plan] }
}

/// A winning knock that lowers a row's label, as a move in Nim lowers a heap. Every won position has one.
fn label_lowering_knock(lane: &Lane) -> Option<Knock> {
    let nim_sum = lane.nim_sum();
    for &row in &lane.rows {
        let label = lane.label_of(row.length);
        let winning_label = label ^ nim_sum;
        if winning_label < label {
            return lane.knocks_to(row, winning_label).next();
        }
    }
    None
}
