//! Changes one key in a settings file's text, and leaves every other byte as it was.

use super::{
    Assignment, Fault,
    document::{Document, Entry},
};

pub(crate) fn assign(text: &str, Assignment { section, key, value }: &Assignment) -> Result<String, Fault> {
    let document = Document::new(text);
    let newline = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let line_break_at = |at: usize| if at == 0 || text[..at].ends_with('\n') { "" } else { newline };
    let (span, replacement) = document.entries(|entries| {
        let find = |path: &str| entries.iter().find(|entry| entry.path == path);
        if let Some(entry) = find(&format!("{section}.{key}")) {
            return (entry.span.clone(), value.to_string());
        }
        let (at, inserted) = match find(section).map(|entry| (written_as(document.text(), entry), entry)) {
            None => {
                let gap = if text.is_empty() { "" } else { newline };
                (text.len(), format!("{}{gap}[{section}]{newline}{key} = {value}{newline}", line_break_at(text.len())))
            }
            Some((Section::Header, entry)) => {
                let at = text[entry.key_span.end..].find('\n').map_or(text.len(), |end| entry.key_span.end + end + 1);
                (at, format!("{}{key} = {value}{newline}", line_break_at(at)))
            }
            Some((Section::Inline { is_empty }, entry)) => {
                (entry.span.start + 1, format!(" {key} = {value}{}", if is_empty { " " } else { "," }))
            }
            Some((Section::Dotted, entry)) => {
                (entry.key_span.start, format!("{}.{key} = {value}{newline}", &text[entry.key_span.clone()]))
            }
        };
        (at..at, inserted)
    })?;
    let mut edited = text.to_owned();
    edited.replace_range(span, &replacement);
    Ok(edited)
}

/// TOML's three ways to write a section.
enum Section {
    Header,
    Inline { is_empty: bool },
    Dotted,
}

fn written_as(text: &str, section: &Entry) -> Section {
    if text[..section.key_span.start].trim_end_matches([' ', '\t']).ends_with('[') {
        Section::Header
    } else if text[section.span.start..].starts_with('{') {
        Section::Inline { is_empty: section.value.as_table().is_some_and(|table| table.is_empty()) }
    } else {
        Section::Dotted
    }
}
