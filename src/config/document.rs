//! A TOML file as a list of keys, read forgivingly, with faults that name their line.

use std::{fmt, ops::Range, str::FromStr};

use toml::de::{DeTable, DeValue};

use crate::{
    math::number,
    text::{Refusal, excerpt, nearest, printable},
};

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
    /// In lower case, with its sections: `nim.difficulty`.
    pub(super) path: String,
    pub(super) key_span: Range<usize>,
    pub(super) span: Range<usize>,
    pub(super) value: &'a DeValue<'a>,
}

/// A file's text with the habits of word processors undone, byte for byte, so that every span still fits the file.
pub(super) struct Document(String);

impl Document {
    pub(super) fn new(text: &str) -> Self {
        Self(text.split_inclusive('\n').map(tidied).collect())
    }

    pub(super) fn text(&self) -> &str {
        &self.0
    }

    /// Hands every entry to `read`, in the file's order.
    pub(super) fn entries<T>(&self, read: impl FnOnce(&[Entry]) -> T) -> Result<T, Fault> {
        let table = DeTable::parse(&self.0).map_err(|error| {
            let at = error.span().map_or(0, |span| span.start);
            let line = self.0.split('\n').nth(self.line_at(at) - 1).unwrap_or_default().trim();
            let hint = if line.contains(['“', '”', '‘', '’']) {
                "use straight quotes"
            } else if line.contains('\r') {
                "a carriage return alone does not end a line; save the file with LF or CRLF line ends"
            } else {
                error.message().trim()
            };
            self.fault(at, format!("{}: {}", excerpt(line), printable(hint)))
        })?;
        let mut entries = Vec::new();
        collect(table.get_ref(), "", &mut entries);
        entries.sort_by_key(|entry| entry.key_span.start);
        Ok(read(&entries))
    }

    /// Gives each value whose key is `known` to `set`, and returns every fault found.
    pub(super) fn read(&self, known: &[&str], mut set: impl FnMut(&Entry) -> Result<(), Refusal>) -> Vec<Fault> {
        let read_all = |entries: &[Entry]| {
            let (mut faults, mut seen) = (Vec::new(), Vec::new());
            for entry in entries {
                let inside =
                    || known.iter().any(|key| key.strip_prefix(&entry.path).is_some_and(|rest| rest.starts_with('.')));
                let result = match entry.value {
                    _ if seen.contains(&&entry.path) => Err(Refusal::new("this key is set twice; keep one")),
                    _ if known.contains(&entry.path.as_str()) => {
                        seen.push(&entry.path);
                        set(entry)
                    }
                    DeValue::Table(table) if !table.is_empty() || inside() => Ok(()),
                    _ if inside() => {
                        Err(Refusal::new(format!("this is a section; write [{}] on a line of its own", entry.path)))
                    }
                    _ => Err(unknown(&entry.path, known)),
                };
                faults.extend(result.err().map(|why| self.fault_in(entry, &why)));
                if faults.len() == MOST_FAULTS {
                    break;
                }
            }
            faults
        };
        self.entries(read_all).unwrap_or_else(|fault| vec![fault])
    }

    pub(super) fn fault_in(&self, entry: &Entry, why: &Refusal) -> Fault {
        let value = self.0.get(entry.span.clone()).filter(|_| !entry.value.is_table());
        let written = value.map_or(String::new(), |value| format!(" = {}", excerpt(value)));
        self.fault(entry.key_span.start, format!("{}{written}: {why}", excerpt(&entry.path)))
    }

    fn fault(&self, at: usize, message: String) -> Fault {
        Fault { line: self.line_at(at), message }
    }

    fn line_at(&self, at: usize) -> usize {
        1 + self.0.bytes().take(at).filter(|&byte| byte == b'\n').count()
    }
}

const MOST_FAULTS: usize = 20;

fn collect<'a>(table: &'a DeTable<'a>, prefix: &str, entries: &mut Vec<Entry<'a>>) {
    for (key, value) in table {
        let path = format!("{prefix}{}", key.get_ref().to_lowercase());
        if let DeValue::Table(inner) = value.get_ref() {
            collect(inner, &format!("{path}."), entries);
        }
        entries.push(Entry { path, key_span: key.span(), span: value.span(), value: value.get_ref() });
    }
}

fn unknown(path: &str, known: &[&str]) -> Refusal {
    let last = |path: &str| path.rsplit('.').next().unwrap_or_default().to_owned();
    let misplaced: Vec<&str> = known.iter().copied().filter(|key| last(key) == last(path)).collect();
    let guess = nearest(path, if misplaced.is_empty() { known } else { &misplaced }.iter().copied());
    Refusal::new(format!("there is no such key; did you mean {}?", guess.unwrap_or_default()))
}

/// Outside strings and comments: no-break spaces become spaces, and `True` and `FALSE` lose their capitals.
/// A Markdown fence, copied along with an example, becomes a comment.
fn tidied(line: &str) -> String {
    if matches!(line.trim(), "```" | "```toml") {
        return line.replace('`', "#");
    }
    let (mut tidy, mut closer, mut in_value, mut escaped) = (String::with_capacity(line.len()), None, false, false);
    for c in line.chars() {
        match (closer, c) {
            (None, '\u{a0}' | '\u{202f}' | '\u{2009}') => tidy.extend(std::iter::repeat_n(' ', c.len_utf8())),
            (None, _) if in_value && "TRUEFALS".contains(c) => tidy.push(c.to_ascii_lowercase()),
            _ => tidy.push(c),
        }
        closer = match (closer, c) {
            (None, '"' | '\'') => Some(c),
            (None, '#') => Some('\n'),
            (Some(end), _) if end == c && !escaped => None,
            _ => closer,
        };
        in_value |= c == '=';
        escaped = closer == Some('"') && c == '\\' && !escaped;
    }
    tidy
}

impl Entry<'_> {
    /// A string, a whole number or a list of them, as the text that a flag would hold.
    pub(super) fn text(&self) -> String {
        as_text(self.value)
    }

    pub(super) fn parsed<T: FromStr<Err = Refusal>>(&self) -> Result<T, Refusal> {
        number::plain(&self.text()).parse()
    }

    pub(super) fn number(&self, most: u64) -> Result<u64, Refusal> {
        number::within(&self.text(), 0..=most).map_err(|_| Refusal::new(format!("use a whole number from 0 to {most}")))
    }

    pub(super) fn switch(&self) -> Result<bool, Refusal> {
        crate::text::switch(&number::plain(&self.text()))
    }
}

pub(super) fn as_text(value: &DeValue) -> String {
    match value {
        DeValue::String(text) => text.to_string(),
        DeValue::Integer(number) => i128::from_str_radix(number.as_str(), number.radix())
            .map_or(number.to_string(), |number| number.to_string()),
        DeValue::Float(number) => number.as_str().into(),
        DeValue::Boolean(switch) => switch.to_string(),
        DeValue::Array(items) => crate::text::joined(items.iter().map(|item| as_text(item.get_ref())), ", "),
        other => other.type_str().into(),
    }
}
