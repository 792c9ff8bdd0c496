//! `arcade completions`: a script for a shell, made from the command line's own definition.

use std::{any::TypeId, collections::BTreeSet, io::Write, path::PathBuf};

use clap::{Arg, Command, CommandFactory, ValueHint, builder::PossibleValuesParser};
use clap_complete::Shell;

use super::{
    args::Cli,
    duel::{Contestant, GREEDY},
    sheet::{Ask, SheetFormat, SheetPart},
};
use crate::{
    config::theme::Themes,
    games::GAMES,
    math::stepping::Rule,
    play::{opponent::Difficulty, round::First},
    rules::{Kind, Stored},
    script::{Done, Output},
    text::joined,
};

pub(super) fn completions(shell: Shell, out: &mut Output) -> Done {
    let mut root = Cli::command();
    root.build();
    let mut root = with_offers(root);
    // The generator panics if a write fails, as one into a closed pipe does.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut root, "arcade", &mut script);
    let script = String::from_utf8_lossy(&script);
    // Unless told otherwise, bash and fish offer file names wherever they have nothing else.
    Ok(match shell {
        Shell::Bash => write!(out, "{}", script.replace(" -o bashdefault -o default", "")),
        Shell::Fish => writeln!(out, "{script}complete -c arcade -f\n{}", joined(missing_from_fish(&root), "\n")),
        _ => write!(out, "{script}"),
    }?)
}

/// Only completion sees these, so the real parser keeps its own messages and starts no slower.
fn with_offers(command: Command) -> Command {
    let offer = |arg: Arg| match words_for(&arg) {
        Some(words) => arg.value_parser(PossibleValuesParser::new(words)),
        None if holds::<PathBuf>(&arg) => arg.value_hint(ValueHint::FilePath),
        None if arg.get_action().takes_values() => arg.value_hint(ValueHint::Other),
        None => arg,
    };
    command.mut_args(offer).mut_subcommands(with_offers)
}

fn holds<T: 'static>(arg: &Arg) -> bool {
    arg.get_value_parser().type_id() == TypeId::of::<T>()
}

fn words_for(arg: &Arg) -> Option<Vec<&'static str>> {
    Some(match arg {
        _ if holds::<Difficulty>(arg) => Difficulty::ALL.iter().map(|level| level.word()).collect(),
        _ if holds::<Contestant>(arg) => Difficulty::ALL.iter().map(|level| level.word()).chain([GREEDY]).collect(),
        _ if holds::<Ask>(arg) => Ask::ALL.iter().map(|ask| ask.word()).collect(),
        _ if holds::<SheetFormat>(arg) => SheetFormat::ALL.iter().map(|format| format.word()).collect(),
        _ if holds::<SheetPart>(arg) => SheetPart::ALL.iter().map(|part| part.word()).collect(),
        _ if holds::<First>(arg) => First::ALL.iter().map(|first| first.word()).collect(),
        _ if holds::<Rule>(arg) => Rule::ALL.iter().map(|rule| rule.word()).collect(),
        _ if holds::<Kind>(arg) => GAMES.iter().map(|kind| kind.name).collect(),
        _ if arg.get_id() == "theme" => Themes::built_in_names().collect(),
        _ => GAMES.iter().flat_map(|kind| kind.settings()).find_map(|(name, setting)| match setting.stored {
            Stored::Choice(words) if arg.get_id() == name => Some(words.to_vec()),
            _ => None,
        })?,
    })
}

/// The generator leaves out positional values, and those of a flag that comes before any command.
fn missing_from_fish(root: &Command) -> BTreeSet<String> {
    let offer = |arg: &Arg| {
        let values = arg.get_possible_values();
        let words = joined(values.iter().map(|value| value.get_name()), " ");
        if holds::<PathBuf>(arg) { Some("-F".into()) } else { (!values.is_empty()).then(|| format!("-f -a '{words}'")) }
    };
    let flags = root.get_opts().filter_map(|flag| Some(format!("-l {} -r {}", flag.get_long()?, offer(flag)?)));
    let commands = root.get_subcommands().flat_map(|command| command.get_subcommands().chain([command]));
    let positionals = commands.filter_map(|command| {
        let offer = command.get_positionals().find_map(offer)?;
        Some(format!("-n '__fish_seen_subcommand_from {}' {offer}", command.get_name()))
    });
    flags.chain(positionals).map(|line| format!("complete -c arcade {line}")).collect()
}
