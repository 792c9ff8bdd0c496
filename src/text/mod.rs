//! Helpers for reading the text that people type and save, and for wording and printing messages.

pub(crate) mod ascii;
mod choices;
pub(crate) mod encoding;
mod hash;
mod macros;
pub(crate) mod pasted;
mod phrases;
mod refusal;
mod safe;
pub(crate) mod typed_toml;

pub(crate) use choices::{cycled, is_same_name, nearest, parse_bool};
pub(crate) use hash::stable_hash;
pub(crate) use macros::{stored_as_text, words};
pub(crate) use phrases::{all_of, bracket, capitalised, counted, fitting_start, grouped, joined, one_of, shortened};
pub use refusal::Refusal;
pub(crate) use refusal::refuse;
pub(crate) use safe::{JOINERS, excerpt, is_control, printable, printable_lines, printable_path, quoted};
