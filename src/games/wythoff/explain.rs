//! Which of the queen's lines leads to a safe square.

use super::{
    position::{Direction, Queen, Slide},
    words::square_name,
};
use crate::{games::wythoff::solve::safe_pair, rules::Explanation};

pub(super) fn explain(queen: &Queen) -> Explanation<Slide, Option<Slide>> {
    let advice = queen.winning_moves().min_by_key(|&slide| queen.landing(slide).iter().sum::<u64>());
    let reasons = match advice {
        None => vec![
            format!("She is on a safe square, {}.", square_name(queen.square)),
            "None of her lines reaches another, and the reply to any move can.".into(),
        ],
        Some(slide) => {
            let line = match slide.direction {
                Direction::Left => "row",
                Direction::Diagonal => "diagonal",
                Direction::Down => "column",
            };
            match queen.landing(slide) {
                [0, 0] => vec![format!("Her {line} leads straight to the corner.")],
                safe => vec![
                    format!("Her {line} leads to the safe square {}.", square_name(safe)),
                    "From there, every move lets you reach another.".into(),
                ],
            }
        }
    };
    let gap = queen.square[0].abs_diff(queen.square[1]);
    let theory = vec![format!(
        "The safe square whose numbers differ by k starts with k times the golden ratio, 1.618, rounded down. Hers differ by {gap}, which gives {}.",
        square_name(safe_pair(gap))
    )];
    Explanation { advice, reasons, theory, idea: "safe-squares", picture: advice }
}
