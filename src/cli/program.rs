//! The program as a shell runs it: its arguments go in, and an exit status comes out.

use std::{
    ffi::OsString,
    io::{self, Write},
    process::ExitCode,
};

use clap::Parser;

use super::{
    EXIT_BAD_INPUT, EXIT_FAILURE,
    args::Cli,
    route::{Route, route},
    usage_failure,
};
use crate::{
    games::GAMES,
    host::Launch,
    script::{Done, Failure, Output, warn},
    terminal,
};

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
