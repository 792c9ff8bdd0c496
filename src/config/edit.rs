//! Changes one key in a settings file's text, and leaves every other byte as it was.
//!
//! If the key is there, its value is replaced. If not, the key is added to its section in whichever style the section
//! is written, and if the section is missing too, it is added at the end.

use std::ops::Range;

use super::{
    Assignment,
    document::{Document, Entry, Fault},
};

/// A span of the text, and what takes its place.
struct Edit {
    span: Range<usize>,
    replacement: String,
}

impl Edit {
    fn insert(offset: usize, text: String) -> Self {
        Self { span: offset..offset, replacement: text }
    }
}

/// TOML's three ways to write a section.
enum SectionStyle {
    /// `[section]`
    Header,
    /// `section = { key = value }`
    Inline,
    /// `section.key = value`
    Dotted,
}

pub(crate) fn assign(text: &str, assignment: &Assignment) -> Result<String, Fault> {
    let document = Document::new(text);
    let path = format!("{}.{}", assignment.section, assignment.key);
    let edit = document.with_entries(|entries| {
        let find = |path: &str| entries.iter().find(|entry| entry.path == path);
        if let Some(entry) = find(&path) {
            Edit { span: entry.value_span.clone(), replacement: assignment.value.to_string() }
        } else if let Some(section) = find(assignment.section) {
            add_key(text, section, style_of(section, &document), assignment)
        } else {
            add_section(text, assignment)
        }
    })?;
    let mut edited = text.to_owned();
    edited.replace_range(edit.span, &edit.replacement);
    Ok(edited)
}

fn style_of(section: &Entry, document: &Document) -> SectionStyle {
    let before_name = &document.text()[..section.key_span.start];
    let value = &document.text()[section.value_span.start..];
    if before_name.trim_end_matches([' ', '\t']).ends_with('[') {
        SectionStyle::Header
    } else if value.starts_with('{') {
        SectionStyle::Inline
    } else {
        SectionStyle::Dotted
    }
}

/// Adds the key as the first of its section.
fn add_key(text: &str, section: &Entry, style: SectionStyle, Assignment { key, value, .. }: &Assignment) -> Edit {
    let newline = newline_of(text);
    match style {
        SectionStyle::Header => {
            let name_end = section.key_span.end;
            match text[name_end..].find('\n') {
                Some(length) => Edit::insert(name_end + length + 1, format!("{key} = {value}{newline}")),
                None => Edit::insert(text.len(), format!("{newline}{key} = {value}{newline}")),
            }
        }
        SectionStyle::Inline => {
            let is_empty = section.value.as_table().is_some_and(|table| table.is_empty());
            let ending = if is_empty { " " } else { "," };
            let after_brace = section.value_span.start + 1;
            Edit::insert(after_brace, format!(" {key} = {value}{ending}"))
        }
        SectionStyle::Dotted => {
            let section_name = &text[section.key_span.clone()];
            Edit::insert(section.key_span.start, format!("{section_name}.{key} = {value}{newline}"))
        }
    }
}

/// Adds the section at the end of the text, after a blank line.
fn add_section(text: &str, Assignment { section, key, value }: &Assignment) -> Edit {
    let newline = newline_of(text);
    let gap = if text.is_empty() {
        String::new()
    } else if text.ends_with('\n') {
        newline.to_owned()
    } else {
        newline.repeat(2)
    };
    Edit::insert(text.len(), format!("{gap}[{section}]{newline}{key} = {value}{newline}"))
}

fn newline_of(text: &str) -> &'static str {
    if text.contains("\r\n") { "\r\n" } else { "\n" }
}
