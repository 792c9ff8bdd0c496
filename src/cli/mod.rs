//! The command line. `route` hands the arguments to the module of the chosen command. They come from a shell, by way
//! of `program`, or from the page's address, by way of `address`.
//!
//! A command either opens a screen, holds a plain line-by-line dialogue in place of one, or prints an answer for a script.

#[cfg(target_family = "wasm")]
pub(crate) mod address;
mod args;
mod completions;
mod config;
mod digits;
mod duel;
mod fusc;
mod games;
mod hand_in;
mod help;
mod launcher;
mod learn;
mod manual;
mod marks;
mod out_file;
mod plain;
mod players;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod program;
mod records;
mod renaming;
mod route;
mod rush;
mod scores;
mod sheet;
mod stats;
mod stepping;
mod tower;

use clap::error::{ContextKind, ContextValue};

use crate::{script::Failure, text::quoted};

/// The exit status when a command could not be done, or when its answer is no.
const EXIT_FAILURE: u8 = 1;
/// The exit status for bad usage, input or settings.
const EXIT_BAD_INPUT: u8 = 2;

/// Turns clap's error into one of ours. clap quotes a bad value whole, however long it is, so the value is shortened.
fn usage_failure(error: &clap::Error) -> Failure {
    let mut message = error.to_string();
    if let Some(ContextValue::String(value)) = error.get(ContextKind::InvalidValue) {
        message = message.replacen(&format!("'{value}'"), &quoted(value), 1);
    }
    Failure::Input(message.trim_start_matches("error: ").trim_end().into())
}

fn misplaced_flags(subcommand: &str) -> Failure {
    Failure::Input(format!("a subcommand's flags go after it; see: arcade {subcommand} --help"))
}

/// Whether clap takes these arguments. Nothing is run.
#[cfg(test)]
pub(crate) fn is_accepted(arguments: &str) -> bool {
    let words = shell_words::split(arguments).unwrap_or_default();
    <args::Cli as clap::Parser>::try_parse_from(["arcade".to_owned()].into_iter().chain(words)).is_ok()
}
