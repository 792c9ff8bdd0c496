//! What screens and boards draw with, and the keys that they answer to.

pub(crate) mod area;
pub(crate) mod field;
pub(crate) mod keys;
pub(crate) mod skin;
pub(crate) mod theme;
