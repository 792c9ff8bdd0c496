//! ASCII in place of what a terminal cannot show.

/// The ASCII character that stands for one that is drawn.
pub(crate) fn stand_in(c: char) -> char {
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
        ("╱", '/'),
        ("╲", '\\'),
        ("£", 'L'),
        ("€", 'E'),
        ("¢", 'c'),
    ];
    if c.is_ascii() {
        return c;
    }
    STAND_INS.iter().find(|(drawn, _)| drawn.contains(c)).map_or('?', |&(_, plain)| plain)
}

pub(crate) fn reduced(text: &str) -> String {
    text.chars().map(stand_in).collect()
}
