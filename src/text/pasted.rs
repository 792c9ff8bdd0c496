//! Undoes what a word processor or a web page does to typed text. Settings, courses and records all use this.

/// These are the no-break space, the narrow no-break space and the thin space.
pub(super) const TYPESET_SPACES: [char; 3] = ['\u{a0}', '\u{202f}', '\u{2009}'];

/// Straightens the quotes and the spaces in a command, and turns a dash before a flag back into two hyphens.
pub(crate) fn as_typed(command: &str) -> String {
    let straight = command.replace(['‘', '’'], "'").replace(['“', '”'], "\"").replace(TYPESET_SPACES, " ");
    let mut typed = String::new();
    let mut characters = straight.chars().peekable();
    while let Some(character) = characters.next() {
        let starts_a_flag = typed.ends_with(' ') && characters.peek().is_some_and(char::is_ascii_alphabetic);
        if matches!(character, '–' | '—') && starts_a_flag {
            typed.push_str("--");
        } else {
            typed.push(character);
        }
    }
    typed
}

/// Whether a line is a Markdown fence, which gets copied along with an example.
pub(crate) fn is_fence(line: &str) -> bool {
    line.trim().strip_prefix("```").is_some_and(|language| language.chars().all(|c| c.is_ascii_alphabetic()))
}
