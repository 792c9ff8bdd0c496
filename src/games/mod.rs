//! The games, a folder each.

pub mod coins;
pub mod nim;
