//! Decides what a command line does: it either opens a screen, or prints. Nothing is printed while that is decided, so a
//! front end that has only the screens can refuse the rest.

use super::{
    args::{Cli, Command, CommonFlags, LearnFlags},
    completions, config, fusc, hand_in,
    launcher::Launcher,
    learn, manual, marks, misplaced_flags, players, records, renaming, scores, sheet, stats, stepping, tower,
};
use crate::{
    app::Start,
    host::{self, Launch},
    screens::puzzles::Selection,
    script::{Done, Failure, Output, argument},
    store::Store,
};

/// The rest of a command that prints an answer or holds a plain dialogue.
pub(super) type Printing = Box<dyn FnOnce(&mut Output) -> Done>;

pub(super) enum Route {
    Screen(Box<Launch>),
    Print(Printing),
}

pub(super) type Routed = Result<Route, Failure>;

pub(super) fn print(work: impl FnOnce(&mut Output) -> Done + 'static) -> Routed {
    Ok(Route::Print(Box::new(work)))
}

pub(super) fn route(Cli { command, common }: Cli) -> Routed {
    let store = Store::locate(common.config.clone(), common.player.clone(), common.no_save)
        .map_err(|why| Failure::Input(why.to_string()))?;
    match command {
        Some(command) => route_command(command, store, common),
        None => Launcher::new(store, &common)?.open(Start::Menu),
    }
}

fn route_command(command: Command, store: Store, common: CommonFlags) -> Routed {
    let open = |start: Start| Launcher::new(store.clone(), &common)?.open(start);
    match command {
        Command::Game(game) => game.route(store, &common),
        Command::Fusc { command: Some(command), from: None } => print(|out| fusc::run(command, out)),
        Command::Fusc { command: Some(_), .. } => Err(misplaced_flags("fusc list")),
        Command::Fusc { command: None, from } => {
            let index = from.map(|from| argument("--from", &from, crate::math::fusc::parse_index)).transpose()?;
            open(Start::Fusc(index))
        }
        Command::Stepping { command: Some(command), from: None, to: None, rule, base } => {
            print(move |out| stepping::run(command, rule, base, out))
        }
        Command::Stepping { command: Some(_), .. } => Err(misplaced_flags("stepping list")),
        Command::Stepping { command: None, from, to, rule, base } => {
            let range = stepping::parse_range(rule, base, ("--from", from), ("--to", to))?;
            open(Start::Stepping(Box::new(range)))
        }
        Command::Resume { plain } => Launcher::new(store, &common)?.resume(plain),
        Command::Learn(flags) => learn::route(flags, store, common),
        Command::Ladder => learn::route(LearnFlags::default(), store, common),
        Command::Puzzles(flags) => match flags.sheet {
            Some(count) => print(move |out| sheet::puzzles::run(count, &flags, &store, out)),
            None => open(Start::Puzzles(Selection { seed: flags.seed, games: flags.game, grades: flags.grade })),
        },
        Command::Daily { date } => open(Start::Daily(date.unwrap_or_else(host::today))),
        Command::Rush(flags) => open(Start::Rush(flags.plan())),
        Command::Export(out_flag) => print(move |out| records::export(store, &out_flag, out)),
        Command::Review { file, plain } if plain || common.json => {
            print(move |out| records::print_review(&records::read(&file)?, out))
        }
        Command::Review { file, .. } => open(records::review_screen(records::read(&file)?)?),
        Command::Players { command: Some(command), .. } => print(move |out| renaming::run(command, &store, out)),
        Command::Players { command: None, csv, out: out_flag } => {
            print(move |out| players::report(&store, csv, &out_flag, out))
        }
        Command::HandIn(out_flag) => print(move |out| hand_in::run(&store, out_flag, out)),
        Command::Marks(flags) => print(move |out| marks::run(&flags, &store, out)),
        Command::Tower(flags) => tower::route(&flags, store, &common),
        Command::Scores => print(move |out| scores::run(&store, out)),
        Command::Stats => print(|out| stats::run(store, out)),
        Command::Config(command) => print(move |out| config::run(command, &store.settings, out)),
        Command::Completions { shell } => print(move |out| completions::run(shell, out)),
        Command::Man => print(manual::run),
    }
}
