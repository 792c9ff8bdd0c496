//! What the terminal can show, by its environment.

use std::env;

use crate::{
    script::locale,
    ui::skin::{Abilities, Depth, Glyphs},
};

/// Terminals that take true colour, and often reach a remote machine with `TERM` alone to say so.
const TRUE_COLOUR: [&str; 7] = ["direct", "alacritty", "kitty", "foot", "wezterm", "ghostty", "contour"];

pub(super) fn detect() -> Abilities {
    let variable = |name| env::var_os(name).unwrap_or_default().to_string_lossy().to_lowercase();
    let term = variable("TERM");
    let depth = if variable("NO_COLOR").is_empty() { depth(&term, &variable("COLORTERM")) } else { Depth::None };
    let glyphs = match term.starts_with("linux") {
        _ if !locale::is_utf8() => Glyphs::Ascii,
        // The console's fonts lack the half blocks and stars.
        true => Glyphs::AsciiAndCurrency,
        false => Glyphs::All,
    };
    Abilities { depth, glyphs }
}

fn depth(term: &str, announced: &str) -> Depth {
    let is_dec = term.strip_prefix("vt").is_some_and(|model| model.starts_with(|c: char| c.is_ascii_digit()));
    if matches!(announced, "truecolor" | "24bit") || TRUE_COLOUR.iter().any(|name| term.contains(name)) {
        Depth::True
    } else if term.contains("256") || term.starts_with("vte") || term.is_empty() || !announced.is_empty() {
        Depth::Indexed
    } else if is_dec || term.ends_with("-mono") || term.ends_with("-m") {
        Depth::None
    } else {
        Depth::Sixteen
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_terminal_is_known_by_its_name_alone() {
        for (terms, expected) in [
            ("alacritty xterm-kitty xterm-direct foot-extra xterm-ghostty", Depth::True),
            ("vte vte-2018 tmux-256color", Depth::Indexed),
            ("xterm screen linux", Depth::Sixteen),
            ("vt100 vt220 xterm-mono", Depth::None),
        ] {
            terms.split(' ').for_each(|term| assert_eq!(depth(term, ""), expected, "{term}"));
        }
        assert_eq!(depth("xterm", "truecolor"), Depth::True);
    }
}
