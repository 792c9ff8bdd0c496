//! Why a bite wins: by the mirror, by two rows, or only by search.

use super::{
    bar::{Bar, Bite},
    solve::column_lengths,
};
use crate::rules::{Explanation, Playable, Solved};

/// The idea that explains a position, which the coach also marks on the bar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Picture {
    /// An L with equal arms, or the poison alone.
    Mirror,
    /// Two rows or columns, of which the poisoned one is a square longer.
    TwoLines,
    /// No simple rule applies.
    Search,
}

/// The simple rule by which a shape is safe to leave, if there is one.
pub(super) fn rule_that_makes_safe(bar: &Bar) -> Option<Picture> {
    let has_equal_arms = !bar.has(1, 1) && bar.rows.len() == bar.rows[0];
    let has_two_columns = bar.rows[0] == 2;
    if has_equal_arms {
        Some(Picture::Mirror)
    } else if differ_by_one(&bar.rows) || (has_two_columns && differ_by_one(&column_lengths(&bar.rows))) {
        Some(Picture::TwoLines)
    } else {
        None
    }
}

/// Whether there are exactly two lines, and the first is one square longer.
fn differ_by_one(lines: &[usize]) -> bool {
    matches!(lines, &[longer, shorter] if longer == shorter + 1)
}

fn has_two_rows(bar: &Bar) -> bool {
    bar.rows.len() == 2
}

/// Such a shape is safe exactly when its bottom row is two squares longer than its middle row.
fn has_a_top_row_of_two(bar: &Bar) -> bool {
    matches!(bar.rows[..], [_, _, 2])
}

pub(super) fn explain(bar: &Bar) -> Explanation<Bite, Picture> {
    let rule_after = |bite: Bite| rule_that_makes_safe(&bar.play(bite).ok()?);
    // Prefer a winning bite that a simple rule explains.
    let advice = bar.winning_moves().min_by_key(|&bite| rule_after(bite).is_none());
    let rule = match advice {
        Some(bite) => rule_after(bite),
        None => rule_that_makes_safe(bar),
    };
    let picture = rule.unwrap_or(Picture::Search);
    let reasons = match advice {
        Some(bite) => why_bite_wins(bar, bite, picture),
        None => why_every_bite_loses(bar, picture).map(String::from),
    };
    let idea = match picture {
        Picture::Mirror => "equal-arms",
        Picture::TwoLines => "two-rows",
        Picture::Search => "stealing",
    };
    Explanation { advice, reasons: reasons.into(), theory: Vec::new(), idea, picture }
}

/// Whether a rule explains the position, as opposed to a search.
pub(super) fn has_a_rule(bar: &Bar) -> bool {
    let Explanation { advice, picture, .. } = explain(bar);
    let after_advice = advice.and_then(|bite| bar.play(bite).ok());
    picture != Picture::Search || has_a_top_row_of_two(after_advice.as_ref().unwrap_or(bar))
}

fn why_bite_wins(bar: &Bar, bite: Bite, picture: Picture) -> [String; 2] {
    let leaves_a_top_row_of_two = bar.play(bite).is_ok_and(|next| has_a_top_row_of_two(&next));
    let leaves_two_rows = bar.play(bite).is_ok_and(|next| has_two_rows(&next));
    let bite = bar.describe(bite);
    match picture {
        Picture::Mirror if bar.is_one_line() => {
            ["Only one line is left.".into(), format!("Bite {bite}, and your opponent is left with the poison.")]
        }
        Picture::Mirror => {
            [format!("Bite {bite} to leave an L with equal arms."), "Then copy each bite on the other arm.".into()]
        }
        Picture::TwoLines if leaves_two_rows => [
            "Two rows are safe if the poisoned one is one square longer.".into(),
            format!("Bite {bite} to leave that shape."),
        ],
        Picture::TwoLines => [
            "Two columns are safe if the poisoned one is one square taller.".into(),
            format!("Bite {bite} to leave that shape."),
        ],
        Picture::Search if leaves_a_top_row_of_two => [
            "With 2 on top, three rows are safe if the bottom is 2 longer than the middle.".into(),
            format!("Bite {bite} to leave that shape."),
        ],
        Picture::Search if bar.is_whole() => [
            "Whoever starts on a whole bar can win, but no simple rule says how.".into(),
            format!("The computer tried every bite, and found that biting {bite} wins."),
        ],
        Picture::Search => [
            "No simple rule is known for this shape.".into(),
            format!("The computer tried every bite, and found that biting {bite} wins."),
        ],
    }
}

fn why_every_bite_loses(bar: &Bar, picture: Picture) -> [&'static str; 2] {
    match picture {
        Picture::Mirror => ["The two arms are equal.", "Any bite on one arm can be copied on the other."],
        Picture::TwoLines if has_two_rows(bar) => [
            "There are two rows, and the poisoned one is one square longer.",
            "After any bite, the next bite can make that true again.",
        ],
        Picture::TwoLines => [
            "There are two columns, and the poisoned one is one square taller.",
            "After any bite, the next bite can make that true again.",
        ],
        Picture::Search if has_a_top_row_of_two(bar) => {
            ["The top row has 2, and the bottom row is 2 longer than the middle.", "That is a safe shape."]
        }
        Picture::Search => {
            ["This shape is safe to leave.", "The computer tried every bite from it, and each one can be beaten."]
        }
    }
}
