//! Why a knock wins: by a mirror, or by the rows' labels.

use super::lane::{Knock, Lane, Row};
use crate::{
    rules::{Explanation, Playable, Solved, unpaired},
    text::joined,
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
        theory.push(format!("The labels repeat with {period}."));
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
            vec!["The last move is within reach.".into(), format!("Knock {}.", lane.describe(knock))]
        }
        Some(knock) => vec![
            "Rows that pair off are a mirror.".into(),
            format!("Knock {} to leave one, and then copy.", lane.describe(knock)),
        ],
        None if lane.is_ring => vec![
            "Any knock opens the ring into one row.".into(),
            "The reply splits that row in the middle, and then copies.".into(),
        ],
        None if is_a_mirror(lane) => {
            vec!["Every row has an equal twin.".into(), "Any knock can be copied in its mirror.".into()]
        }
        None => return None,
    };
    Some(Argument { advice, reasons })
}

/// Explains the position as a game of Nim.
fn by_labels(lane: &Lane) -> Argument {
    let likeness = if lane.rows.len() <= MOST_LABELS_LISTED {
        format!("By their labels, these play like Nim heaps of {}.", joined(lane.row_labels(), ", "))
    } else {
        "Each row plays like a Nim heap the size of its label.".into()
    };
    let advice = label_lowering_knock(lane);
    let plan = match advice {
        Some(knock) => format!("Knock {}, and every bundle has a partner.", lane.describe(knock)),
        None => "There, every bundle has a partner already.".into(),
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
