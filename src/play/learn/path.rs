//! The order in which the built-in lessons are suggested, from `assets/path.toml`.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::play::catalog::built_in;

#[derive(Deserialize)]
struct Path {
    runs: Vec<Vec<String>>,
}

/// The id of every built-in lesson, in the order of the path.
pub(super) fn ids() -> impl Iterator<Item = &'static str> {
    static PATH: LazyLock<Path> = LazyLock::new(|| built_in(include_str!("../../../assets/path.toml")));
    PATH.runs.iter().flatten().map(String::as_str)
}
