//! Works out from environment variables which colours and characters the terminal can show.

use std::env;

use crate::{
    script::locale,
    ui::skin::{Abilities, Depth, Glyphs},
};

/// Parts of `TERM` that mean true colour. Over SSH, `TERM` is often passed on and `COLORTERM` is not.
const TRUE_COLOUR_TERMS: [&str; 7] = ["direct", "alacritty", "kitty", "foot", "wezterm", "ghostty", "contour"];

pub(super) fn detect() -> Abilities {
    let term = lower_case_variable("TERM");
    let wants_colour = lower_case_variable("NO_COLOR").is_empty();
    let depth = if wants_colour { colour_depth(&term, &lower_case_variable("COLORTERM")) } else { Depth::None };
    let is_in_gnu_screen = is_gnu_screen(&term, &lower_case_variable("STY"), &lower_case_variable("TMUX"));
    // Screen 4 passes on the outer terminal's COLORTERM, and shows true colour as garbage.
    let depth = if depth == Depth::True && is_in_gnu_screen { Depth::Indexed } else { depth };
    Abilities { depth, glyphs: glyphs(&term) }
}

/// A variable that is not set counts as empty.
fn lower_case_variable(name: &str) -> String {
    env::var_os(name).unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Screen sets `STY`, but sudo drops that. tmux can set `TERM` to `screen` too.
fn is_gnu_screen(term: &str, sty: &str, tmux: &str) -> bool {
    !sty.is_empty() || (term.starts_with("screen") && tmux.is_empty())
}

fn glyphs(term: &str) -> Glyphs {
    if !locale::is_utf8() {
        Glyphs::Ascii
    } else if term.starts_with("linux") {
        // The Linux console's fonts lack the half blocks and the stars.
        Glyphs::AsciiAndCurrency
    } else {
        Glyphs::All
    }
}

fn colour_depth(term: &str, colorterm: &str) -> Depth {
    if matches!(colorterm, "truecolor" | "24bit") || TRUE_COLOUR_TERMS.iter().any(|name| term.contains(name)) {
        Depth::True
    } else if term.contains("256") || term.starts_with("vte") || term.is_empty() || !colorterm.is_empty() {
        Depth::Indexed
    } else if is_dec_terminal(term) || term.ends_with("-mono") || term.ends_with("-m") {
        Depth::None
    } else {
        Depth::Sixteen
    }
}

/// Whether `term` names a model such as `vt100` or `vt220`.
fn is_dec_terminal(term: &str) -> bool {
    term.strip_prefix("vt").is_some_and(|model| model.starts_with(|c: char| c.is_ascii_digit()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colour_depth_follows_term_unless_colorterm_says_more() {
        for (terms, expected) in [
            ("alacritty xterm-kitty xterm-direct foot-extra xterm-ghostty", Depth::True),
            ("vte vte-2018 tmux-256color", Depth::Indexed),
            ("xterm screen linux", Depth::Sixteen),
            ("vt100 vt220 xterm-mono", Depth::None),
        ] {
            for term in terms.split(' ') {
                assert_eq!(colour_depth(term, ""), expected, "{term}");
            }
        }
        assert_eq!(colour_depth("xterm", "truecolor"), Depth::True);
    }

    #[test]
    fn gnu_screen_is_told_from_tmux() {
        assert!(is_gnu_screen("xterm-256color", "12.pts-0.host", ""));
        assert!(is_gnu_screen("screen.xterm-256color", "", ""));
        assert!(!is_gnu_screen("screen-256color", "", "/tmp/tmux-0/default,1,0"));
    }
}
