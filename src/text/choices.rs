//! Helpers for a value that is one of a fixed list: reading it, correcting its spelling and stepping through the list.

use super::{refusal::Refusal, safe::excerpt};

/// Reads `true` or `false`, in any letter case.
pub(crate) fn parse_bool(text: &str) -> Result<bool, Refusal> {
    text.trim().to_lowercase().parse().map_err(|_| Refusal::new("use true or false"))
}

/// Returns the known word that is the fewest edits away from `typed`.
pub(crate) fn nearest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    // Comparing only an excerpt keeps this quick, however much was typed.
    let typed = excerpt(typed).to_lowercase();
    known.into_iter().min_by_key(|word| strsim::damerau_levenshtein(&typed, word))
}

/// Returns the item that is `step` places after `current`, wrapping round at either end of the list.
pub(crate) fn cycled<T: PartialEq + Clone>(items: &[T], current: &T, step: isize) -> T {
    let index = items.iter().position(|item| item == current).unwrap_or(0);
    let new_index = (index as isize + step).rem_euclid(items.len() as isize);
    items[new_index as usize].clone()
}

/// Whether two names are the same, apart from their capitals, spaces and punctuation.
pub(crate) fn is_same_name(one: &str, other: &str) -> bool {
    let letters = |name: &str| -> String { name.to_lowercase().chars().filter(|c| c.is_alphanumeric()).collect() };
    letters(one) == letters(other)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_misspelt_word_is_matched_to_the_nearest_known_one() {
        assert_eq!(nearest("Dificulty", ["first", "difficulty"]), Some("difficulty"));
    }
}
