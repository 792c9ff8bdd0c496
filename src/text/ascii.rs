//! Replaces the symbols that the program draws with ASCII, for a terminal that cannot show them.

/// Each entry lists some symbols, and the ASCII character that replaces any of them.
const STAND_INS: &[(&str, char)] = &[
    ("─–−┬┴┄", '-'),
    ("━", '='),
    ("│", '|'),
    ("╭╮╰╯┌┐└┘├┤┼", '+'),
    ("█▇▆▅▌▐▛▜▙▟■┃", '#'),
    ("▄▃▂▁▖▗", '_'),
    ("▀▘▝", '"'),
    ("▒░", ':'),
    ("●", 'O'),
    ("○", 'o'),
    ("·☆□", '.'),
    ("★◆•", '*'),
    ("×✗", 'x'),
    ("✓", '+'),
    ("←◂‹", '<'),
    ("→▸›▶»", '>'),
    ("↑▲", '^'),
    ("↓▼", 'v'),
    ("…", '~'),
    ("è", 'e'),
    ("“”", '"'),
    ("╱÷", '/'),
    ("╲", '\\'),
    ("£", 'L'),
    ("€", 'E'),
    ("¢", 'c'),
];

/// Returns the ASCII character to show in place of `c`, which is `?` for a symbol that is not listed.
pub(crate) fn stand_in(c: char) -> char {
    if c.is_ascii() {
        return c;
    }
    for &(symbols, replacement) in STAND_INS {
        if symbols.contains(c) {
            return replacement;
        }
    }
    '?'
}

/// Returns `text` with every character replaced by its [`stand_in`].
pub(crate) fn to_ascii(text: &str) -> String {
    text.chars().map(stand_in).collect()
}
