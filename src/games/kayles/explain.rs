//! Why a knock wins: by a mirror, or by the rows' labels.

use super::lane::{Knock, Lane, Row};
use crate::{
    rules::{Explanation, Playable, Solved, unpaired},
    text::joined,
};

const MOST_WRITTEN: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Picture {
    Mirror,
    Labels,
}

/// The rows with a move in them that are left over when those of one length pair off, shortest first.
pub(super) fn without_a_twin(lane: &Lane) -> Vec<Row> {
    let in_play = lane.rows.iter().filter(|&&row| lane.has_a_move(row));
    unpaired(in_play.map(|&row| (row.length, row))).into_values().collect()
}

/// A knock after which every row has a twin: in the middle of the one without, or at the end of the longer of two.
fn pairing_knock(lane: &Lane) -> Option<Knock> {
    let (row, offsets) = match without_a_twin(lane)[..] {
        [row] => (row, (row.length / 2).saturating_sub(lane.code().most_taken() as u64)..row.length / 2 + 1),
        [_, longer] => (longer, 0..1),
        _ => return None,
    };
    lane.knocks(row, offsets)
        .map(|(knock, _)| knock)
        .find(|&knock| lane.play(knock).is_ok_and(|next| without_a_twin(&next).is_empty()))
}

pub(super) fn explain(lane: &Lane) -> Explanation<Knock, Picture> {
    let (advice, reasons, picture): (_, [String; 2], _) = match pairing_knock(lane) {
        None if lane.is_ring => (
            None,
            [
                "Any knock opens the ring into one row.".into(),
                "The reply splits that row in the middle, and then copies.".into(),
            ],
            Picture::Mirror,
        ),
        Some(knock) if lane.play(knock).is_ok_and(|next| next.is_over()) => (
            Some(knock),
            ["The last move is within reach.".into(), format!("Knock {}.", lane.describe(knock))],
            Picture::Mirror,
        ),
        Some(knock) => (
            Some(knock),
            [
                "Rows that pair off are a mirror.".into(),
                format!("Knock {} to leave one, and then copy.", lane.describe(knock)),
            ],
            Picture::Mirror,
        ),
        None if without_a_twin(lane).is_empty() => (
            None,
            ["Every row has an equal twin.".into(), "Any knock can be copied in its mirror.".into()],
            Picture::Mirror,
        ),
        None => by_labels(lane),
    };
    let theory = Vec::from_iter(lane.labels.period().map(|period| format!("The labels repeat with {period}.")));
    let idea = match picture {
        Picture::Mirror if lane.is_ring => "daisy",
        Picture::Mirror => "split",
        Picture::Labels => "row-labels",
    };
    Explanation { advice, reasons: reasons.into(), theory, idea, picture }
}

fn by_labels(lane: &Lane) -> (Option<Knock>, [String; 2], Picture) {
    let sum = lane.nim_sum();
    // A label that falls is a move of plain Nim, and there always is one.
    let lowered = lane.rows.iter().find(|row| lane.label_of(row.length) ^ sum < lane.label_of(row.length));
    let advice = lowered.and_then(|&row| lane.knocks_to(row, lane.label_of(row.length) ^ sum).next());
    let like = match lane.rows.len() {
        ..=MOST_WRITTEN => format!(
            "By their labels, these play like Nim heaps of {}.",
            joined(lane.lengths().map(|length| lane.label_of(length)), ", ")
        ),
        _ => "Each row plays like a Nim heap the size of its label.".into(),
    };
    let plan = match advice {
        Some(knock) => format!("Knock {}, and every bundle has a partner.", lane.describe(knock)),
        None => "There, every bundle has a partner already.".into(),
    };
    (advice, [like, plan], Picture::Labels)
}
