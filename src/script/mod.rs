//! What the commands that run without a screen need: input, output, progress reports and ways to fail.

mod failure;
mod grundy;
mod input;
pub(crate) mod locale;
mod meter;
mod output;
mod process_group;
mod program;
mod waiting;

pub(crate) use failure::{Done, Failure};
pub(crate) use grundy::GrundyTable;
#[cfg(target_family = "wasm")]
pub(crate) use input::read_all;
pub(crate) use input::{argument, files_named_by, is_typed, open, read_text};
pub(crate) use meter::Meter;
pub(crate) use output::{Output, warn};
pub(crate) use program::{NoAnswer, Program};
pub(crate) use waiting::Waiting;
