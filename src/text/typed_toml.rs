//! Reads TOML as people type and paste it. The settings and the courses share this, so they forgive the same things.

use super::{
    excerpt,
    pasted::{TYPESET_SPACES, is_fence},
    printable,
};

const CURLY_QUOTES: [char; 4] = ['“', '”', '‘', '’'];
/// The longer quotes come first, because each begins with a shorter one.
const QUOTES: [&str; 4] = ["\"\"\"", "'''", "\"", "'"];
pub(crate) const BACKSLASH_ADVICE: &str = "to keep a backslash, write it twice, or put the text in single quotes";

/// Undoes what pasting or a word processor may have done to a file. No byte changes its offset.
///
/// Outside strings and comments, typeset spaces become ordinary ones, and `True` and `FALSE` lose their capitals.
/// A Markdown fence becomes a comment.
pub(crate) fn normalise(text: &str) -> String {
    let mut normalised = String::with_capacity(text.len());
    let mut is_in_value = false;
    let mut rest = text;
    while let Some(next) = rest.chars().next() {
        let this_line = || rest.split('\n').next().unwrap_or_default();
        let piece = if let Some(quote) = QUOTES.into_iter().find(|quote| rest.starts_with(quote)) {
            rest[..string_length(rest, quote)].to_owned()
        } else if next == '#' {
            this_line().to_owned()
        } else if next == '`' && !is_in_value && is_fence(this_line()) {
            this_line().replace('`', "#")
        } else if TYPESET_SPACES.contains(&next) {
            " ".repeat(next.len_utf8())
        } else if is_in_value && "TRUEFALS".contains(next) {
            next.to_ascii_lowercase().into()
        } else {
            next.into()
        };
        is_in_value = next == '=' || (is_in_value && next != '\n');
        rest = &rest[piece.len()..];
        normalised += &piece;
    }
    normalised
}

/// The length in bytes of the string that `text` starts with, including its quotes.
fn string_length(text: &str, quote: &str) -> usize {
    let is_one_line = quote.len() == 1;
    let has_escapes = quote.starts_with('"');
    let mut characters = text.char_indices().skip(quote.len());
    while let Some((offset, character)) = characters.next() {
        if text[offset..].starts_with(quote) {
            return offset + quote.len();
        } else if character == '\n' && is_one_line {
            return offset;
        } else if character == '\\' && has_escapes {
            characters.next();
        }
    }
    text.len()
}

pub(crate) fn line_number_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

/// Returns the offset of a syntax error, and a message that quotes its line and names the likely cause.
pub(crate) fn explain_error(text: &str, error: &toml::de::Error) -> (usize, String) {
    let offset = error.span().map_or(0, |span| span.start);
    let line = text.split('\n').nth(line_number_at(text, offset) - 1).unwrap_or_default().trim();
    let advice = if line.contains('\\') && error.message().contains("escape") {
        BACKSLASH_ADVICE
    } else if line.contains(CURLY_QUOTES) {
        "use straight quotes"
    } else if line.contains('\r') {
        "a carriage return alone does not end a line; save the file with LF or CRLF line ends"
    } else {
        error.message().trim()
    };
    (offset, format!("{}: {}", excerpt(line), printable(advice)))
}

/// Finds a word such as `\times` in a string as it is written, where TOML takes the first letter for an escape.
pub(crate) fn word_taken_for_an_escape(written: &str) -> Option<String> {
    if !written.starts_with('"') {
        return None;
    }
    let without_doubled = written.replace(r"\\", "");
    without_doubled.split('\\').skip(1).find_map(|after_backslash| {
        let word: String = after_backslash.chars().take_while(char::is_ascii_lowercase).collect();
        let is_escape = word.starts_with(['b', 'e', 'f', 'n', 'r', 't']);
        (is_escape && word.len() > 1).then(|| format!("\\{word}"))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn strings_and_comments_are_left_as_they_are() {
        let kept = "say = \"\"\"\nA = TRUE\u{a0}\\\"\"\"\n```\n\"\"\" # A = FALSE\nthen = 'A\\'\n";
        let pasted = format!("```toml\n{kept}show\u{a0}= True\n```");
        assert_eq!(normalise(&pasted), format!("###toml\n{kept}show  = true\n###"));
    }
}
