//! The command line. [`run`] parses the arguments, hands them to the module of the chosen command, and turns the result
//! into an exit status.
//!
//! A command either opens a screen, holds a plain line-by-line dialogue in place of one, or prints an answer for a script.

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
mod records;
mod renaming;
mod route;
mod rush;
mod scores;
mod sheet;
mod stats;
mod stepping;
mod tower;

use std::{
    ffi::OsString,
    io::{self, Write},
    process::ExitCode,
};

use args::Cli;
use clap::{
    Parser,
    error::{ContextKind, ContextValue},
};
use route::{Route, route};

use crate::{
    games::GAMES,
    host::Launch,
    script::{Done, Failure, Output, warn},
    terminal,
    text::quoted,
};

/// The exit status when a command could not be done, or when its answer is no.
const EXIT_FAILURE: u8 = 1;
/// The exit status for bad usage, input or settings.
const EXIT_BAD_INPUT: u8 = 2;

/// Runs the program with these arguments, of which the first is its own name.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    let arguments: Vec<OsString> = arguments.into_iter().collect();
    // With no arguments the parser is skipped, because building it is a good part of the time to the menu's first frame.
    let parsed = if arguments.len() > 1 { Cli::try_parse_from(arguments) } else { Ok(Cli::default()) };
    let is_json = parsed.as_ref().is_ok_and(|cli| cli.common.json);
    let mut out = Output::new(is_json);
    let result = match parsed {
        Ok(cli) => route(cli).and_then(|route| follow(route, &mut out)),
        Err(error) if error.use_stderr() => Err(usage_failure(&error)),
        // clap delivers the text of `--help` and `--version` as an error.
        Err(help) => write!(out, "{help}").map_err(Failure::Io),
    };
    let flushed = out.flush().map_err(Failure::Io);
    match result.and(flushed) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => report(failure),
    }
}

/// Prints a failure's message, if it has one, and returns its exit status.
fn report(failure: Failure) -> ExitCode {
    match failure {
        // A reader that closes the pipe, as `head` does, has all that it wants.
        Failure::Io(error) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Failure::Io(error) => {
            warn(error);
            ExitCode::from(EXIT_FAILURE)
        }
        Failure::Impossible(message) => {
            warn(message);
            ExitCode::from(EXIT_FAILURE)
        }
        Failure::Input(message) => {
            warn(message);
            ExitCode::from(EXIT_BAD_INPUT)
        }
        Failure::Status(status) => ExitCode::from(status),
    }
}

fn follow(route: Route, out: &mut Output) -> Done {
    match route {
        Route::Print(work) => work(out),
        Route::Screen(launch) => open_in_terminal(*launch),
    }
}

/// Runs the full-screen program until the user leaves it.
fn open_in_terminal(launch: Launch) -> Done {
    if let Some(obstacle) = terminal::obstacle() {
        let advice = format!(
            "To play line by line, use --plain, like: arcade {} --plain. For script commands, see: arcade --help",
            GAMES[0]
        );
        return Err(Failure::Impossible(format!("the screens need a terminal, and {obstacle}.\n{advice}")));
    }
    match terminal::run(launch)? {
        0 => Ok(()),
        status => Err(Failure::Status(status)),
    }
}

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
    Cli::try_parse_from(["arcade".to_owned()].into_iter().chain(words)).is_ok()
}
