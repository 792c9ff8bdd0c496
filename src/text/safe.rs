//! Makes text from a user or a file safe to print, so that it cannot send commands to the terminal.

use std::path::Path;

/// The number of characters that [`excerpt`] keeps.
const EXCERPT_LENGTH: usize = 48;
/// The zero-width joiner and non-joiner. They are invisible, but emoji, Persian and Hindi are spelt with them.
pub(crate) const JOINERS: [char; 2] = ['\u{200c}', '\u{200d}'];

/// Returns `text` with each tab as a space, and every other control character written out as an escape.
pub(crate) fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        if c == '\t' {
            shown.push(' ');
        } else if is_control(c) {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}

pub(crate) fn printable_path(path: &Path) -> String {
    printable(&path.display().to_string())
}

/// Like [`printable`], but keeps the line feeds of a message that has several lines.
pub(crate) fn printable_lines(text: &str) -> String {
    let lines: Vec<String> = text.split('\n').map(printable).collect();
    lines.join("\n")
}

/// Whether `c` is a control character, or one of the invisible characters that reorder or break a line.
pub(crate) fn is_control(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
}

/// Returns the start of `text`, safe to show in a message. It ends in `...` if something was cut off.
pub(crate) fn excerpt(text: &str) -> String {
    // The text may be huge, so escape only as much as shows whether it needs cutting.
    let start: String = text.chars().take(EXCERPT_LENGTH + 1).collect();
    let shown = printable(&start);
    match shown.char_indices().nth(EXCERPT_LENGTH) {
        Some((cut, _)) => format!("{}...", &shown[..cut]),
        None => shown,
    }
}

/// Returns an [`excerpt`] of `text` in single quotes.
pub(crate) fn quoted(text: &str) -> String {
    format!("'{}'", excerpt(text))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_are_written_as_escapes() {
        assert_eq!(printable("\x1b[2J£\u{9b}\u{202e}"), "\\u{1b}[2J£\\u{9b}\\u{202e}");
        assert_eq!(printable("👨\u{200d}🎨"), "👨\u{200d}🎨");
        assert_eq!(printable_lines("a\r\nb"), "a\\r\nb");
    }
}
