//! The command line: screens, commands for scripts, and the plain dialogue.

mod args;
mod completions;
mod config;
mod digits;
mod duel;
mod fusc;
mod games;
mod help;
mod launcher;
mod learn;
mod manual;
mod plain;
mod players;
mod records;
mod sheet;
mod stats;
mod stepping;

use std::{
    ffi::OsString,
    io::{
        Write, {self},
    },
    process::ExitCode,
};

use args::{Cli, Command, Common};
use clap::Parser;
use launcher::Launcher;

use self::args::Learn;
use crate::{
    app::Start,
    screens::puzzles::Selection,
    script::{Done, Failure, Output, argument, warn},
    store::Store,
    terminal,
    text::quoted,
};

/// Runs the program with these arguments, of which the first is its own name.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    let arguments: Vec<OsString> = arguments.into_iter().collect();
    // Building the parser is a good part of the time to the menu's first frame.
    let parsed = if arguments.len() > 1 { Cli::try_parse_from(arguments) } else { Ok(Cli::default()) };
    let mut out = Output::new(parsed.as_ref().is_ok_and(|cli| cli.common.json));
    let done = match parsed {
        Ok(Cli { command, common }) => dispatch(command, &common, &mut out),
        Err(usage) if usage.use_stderr() => Err(usage_failure(&usage)),
        Err(help) => write!(out, "{help}").map_err(Failure::Io),
    };
    let flushed = out.flush();
    let (status, message) = match done.and(flushed.map_err(Failure::Io)) {
        Ok(()) => (0, None),
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => (0, None),
        Err(Failure::Io(error)) => (1, Some(error.to_string())),
        Err(Failure::Impossible(message)) => (1, Some(message)),
        Err(Failure::Input(message)) => (2, Some(message)),
        Err(Failure::Status(status)) => (status, None),
    };
    message.into_iter().for_each(warn);
    ExitCode::from(status)
}

/// clap quotes a bad value whole, however long it is.
fn usage_failure(usage: &clap::Error) -> Failure {
    let mut message = usage.to_string();
    if let Some(clap::error::ContextValue::String(value)) = usage.get(clap::error::ContextKind::InvalidValue) {
        message = message.replacen(&format!("'{value}'"), &quoted(value), 1);
    }
    Failure::Input(message.trim_start_matches("error: ").trim_end().into())
}

fn misplaced_flags(subcommand: &str) -> Failure {
    Failure::Input(format!("a subcommand's flags go after it; see: arcade {subcommand} --help"))
}

fn dispatch(command: Option<Command>, common: &Common, out: &mut Output) -> Done {
    let store = Store::locate(common.config.clone(), common.player.clone(), common.no_save);
    let store = store.map_err(|why| Failure::Input(why.to_string()))?;
    let launcher = || Launcher::new(store.clone(), common);
    let Some(command) = command else { return launcher()?.open(Start::Menu) };
    match command {
        Command::Game(game) => game.run(store, common, out),
        Command::Fusc { command: Some(command), from: None } => fusc::run(command, out),
        Command::Fusc { command: None, from } => {
            let index = from.map(|from| argument("--from", &from, crate::math::fusc::parse_index)).transpose()?;
            launcher()?.open(Start::Fusc(index))
        }
        Command::Stepping { command: Some(command), from: None, to: None, rule, base } => {
            stepping::run(command, rule, base, out)
        }
        Command::Stepping { command: None, from, to, rule, base } => {
            let range = stepping::range(rule, base, ("--from", from), ("--to", to))?;
            launcher()?.open(Start::Stepping(Box::new(range)))
        }
        Command::Fusc { .. } => Err(misplaced_flags("fusc list")),
        Command::Stepping { .. } => Err(misplaced_flags("stepping list")),
        Command::Resume { plain } => launcher()?.resume(plain, out),
        Command::Learn(flags) => learn::run(flags, store, common, out),
        Command::Ladder => learn::run(Learn::default(), store, common, out),
        Command::Puzzles(flags) => match flags.sheet {
            Some(count) => sheet::run(count, &flags, out),
            None => {
                launcher()?.open(Start::Puzzles(Selection { seed: flags.seed, games: flags.game, grades: flags.grade }))
            }
        },
        Command::Export => records::export(store, out),
        Command::Review { file, plain } => match records::read(&file)? {
            round if plain || common.json => records::review(&round, out),
            round if round.history.at() == 0 => Err(Failure::Impossible("the record has no move to review".into())),
            round => launcher()?.open(Start::Review(Box::new(round))),
        },
        Command::Players { csv } => players::players(&store, csv, out),
        Command::Daily { date } => launcher()?.open(Start::Daily(date.unwrap_or_else(terminal::today))),
        Command::Stats => stats::stats(store, out),
        Command::Config(command) => config::run(command, &store.settings, out),
        Command::Completions { shell } => completions::completions(shell, out),
        Command::Man => manual::page(out),
    }
}
