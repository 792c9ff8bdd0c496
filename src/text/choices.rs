//! Helpers for a setting that has a fixed list of choices.

use super::{refusal::Refusal, safe::excerpt};

/// `true` or `false`, in any letter case.
pub(crate) fn switch(text: &str) -> Result<bool, Refusal> {
    text.trim().to_lowercase().parse().map_err(|_| Refusal::new("use true or false"))
}

/// The known word that `typed` is most like.
pub(crate) fn nearest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = excerpt(typed).to_lowercase();
    known.into_iter().min_by_key(|word| strsim::damerau_levenshtein(&typed, word))
}

/// The item `step` places on from `current`, going round at either end.
pub(crate) fn cycled<T: PartialEq + Clone>(items: &[T], current: &T, step: isize) -> T {
    let index = items.iter().position(|item| item == current).unwrap_or(0);
    items[(index as isize + step).rem_euclid(items.len() as isize) as usize].clone()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_misspelt_word_is_matched_to_the_nearest_known_one() {
        assert_eq!(nearest("Dificulty", ["first", "difficulty"]), Some("difficulty"));
    }
}
