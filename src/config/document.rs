//! Reads a TOML file as a flat list of entries, each of which knows its place in the text.
//!
//! The places let a fault name its line, and let an edit replace one value alone. The reading is forgiving: the case of
//! a key does not matter, and some changes that word processors make are undone.

use std::{fmt, ops::Range, str::FromStr};

use toml::de::{DeTable, DeValue};

use crate::{
    math::number,
    text::{self, Refusal, excerpt, joined, nearest, refuse, typed_toml},
};

const MAX_FAULTS: usize = 20;

/// Something that is wrong in a file, with the number of its line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fault {
    pub(crate) line: usize,
    pub(crate) message: String,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.message)
    }
}

/// A key with a value, or a section.
pub(super) struct Entry<'a> {
    /// The key after the names of its sections, in lower case, like `ui.theme`.
    pub(super) path: String,
    pub(super) key_span: Range<usize>,
    pub(super) value_span: Range<usize>,
    pub(super) value: &'a DeValue<'a>,
}

impl Entry<'_> {
    pub(super) fn text(&self) -> String {
        as_text(self.value)
    }

    pub(super) fn parse<T: FromStr<Err = Refusal>>(&self) -> Result<T, Refusal> {
        number::normalise(&self.text()).parse()
    }

    pub(super) fn number_up_to(&self, max: u64) -> Result<u64, Refusal> {
        number::within(&self.text(), 0..=max).map_err(|_| Refusal::new(format!("use a whole number from 0 to {max}")))
    }

    pub(super) fn switch(&self) -> Result<bool, Refusal> {
        text::parse_bool(&number::normalise(&self.text()))
    }
}

/// Converts a value to the text that a flag would hold, so that settings and flags can share their parsers.
pub(super) fn as_text(value: &DeValue) -> String {
    match value {
        DeValue::String(text) => text.to_string(),
        DeValue::Integer(integer) => match i128::from_str_radix(integer.as_str(), integer.radix()) {
            Ok(decimal) => decimal.to_string(),
            Err(_) => integer.to_string(),
        },
        DeValue::Float(number) => number.as_str().into(),
        DeValue::Boolean(switch) => switch.to_string(),
        DeValue::Array(items) => joined(items.iter().map(|item| as_text(item.get_ref())), ", "),
        other => other.type_str().into(),
    }
}

/// A file's text after [`typed_toml::normalise`]. No byte changes its offset, so a span of this text is also one of the file.
pub(super) struct Document {
    text: String,
}

impl Document {
    pub(super) fn new(text: &str) -> Self {
        Self { text: typed_toml::normalise(text) }
    }

    pub(super) fn text(&self) -> &str {
        &self.text
    }

    /// Parses the text and calls `use_entries` with the entries in the file's order.
    /// They cannot be returned, because they borrow from the parsed table.
    pub(super) fn with_entries<T>(&self, use_entries: impl FnOnce(&[Entry]) -> T) -> Result<T, Fault> {
        let table = DeTable::parse(&self.text).map_err(|error| self.syntax_fault(&error))?;
        let mut entries = Vec::new();
        collect_entries(table.get_ref(), "", &mut entries);
        entries.sort_by_key(|entry| entry.key_span.start);
        Ok(use_entries(&entries))
    }

    /// Calls `set` with each entry whose path is `known`, and returns the faults that are found.
    pub(super) fn read(&self, known: &[&str], set: impl FnMut(&Entry) -> Result<(), Refusal>) -> Vec<Fault> {
        match self.with_entries(|entries| self.read_entries(entries, known, set)) {
            Ok(faults) => faults,
            Err(syntax_fault) => vec![syntax_fault],
        }
    }

    fn read_entries(
        &self,
        entries: &[Entry],
        known: &[&str],
        mut set: impl FnMut(&Entry) -> Result<(), Refusal>,
    ) -> Vec<Fault> {
        let mut faults = Vec::new();
        let mut seen = Vec::new();
        for entry in entries {
            let path = entry.path.as_str();
            let result = if seen.contains(&path) {
                Err(Refusal::new("this key is set twice; keep one"))
            } else if known.contains(&path) {
                seen.push(path);
                set(entry)
            } else {
                check_is_section(entry, known)
            };
            if let Err(why) = result {
                faults.push(self.fault_in(entry, &why));
            }
            if faults.len() == MAX_FAULTS {
                break;
            }
        }
        faults
    }

    /// Makes a fault that quotes the entry.
    pub(super) fn fault_in(&self, entry: &Entry, why: &Refusal) -> Fault {
        let path = excerpt(&entry.path);
        let message = match self.text.get(entry.value_span.clone()) {
            Some(value) if !entry.value.is_table() => format!("{path} = {}: {why}", excerpt(value)),
            _ => format!("{path}: {why}"),
        };
        Fault { line: typed_toml::line_number_at(&self.text, entry.key_span.start), message }
    }

    fn syntax_fault(&self, error: &toml::de::Error) -> Fault {
        let (offset, message) = typed_toml::explain_error(&self.text, error);
        Fault { line: typed_toml::line_number_at(&self.text, offset), message }
    }
}

fn collect_entries<'a>(table: &'a DeTable<'a>, prefix: &str, entries: &mut Vec<Entry<'a>>) {
    for (key, value) in table {
        let path = format!("{prefix}{}", key.get_ref().to_lowercase());
        if let DeValue::Table(inner) = value.get_ref() {
            collect_entries(inner, &format!("{path}."), entries);
        }
        entries.push(Entry { path, key_span: key.span(), value_span: value.span(), value: value.get_ref() });
    }
}

/// Checks an entry that is not a known key. It is allowed only if it is a section.
fn check_is_section(entry: &Entry, known: &[&str]) -> Result<(), Refusal> {
    let prefix = format!("{}.", entry.path);
    let is_known_section = known.iter().any(|key| key.starts_with(&prefix));
    match entry.value {
        DeValue::Table(_) if is_known_section => Ok(()),
        // An unknown section needs no fault of its own if it has keys, because each of those gets one.
        DeValue::Table(table) if !table.is_empty() => Ok(()),
        _ if is_known_section => refuse!("this is a section; write [{}] on a line of its own", entry.path),
        _ => refuse!("there is no such key; did you mean {}?", suggest_key(&entry.path, known)),
    }
}

/// Prefers a key with the same name in another section, and otherwise takes the nearest spelling.
fn suggest_key<'a>(path: &str, known: &[&'a str]) -> &'a str {
    let same_name: Vec<&str> = known.iter().copied().filter(|key| last_name(key) == last_name(path)).collect();
    let candidates = if same_name.is_empty() { known } else { &same_name };
    nearest(path, candidates.iter().copied()).unwrap_or_default()
}

fn last_name(path: &str) -> &str {
    path.rsplit('.').next().unwrap_or_default()
}
