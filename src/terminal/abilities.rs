//! What the terminal can show, by its environment.

use std::env;

use crate::ui::skin::{Abilities, Depth};

pub(super) fn detect() -> Abilities {
    Abilities { depth: colour_depth() }
}

fn colour_depth() -> Depth {
    let variable = |name| env::var_os(name).unwrap_or_default().to_string_lossy().to_lowercase();
    match (variable("COLORTERM").as_str(), variable("TERM")) {
        _ if !variable("NO_COLOR").is_empty() => Depth::None,
        ("truecolor" | "24bit", _) => Depth::True,
        (_, term) if term.contains("256") || term.is_empty() || !variable("COLORTERM").is_empty() => Depth::Indexed,
        (_, term) if term.starts_with("vt") => Depth::None,
        _ => Depth::Sixteen,
    }
}
