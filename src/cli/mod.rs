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

use args::{Cli, Command, CommonFlags, LearnFlags};
use clap::{
    Parser,
    error::{ContextKind, ContextValue},
};
use launcher::Launcher;

use crate::{
    app::Start,
    host,
    screens::puzzles::Selection,
    script::{Done, Failure, Output, argument, warn},
    store::Store,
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
        Ok(Cli { command, common }) => dispatch(command, &common, &mut out),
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

fn dispatch(command: Option<Command>, common: &CommonFlags, out: &mut Output) -> Done {
    let store = Store::locate(common.config.clone(), common.player.clone(), common.no_save)
        .map_err(|why| Failure::Input(why.to_string()))?;
    let open = |start: Start| Launcher::new(store.clone(), common)?.open(start);
    let Some(command) = command else {
        return open(Start::Menu);
    };
    match command {
        Command::Game(game) => game.run(store, common, out),
        Command::Fusc { command: Some(command), from: None } => fusc::run(command, out),
        Command::Fusc { command: Some(_), .. } => Err(misplaced_flags("fusc list")),
        Command::Fusc { command: None, from } => {
            let index = from.map(|from| argument("--from", &from, crate::math::fusc::parse_index)).transpose()?;
            open(Start::Fusc(index))
        }
        Command::Stepping { command: Some(command), from: None, to: None, rule, base } => {
            stepping::run(command, rule, base, out)
        }
        Command::Stepping { command: Some(_), .. } => Err(misplaced_flags("stepping list")),
        Command::Stepping { command: None, from, to, rule, base } => {
            let range = stepping::parse_range(rule, base, ("--from", from), ("--to", to))?;
            open(Start::Stepping(Box::new(range)))
        }
        Command::Resume { plain } => Launcher::new(store, common)?.resume(plain, out),
        Command::Learn(flags) => learn::run(flags, store, common, out),
        Command::Ladder => learn::run(LearnFlags::default(), store, common, out),
        Command::Puzzles(flags) => match flags.sheet {
            Some(count) => sheet::puzzles::run(count, &flags, &store, out),
            None => open(Start::Puzzles(Selection { seed: flags.seed, games: flags.game, grades: flags.grade })),
        },
        Command::Daily { date } => {
            let launcher = Launcher::new(store, common)?;
            launcher.open(Start::Daily(date.unwrap_or_else(host::today)))
        }
        Command::Rush(flags) => open(Start::Rush(flags.plan())),
        Command::Export(out_flag) => records::export(store, &out_flag, out),
        Command::Review { file, plain } => {
            let round = records::read(&file)?;
            if plain || common.json {
                records::print_review(&round, out)
            } else if round.history.at() == 0 {
                Err(Failure::Impossible("the record has no move to review".into()))
            } else {
                open(Start::Review(Box::new(round)))
            }
        }
        Command::Players { command: Some(command), .. } => renaming::run(command, &store, out),
        Command::Players { command: None, csv, out: out_flag } => players::report(&store, csv, &out_flag, out),
        Command::HandIn(out_flag) => hand_in::run(&store, out_flag, out),
        Command::Marks(flags) => marks::run(&flags, &store, out),
        Command::Tower(flags) => tower::run(&flags, store, common, out),
        Command::Scores => scores::run(&store, out),
        Command::Stats => stats::run(store, out),
        Command::Config(command) => config::run(command, &store.settings, out),
        Command::Completions { shell } => completions::run(shell, out),
        Command::Man => manual::run(out),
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
