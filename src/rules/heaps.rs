//! Heaps, as they are typed for any game that has them.

use crate::{
    math::number,
    text::{Refusal, quoted, refuse},
};

pub(crate) const MOST_TOKENS: u64 = 1_000_000_000_000_000_000;

/// Heap sizes typed as `3,4,5`.
pub(crate) fn parse_heaps(text: &str) -> Result<Vec<u64>, Refusal> {
    let size = |item| {
        number::within(item, 0..=MOST_TOKENS).map_err(|_| {
            Refusal::new(format!(
                "{} is not a heap; write whole numbers, like 3,4,5, within the limit of 10^18",
                quoted(item)
            ))
        })
    };
    let heaps: Vec<u64> = list_items(text)?.into_iter().map(size).collect::<Result<_, _>>()?;
    if heaps.is_empty() {
        refuse!("give at least one heap, like 12 or 3,4,5");
    }
    Ok(heaps)
}

pub(crate) fn list_items(text: &str) -> Result<Vec<&str>, Refusal> {
    let items: Vec<&str> =
        text.split(|c: char| c == ',' || c == ';' || c.is_whitespace()).filter(|item| !item.is_empty()).collect();
    if items.iter().skip(1).any(|item| item.len() == 3 && item.starts_with('0')) {
        refuse!("commas separate the numbers of a list; write a thousand as 1000 or 1_000");
    }
    Ok(items)
}

/// The numbers in a typed move; `None` if anything else is there.
pub(crate) fn typed_numbers(text: &str) -> Option<Vec<u64>> {
    let words = text.split(|c: char| c == ',' || c.is_whitespace()).filter(|word| !word.is_empty());
    words.map(|word| number::within(word, 0..=u64::MAX).ok()).collect()
}
