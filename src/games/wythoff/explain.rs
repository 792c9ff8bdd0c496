//! Which of the queen's lines leads to a safe square.

use super::{
    position::{CORNER, Direction, Queen, Slide},
    solve::safe_pair,
    words::square_name,
};
use crate::rules::Explanation;

/// What the coach draws, besides the safe squares.
pub(super) struct Picture {
    /// The move to a safe square that the coach explains.
    pub(super) advice: Option<Slide>,
    /// Whether to draw the two straight lines that the safe squares lie along.
    pub(super) has_golden_lines: bool,
}

pub(super) fn explain(queen: &Queen, lesson: Option<&str>) -> Explanation<Slide, Picture> {
    // Of the winning moves, the coach advises the one that lands nearest to the corner.
    let advice = queen.winning_moves().min_by_key(|&slide| queen.after(slide).both_heaps());
    let reasons = match advice {
        Some(slide) => why_it_wins(queen, slide),
        None => why_nothing_wins(queen),
    };
    let theory = vec![golden_ratio_rule(queen)];
    let picture = Picture { advice, has_golden_lines: lesson == Some("golden") };
    Explanation { advice, reasons, theory, idea: "safe-squares", picture }
}

fn why_it_wins(queen: &Queen, slide: Slide) -> Vec<String> {
    let line = match slide.direction {
        Direction::Left => "row",
        Direction::Diagonal => "diagonal",
        Direction::Down => "column",
    };
    let landing = queen.landing(slide);
    if landing == CORNER {
        return vec![format!("Her {line} leads straight to the corner.")];
    }
    vec![
        format!("Her {line} leads to the safe square {}.", square_name(landing)),
        "Wherever she is moved from there, you can reach another safe square.".into(),
    ]
}

fn why_nothing_wins(queen: &Queen) -> Vec<String> {
    vec![
        format!("She is on a safe square, {}.", square_name(queen.square)),
        "No move reaches another safe square, but the move after it always can.".into(),
    ]
}

fn golden_ratio_rule(queen: &Queen) -> String {
    let [row, column] = queen.square;
    let gap = row.abs_diff(column);
    let safe_square = square_name(safe_pair(gap));
    format!(
        "The gap between her two numbers is {gap}. To find the safe square with the same gap, multiply the gap by \
         1.618, which is called the golden ratio. Round down for the first number, and add the gap for the second. \
         That gives {safe_square}."
    )
}
