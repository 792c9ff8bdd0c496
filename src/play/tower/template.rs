//! Fills the gaps in the Tower's text. A gap is a name in square brackets, such as `[takes]` or `[2..5]`.

use crate::math::dice::Dice;

/// Replaces each gap, from left to right, with what `filling` returns for its name.
pub(super) fn fill(template: &str, mut filling: impl FnMut(&str) -> String) -> String {
    let mut filled = String::new();
    let mut rest = template;
    while let Some((before, from_gap)) = rest.split_once('[')
        && let Some((name, after)) = from_gap.split_once(']')
    {
        filled += before;
        filled += &filling(name);
        rest = after;
    }
    filled + rest
}

/// Draws a number for a gap such as `2..5`. Returns `None` if the name is not a range.
pub(super) fn draw_number(name: &str, dice: &mut Dice) -> Option<String> {
    let (lowest, highest) = name.split_once("..")?;
    let range = lowest.parse().ok()?..=highest.parse().ok()?;
    Some(dice.within(range).to_string())
}

pub(super) fn draw_one<'a, T>(choices: &'a [T], dice: &mut Dice) -> &'a T {
    &choices[dice.below(choices.len() as u64) as usize]
}
