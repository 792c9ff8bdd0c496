//! `arcade GAME` and its subcommands. They are built at run time from each game's entry, so no game is named here.

use std::{ffi::OsString, path::PathBuf};

use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches, Subcommand, error::ErrorKind, value_parser};

use super::{
    args::{CommonFlags, DuelFlags, PlayFlags},
    duel, help,
    launcher::Launcher,
    misplaced_flags,
    route::{Routed, print},
    usage_failure,
};
use crate::{
    app::Start,
    games::GAMES,
    math::{number, rule::Rule},
    rules::{Arguments, Input, Kind, Parameter, SizeLimit, Values},
    script::{Done, Failure, Output, argument, warn},
    store::Store,
    text::is_same_name,
};

const GAMES_FLAG: &str = "games";
const USUAL_GAMES_IN_A_DUEL: u64 = 1000;
const MOST_GAMES_IN_A_DUEL: u64 = 1_000_000_000;

/// The game that was named, with everything that clap matched after its name.
pub(super) struct GameCommand {
    kind: Kind,
    matches: ArgMatches,
}

impl GameCommand {
    pub(super) fn route(self, mut store: Store, common: &CommonFlags) -> Routed {
        let Self { kind, matches } = self;
        let play_flags = PlayFlags::from_arg_matches(&matches).map_err(|error| usage_failure(&error))?;
        let mut arguments = read_arguments(kind.parameters, &matches);
        match matches.subcommand() {
            None => {
                use_kept_rule(kind, &mut arguments, &mut store);
                let launcher = Launcher::new(store, common)?;
                if kind.has_workshop() && !arguments.has_flags() && play_flags == PlayFlags::default() {
                    let setup = launcher.settings().setup(kind);
                    return launcher.open(Start::Workshop(setup));
                }
                arguments.usual = launcher.settings().setup(kind).variant.values();
                let variant = kind.variant(&arguments, SizeLimit::Board)?;
                launcher.play(variant, play_flags)
            }
            Some((name, _)) if arguments.has_flags() || play_flags != PlayFlags::default() => {
                Err(misplaced_flags(&format!("{kind} {name}")))
            }
            Some((name, matches)) => {
                let name = name.to_owned();
                let matches = matches.clone();
                print(move |out| run_subcommand(kind, &name, &matches, &mut store, out))
            }
        }
    }
}

/// Runs one of the game's own commands, such as `solve`, or else `duel`.
fn run_subcommand(kind: Kind, name: &str, matches: &ArgMatches, store: &mut Store, out: &mut Output) -> Done {
    if let Some(command) = kind.commands.iter().find(|command| command.name == name) {
        let mut arguments = read_arguments(command.parameters, matches);
        use_kept_rule(kind, &mut arguments, store);
        return (command.run)(&arguments, out);
    }
    let flags = DuelFlags::from_arg_matches(matches).map_err(|error| usage_failure(&error))?;
    let other_parameters: Vec<Parameter> = kind.parameters.iter().filter(is_not_games_flag).copied().collect();
    let mut arguments = read_arguments(&other_parameters, matches);
    arguments.usual = Values::defaults(kind.parameters);
    use_kept_rule(kind, &mut arguments, store);
    let game_count = read_games_flag(kind, &flags.games, &mut arguments)?;
    let variant = kind.variant(&arguments, SizeLimit::Duel)?;
    duel::run(&variant, game_count, &flags, store, out)
}

/// If `--rule` is the name of a rule that the player has kept, this puts that rule and its start in its place.
fn use_kept_rule(kind: Kind, arguments: &mut Arguments, store: &mut Store) {
    let name = arguments.text("rule").to_owned();
    if !kind.has_workshop() || !arguments.has_flag("rule") || name.parse::<Rule>().is_ok() {
        return;
    }
    let progress = store.data.progress();
    let Some((_, kept)) = progress.rules.iter().find(|(known, _)| is_same_name(known, &name)) else { return };
    let values = kept.values();
    for parameter in kind.parameters {
        if let Some(text) = values.get(parameter.name)
            && (parameter.name == "rule" || !arguments.has_flag(parameter.name))
        {
            arguments.set_flag(parameter, text);
        }
    }
}

fn is_not_games_flag(parameter: &&Parameter) -> bool {
    parameter.name != GAMES_FLAG
}

/// Returns how many games a duel has. If the game has a `--games` of its own, the flag can be given twice. A value that
/// starts with a letter is then the game's, and goes into `arguments`.
fn read_games_flag(kind: Kind, values: &[String], arguments: &mut Arguments) -> Result<u64, Failure> {
    let own_parameter = kind.parameters.iter().find(|parameter| parameter.name == GAMES_FLAG);
    let mut count = None;
    for value in values {
        let starts_with_a_letter = value.trim_start().starts_with(char::is_alphabetic);
        match own_parameter {
            Some(parameter) if starts_with_a_letter && !arguments.has_flag(GAMES_FLAG) => {
                arguments.set_flag(parameter, value);
            }
            _ if count.is_some() => return Err(Failure::Input("--games is given twice".into())),
            _ => count = Some(argument("--games", value, |text| number::within(text, 1..=MOST_GAMES_IN_A_DUEL))?),
        }
    }
    Ok(count.unwrap_or(USUAL_GAMES_IN_A_DUEL))
}

/// Collects the flags that were given. The parameters' defaults apply to the rest.
/// It also prints any notes on the flags.
fn read_arguments(parameters: &[Parameter], matches: &ArgMatches) -> Arguments {
    let mut arguments = Arguments::over(Values::defaults(parameters));
    for parameter in parameters {
        match parameter.input {
            Input::File => arguments.file = matches.get_one(parameter.name).cloned(),
            Input::Text(_) => {
                if let Some(text) = matches.get_one::<String>(parameter.name) {
                    arguments.set_flag(parameter, text);
                }
            }
            Input::Switch | Input::SwitchOff(_) => {
                if matches.get_flag(parameter.name) {
                    arguments.set_flag(parameter, "");
                }
            }
        }
    }
    arguments.notes(parameters).iter().for_each(warn);
    arguments
}

impl Subcommand for GameCommand {
    fn augment_subcommands(root: Command) -> Command {
        // Building flags is a good part of the time to start, so it is deferred until a game is asked for.
        let commands =
            GAMES.iter().map(|kind| Command::new(kind.name).about(kind.help).defer(add_flags_and_subcommands));
        root.subcommands(commands)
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
        if let Some((name, matches)) = root.subcommand()
            && let Ok(kind) = name.parse()
        {
            Ok(Self { kind, matches: matches.clone() })
        } else {
            Err(clap::Error::new(ErrorKind::InvalidSubcommand))
        }
    }

    fn update_from_arg_matches(&mut self, root: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(root)?;
        Ok(())
    }
}

fn add_flags_and_subcommands(command: Command) -> Command {
    let Ok(kind) = command.get_name().parse::<Kind>() else {
        return command;
    };
    let own_commands = kind
        .commands
        .iter()
        .map(|own| Command::new(own.name).about(own.help).args(own.parameters.iter().map(flag_showing_default)));
    let command = command.args(kind.parameters.iter().map(flag));
    let command = PlayFlags::augment_args(command).subcommands(own_commands).subcommand(duel_command(kind));
    command.after_help(help::closing_help_of(kind))
}

fn duel_command(kind: Kind) -> Command {
    let duel = DuelFlags::augment_args(Command::new("duel"))
        .args(kind.parameters.iter().filter(is_not_games_flag).map(flag))
        .about("Play levels or programs against each other");
    match kind.parameters.iter().find(|parameter| parameter.name == GAMES_FLAG) {
        Some(own) => duel.mut_arg(GAMES_FLAG, |games| {
            let count_help = games.get_help().unwrap_or_default().to_string();
            games.help(format!("{count_help}. Give the flag again for this: {}", own.help))
        }),
        None => duel,
    }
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

fn flag_showing_default(parameter: &Parameter) -> Arg {
    match (parameter.input, parameter.default) {
        (Input::Text(_), Some(default)) => flag(parameter).help(format!("{} [default: {default}]", parameter.help)),
        _ => flag(parameter),
    }
}

/// Joins the words of a list into one argument, so that `--heaps 3 4 5` becomes `--heaps '3 4 5'`.
/// clap can take several values for a flag, but it would then swallow a duel's levels as part of the list.
pub(super) fn join_list_values(arguments: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let mut arguments = arguments.peekable();
    let mut result = Vec::new();
    let mut game = None;
    while let Some(argument) = arguments.next() {
        if game.is_none() {
            game = GAMES.iter().copied().find(|kind| argument == kind.name);
        }
        let parameter = game.and_then(|kind| text_parameter_named_by(kind, argument.to_str()?));
        let has_value_attached = argument.as_encoded_bytes().contains(&b'=');
        result.push(argument);
        let Some(parameter) = parameter else { continue };

        if !has_value_attached && let Some(first_word) = arguments.next() {
            result.push(first_word);
        }
        let continues_list = |word: &OsString| word.to_str().is_some_and(|word| parameter.continues_with(word));
        while let Some(word) = arguments.next_if(continues_list)
            && let Some(value) = result.last_mut()
        {
            value.push(" ");
            value.push(word);
        }
    }
    result
}

/// Finds the parameter that `argument` names as `--name` or `--name=value`, if that parameter takes text.
fn text_parameter_named_by(kind: Kind, argument: &str) -> Option<&'static Parameter> {
    let name = argument.strip_prefix("--")?.split('=').next()?;
    let command_parameters = kind.commands.iter().flat_map(|command| command.parameters);
    let mut parameters = kind.parameters.iter().chain(command_parameters);
    parameters.find(|parameter| parameter.name == name && matches!(parameter.input, Input::Text(_)))
}
