//! Why a position of an invented game is won or lost. Nobody has a formula for it, so the reasons work backwards.

use super::position::{Change, Table};
use crate::{
    math::rule::{Piece, pieces_in_words},
    rules::{Explanation, Playable, Solved},
    text::{all_of, joined, shortened},
};

const MOST_LABELS_LISTED: usize = 5;
const WIDEST_MOVE: usize = 36;

pub(super) fn explain(table: &Table) -> Explanation<Change> {
    let advice = advice(table);
    let live = table.live_pieces();
    let next = advice.and_then(|change| table.play(change).ok());
    let uses_labels = uses_labels(table, next.as_ref());
    let plan = advice.map(|change| format!("Turning {}", shortened(&table.describe(change), WIDEST_MOVE)));

    let reasons = match (plan, next) {
        (Some(plan), Some(next)) if next.is_over() => vec![format!("{plan} leaves no move at all.")],
        (Some(plan), Some(_)) if !uses_labels => {
            vec![
                format!("{plan} leaves a safe position."),
                "Whatever the reply, there is a winning answer to it.".into(),
            ]
        }
        (Some(plan), Some(next)) => {
            vec![format!("{plan} wins."), format!("Then {} and every bundle has a partner.", labels_of(&next))]
        }
        _ if !uses_labels => {
            vec!["This was safe to leave: no move from here reaches another safe position.".into()]
        }
        _ => vec![format!("Here {} and every bundle has a partner.", labels_of(table)), "Any move spoils that.".into()],
    };
    let idea = if live.len() > 1 || table.game.rule.splits() {
        "splitting"
    } else if table.width() > 1 {
        "rook"
    } else {
        "halving"
    };
    Explanation { advice, reasons, theory: theory(table, &live), idea, picture: () }
}

/// Whether the explanation says more than that a position is safe.
pub(super) fn has_an_argument(table: &Table) -> bool {
    let next = advice(table).and_then(|change| table.play(change).ok());
    next.as_ref().is_some_and(Table::is_over) || uses_labels(table, next.as_ref())
}

fn advice(table: &Table) -> Option<Change> {
    table.winning_moves().min_by_key(|&change| -table.appeal(change))
}

/// Labels explain a position with several pieces, now or after the advised move, unless the game is misère.
fn uses_labels(table: &Table, next: Option<&Table>) -> bool {
    let has_several_pieces = |table: &Table| table.live_pieces().len() > 1;
    !table.game.is_misere && (has_several_pieces(table) || next.is_some_and(has_several_pieces))
}

/// `the labels are 1, 2 and 3,`.
fn labels_of(table: &Table) -> String {
    let labels = table.labels(&table.live_pieces());
    match labels.len() {
        1 => format!("the label is {},", labels[0]),
        2..=MOST_LABELS_LISTED => format!("the labels are {},", all_of(labels)),
        _ => "each piece has its label,".into(),
    }
}

fn theory(table: &Table, live: &[Piece]) -> Vec<String> {
    let mut theory = vec![format!("The rule is {}.", table.game.rule)];
    if let Some(grundy) = table.grundy() {
        theory.push(match live {
            [_, _, ..] => {
                let labels = joined(table.labels(live), ", ");
                format!("The Grundy values of {} are {labels}. Their Nim sum is {grundy}.", pieces_in_words(live))
            }
            _ => format!("The Grundy value here is {grundy}."),
        });
    }
    theory
}
