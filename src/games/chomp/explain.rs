//! Why a bite wins: by the mirror, by two rows, or only by search.

use super::{
    bar::{Bar, Bite},
    solve::turned,
};
use crate::rules::{Explanation, Playable, Solved};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Picture {
    /// An L with equal arms, or the poison alone.
    Mirror,
    /// Two rows or columns, of which the poisoned one is a square longer.
    TwoLines,
    Search,
}

/// The simple rule by which a shape is safe to leave.
pub(super) fn simply_safe(bar: &Bar) -> Option<Picture> {
    let is_stepped = |lines: &[usize]| matches!(lines, &[longer, shorter] if longer == shorter + 1);
    if !bar.has(1, 1) && bar.rows.len() == bar.rows[0] {
        Some(Picture::Mirror)
    } else {
        (is_stepped(&bar.rows) || (bar.rows[0] == 2 && is_stepped(&turned(&bar.rows)))).then_some(Picture::TwoLines)
    }
}

pub(super) fn explain(bar: &Bar) -> Explanation<Bite, Picture> {
    let rule_after = |bite: Bite| simply_safe(&bar.play(bite).ok()?);
    let advice = bar.winning_moves().min_by_key(|&bite| rule_after(bite).is_none());
    let picture = advice.map_or(simply_safe(bar), rule_after).unwrap_or(Picture::Search);
    let bite = advice.map(|bite| bar.describe(bite)).unwrap_or_default();
    let reasons: [String; 2] = match (picture, advice) {
        (Picture::Mirror, Some(_)) if bar.is_one_line() => {
            ["Only one line is left.".into(), format!("Bite {bite}, and the poison is theirs.")]
        }
        (Picture::Mirror, Some(_)) => {
            ["An L with equal arms is a mirror.".into(), format!("Bite {bite} to leave one, and then copy.")]
        }
        (Picture::Mirror, None) => ["The two arms are equal.".into(), "Any bite can be copied on the other.".into()],
        (Picture::TwoLines, Some(_)) => [
            "Two rows or columns are safe if the poisoned one is a square longer.".into(),
            format!("Bite {bite} to leave that."),
        ],
        (Picture::TwoLines, None) => [
            "The poisoned line is one square longer than the other.".into(),
            "After any bite, the reply can make it so again.".into(),
        ],
        (Picture::Search, Some(_)) if bar.is_whole() => [
            "A whole bar can always be won, but the proof names no move.".into(),
            format!("Only a search finds it: bite {bite}."),
        ],
        (Picture::Search, Some(_)) => {
            ["No simple rule is known here.".into(), format!("A search finds that biting {bite} wins.")]
        }
        (Picture::Search, None) => {
            ["No simple rule is known here.".into(), "A search finds a winning reply to every bite.".into()]
        }
    };
    let idea = match picture {
        Picture::Mirror => "equal-arms",
        Picture::TwoLines => "two-rows",
        Picture::Search => "stealing",
    };
    Explanation { advice, reasons: reasons.into(), theory: Vec::new(), idea, picture }
}
