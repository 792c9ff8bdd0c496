//! Makes text from a user or a file safe to print, so that it cannot send commands to the terminal.

/// `text` with everything that a terminal could take as a command written out as an escape.
pub(crate) fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '\t' => shown.push(' '),
            c if is_control(c) => shown.extend(c.escape_default()),
            c => shown.push(c),
        }
    }
    shown
}

/// [`printable`] for a message of several lines.
pub(crate) fn printable_lines(text: &str) -> String {
    text.split('\n').map(printable).collect::<Vec<_>>().join("\n")
}

/// Control characters, and the invisible ones that reorder or break a line.
pub(crate) fn is_control(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
}

/// The start of `text`, safe to show in a message.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 48;
    let shown = printable(&text.chars().take(LONGEST + 1).collect::<String>());
    shown.char_indices().nth(LONGEST).map_or(shown.clone(), |(cut, _)| format!("{}...", &shown[..cut]))
}

pub(crate) fn quoted(text: &str) -> String {
    format!("'{}'", excerpt(text))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_sequences_become_text() {
        assert_eq!(printable("\x1b[2J£\u{9b}\u{202e}"), "\\u{1b}[2J£\\u{9b}\\u{202e}");
        assert_eq!(printable_lines("a\r\nb"), "a\\r\nb");
    }
}
