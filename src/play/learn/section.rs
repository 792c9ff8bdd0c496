//! The tables and the values of a course's TOML, as the reader needs them.

use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

use crate::text::{Refusal, joined, printable, refuse};

const MAX_ANSWER_CHARS: usize = 120;

/// A TOML table, and where it is in the file.
#[derive(Clone, Copy)]
pub(super) struct Section<'a> {
    pub(super) table: &'a DeTable<'a>,
    /// The byte offset at which the table starts.
    pub(super) offset: usize,
}

impl<'a> Section<'a> {
    /// The value of a key, in any letter case.
    pub(super) fn get(self, key: &str) -> Option<&'a Spanned<DeValue<'a>>> {
        let (_, value) = self.table.iter().find(|(name, _)| name.get_ref().eq_ignore_ascii_case(key))?;
        Some(value)
    }

    /// The text of a key as it was written, which is empty if the key is missing or holds something else.
    pub(super) fn raw_text(self, key: &str) -> &'a str {
        self.get(key).and_then(|value| value.get_ref().as_str()).unwrap_or_default()
    }

    /// The byte offset of a key's value, or of the table if it lacks that key.
    pub(super) fn offset_of(self, key: &str) -> usize {
        self.get(key).map_or(self.offset, |value| value.span().start)
    }

    /// Whether a key is missing or is an empty array.
    pub(super) fn has_no_items(self, key: &str) -> bool {
        match self.get(key) {
            Some(value) => value.get_ref().as_array().is_some_and(|items| items.is_empty()),
            None => true,
        }
    }
}

pub(super) fn as_array_of_tables<'a>(value: &'a DeValue<'a>) -> Option<Vec<Section<'a>>> {
    let mut sections = Vec::new();
    for item in value.as_array()?.iter() {
        sections.push(Section { table: item.get_ref().as_table()?, offset: item.span().start });
    }
    Some(sections)
}

pub(super) fn on_one_line(text: &str, max_chars: usize) -> Result<String, Refusal> {
    if text.chars().count() > max_chars {
        refuse!("the limit is {max_chars} characters");
    }
    Ok(printable(&joined(text.split_whitespace(), " ")))
}

pub(super) fn read_answer(value: &DeValue) -> Result<String, Refusal> {
    let text = match value {
        DeValue::String(text) => text.to_string(),
        DeValue::Boolean(boolean) => boolean.to_string(),
        DeValue::Integer(integer) => integer.to_string(),
        DeValue::Float(float) => float.to_string(),
        _ => refuse!("write a number, or a word in quotes"),
    };
    if text.trim().is_empty() {
        refuse!("it is blank; fill it in, or leave it out");
    }
    on_one_line(&text, MAX_ANSWER_CHARS)
}
