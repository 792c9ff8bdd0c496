//! Every game's command, made from its entry.

use std::{ffi::OsString, path::PathBuf};

use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches, Subcommand, value_parser};

use super::{
    Common,
    args::{Duel, Play},
    duel,
    launcher::Launcher,
};
use crate::{
    games::GAMES,
    rules::{Arguments, Input, Kind, Parameter, SizeLimit, Values},
    script::{Done, Output},
    store::Store,
};

const DUEL: &str = "duel";

pub(super) struct GameCommand {
    kind: Kind,
    matches: ArgMatches,
}

pub(super) fn examples_of(kind: Kind) -> impl Iterator<Item = (String, &'static str)> {
    kind.examples.iter().map(move |&(flags, does)| (format!("{kind} {flags}"), does))
}

/// Makes one argument of `3 4 5` in `--heaps 3 4 5`. Left to clap, a list would swallow a duel's levels.
pub(super) fn with_lists_joined(arguments: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let (mut arguments, mut joined, mut game) = (arguments.peekable(), Vec::new(), None);
    while let Some(mut argument) = arguments.next() {
        game = game.or_else(|| GAMES.iter().find(|kind| argument == kind.name));
        if let Some(parameter) = game.and_then(|&kind| flag_with_text(kind, argument.to_str()?)) {
            let is_attached = argument.as_encoded_bytes().contains(&b'=');
            if !is_attached && let Some(value) = arguments.next() {
                joined.push(std::mem::replace(&mut argument, value));
            }
            let is_more = |word: &OsString| word.to_str().is_some_and(|word| parameter.continues_with(word));
            while let Some(word) = arguments.next_if(is_more) {
                argument.push(" ");
                argument.push(word);
            }
        }
        joined.push(argument);
    }
    joined
}

fn flag_with_text(kind: Kind, argument: &str) -> Option<&'static Parameter> {
    let name = argument.strip_prefix("--")?.split('=').next()?;
    let mut all = kind.parameters.iter().chain(kind.commands.iter().flat_map(|own| own.parameters));
    all.find(|parameter| parameter.name == name && matches!(parameter.input, Input::Text(_)))
}

/// Filled in only for the game that is asked for, since building flags is a good part of the time to start.
fn fill_in(command: Command) -> Command {
    let Ok(kind) = command.get_name().parse::<Kind>() else { return command };
    let own = kind.commands.iter().map(|own| {
        let with_default = |parameter: &Parameter| match (parameter.input, parameter.default) {
            (Input::Text(_), Some(default)) => flag(parameter).help(format!("{} [default: {default}]", parameter.help)),
            _ => flag(parameter),
        };
        Command::new(own.name).about(own.help).args(own.parameters.iter().map(with_default))
    });
    let duel = Duel::augment_args(Command::new(DUEL)).args(kind.parameters.iter().map(flag));
    Play::augment_args(command.args(kind.parameters.iter().map(flag)))
        .subcommands(own)
        .subcommand(duel.about("Play levels or programs against each other"))
        .after_help(super::help::examples(examples_of(kind)))
}

fn flag(parameter: &Parameter) -> Arg {
    let flag =
        Arg::new(parameter.name).long(parameter.name).help(parameter.help).conflicts_with_all(parameter.conflicts);
    match parameter.input {
        Input::Text(value_name) => flag.value_name(value_name).allow_hyphen_values(true),
        Input::Switch | Input::SwitchOff(_) => flag.action(ArgAction::SetTrue),
        Input::File => flag.value_name("FILE").value_parser(value_parser!(PathBuf)),
    }
}

/// The flags that were given, over the defaults.
fn arguments(parameters: &[Parameter], matches: &ArgMatches) -> Arguments {
    let mut arguments = Arguments::over(Values::defaults(parameters));
    for parameter in parameters {
        match parameter.input {
            Input::File => arguments.file = matches.get_one(parameter.name).cloned(),
            Input::Text(_) => matches
                .get_one::<String>(parameter.name)
                .into_iter()
                .for_each(|text| arguments.set_flag(parameter, text)),
            Input::Switch | Input::SwitchOff(_) if matches.get_flag(parameter.name) => {
                arguments.set_flag(parameter, "")
            }
            Input::Switch | Input::SwitchOff(_) => {}
        }
    }
    arguments
}

impl Subcommand for GameCommand {
    fn augment_subcommands(root: Command) -> Command {
        root.subcommands(GAMES.iter().map(|kind| Command::new(kind.name).about(kind.help).defer(fill_in)))
    }

    fn augment_subcommands_for_update(root: Command) -> Command {
        Self::augment_subcommands(root)
    }

    fn has_subcommand(name: &str) -> bool {
        GAMES.iter().any(|kind| kind.name == name)
    }
}

impl FromArgMatches for GameCommand {
    fn from_arg_matches(root: &ArgMatches) -> Result<Self, clap::Error> {
        let found = root
            .subcommand()
            .and_then(|(name, matches)| Some(Self { kind: name.parse().ok()?, matches: matches.clone() }));
        found.ok_or_else(|| clap::Error::new(clap::error::ErrorKind::InvalidSubcommand))
    }

    fn update_from_arg_matches(&mut self, root: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(root)?;
        Ok(())
    }
}

impl GameCommand {
    pub(super) fn run(self, store: Store, common: &Common, out: &mut Output) -> Done {
        let Self { kind, matches } = self;
        let play = Play::from_arg_matches(&matches).map_err(|usage| super::usage_failure(&usage))?;
        let mut rules = arguments(kind.parameters, &matches);
        let Some((name, matches)) = matches.subcommand() else {
            let launcher = Launcher::new(store, common)?;
            rules.usual = launcher.settings().setup(kind).variant.values();
            return launcher.play(kind.variant(&rules, SizeLimit::Board)?, &play, out);
        };
        if rules.has_flags() || play != Play::default() {
            return Err(super::misplaced_flags(&format!("{kind} {name}")));
        }
        if let Some(own) = kind.commands.iter().find(|own| own.name == name) {
            return (own.run)(&arguments(own.parameters, matches), out);
        }
        let duel = Duel::from_arg_matches(matches).map_err(|usage| super::usage_failure(&usage))?;
        duel::run(&kind.variant(&arguments(kind.parameters, matches), SizeLimit::Duel)?, &duel, &store, out)
    }
}
