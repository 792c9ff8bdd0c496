//! `arcade completions`: a script for a shell, made from the command line's own definition.

use std::{any::TypeId, collections::BTreeSet, io::Write, path::PathBuf};

use clap::{Arg, Command, CommandFactory, ValueHint, builder::PossibleValuesParser};
use clap_complete::Shell;

use super::{
    args::Cli,
    duel::{Contestant, GREEDY},
    sheet::{SheetFormat, SheetPart, puzzles::Ask},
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

pub(super) fn run(shell: Shell, out: &mut Output) -> Done {
    let mut root = Cli::command();
    root.build();
    let mut root = with_value_hints(root);
    // The script goes into memory first, because the generator panics if a write fails, as one into a closed pipe does.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut root, "arcade", &mut script);
    let script = String::from_utf8_lossy(&script);
    // Unless told otherwise, bash and fish offer file names wherever they have nothing else.
    match shell {
        Shell::Bash => write!(out, "{}", with_bash_files(&root, script.replace(" -o bashdefault -o default", "")))?,
        Shell::Fish => writeln!(out, "{script}complete -c arcade -f\n{}", joined(extra_fish_lines(&root), "\n"))?,
        _ => write!(out, "{script}")?,
    }
    Ok(())
}

/// The generator for bash offers files only after a flag. This also offers them where a command takes one by itself.
fn with_bash_files(root: &Command, mut script: String) -> String {
    const OFFER_FILES: &str = r#"
            if [[ ${cur} != -* && ! ${prev} =~ ^--(FLAGS)$ ]] ; then
                local IFS=$'\n'
                compopt -o filenames 2> /dev/null
                COMPREPLY=( $(compgen -f -- "${cur}") )
                return 0
            fi"#;
    for command in root.get_subcommands().filter(|command| command.get_positionals().any(has_type::<PathBuf>)) {
        let flags_with_values = joined(command.get_opts().filter_map(Arg::get_long), "|");
        let case = format!("arcade__subcmd__{})", command.get_name().replace('-', "__"));
        script = script.replace(&case, &format!("{case}{}", OFFER_FILES.replace("FLAGS", &flags_with_values)));
    }
    script
}

/// Tells the generator which values each argument takes. The real parser goes without these hints, so that it keeps its
/// own error messages and starts no slower.
fn with_value_hints(command: Command) -> Command {
    command.mut_args(with_value_hint).mut_subcommands(with_value_hints)
}

fn with_value_hint(arg: Arg) -> Arg {
    if let Some(words) = possible_words(&arg) {
        arg.value_parser(PossibleValuesParser::new(words))
    } else if has_type::<PathBuf>(&arg) {
        arg.value_hint(ValueHint::FilePath)
    } else if arg.get_action().takes_values() {
        arg.value_hint(ValueHint::Other)
    } else {
        arg
    }
}

fn has_type<T: 'static>(arg: &Arg) -> bool {
    arg.get_value_parser().type_id() == TypeId::of::<T>()
}

/// The words to offer for an argument, if it takes one of a fixed list.
fn possible_words(arg: &Arg) -> Option<Vec<&'static str>> {
    let words = if has_type::<Difficulty>(arg) {
        Difficulty::ALL.iter().map(|level| level.word()).collect()
    } else if has_type::<Contestant>(arg) {
        Difficulty::ALL.iter().map(|level| level.word()).chain([GREEDY]).collect()
    } else if has_type::<Ask>(arg) {
        Ask::ALL.iter().map(|ask| ask.word()).collect()
    } else if has_type::<SheetFormat>(arg) {
        SheetFormat::ALL.iter().map(|format| format.word()).collect()
    } else if has_type::<SheetPart>(arg) {
        SheetPart::ALL.iter().map(|part| part.word()).collect()
    } else if has_type::<First>(arg) {
        First::ALL.iter().map(|first| first.word()).collect()
    } else if has_type::<Rule>(arg) {
        Rule::ALL.iter().map(|rule| rule.word()).collect()
    } else if has_type::<Kind>(arg) {
        GAMES.iter().map(|kind| kind.name).collect()
    } else if arg.get_id() == "theme" {
        Themes::built_in_names().collect()
    } else {
        game_parameter_choices(arg)?
    };
    Some(words)
}

fn game_parameter_choices(arg: &Arg) -> Option<Vec<&'static str>> {
    for (name, setting) in GAMES.iter().flat_map(|kind| kind.settings()) {
        if let Stored::Choice(words) = setting.stored
            && arg.get_id() == name
        {
            return Some(words.to_vec());
        }
    }
    None
}

/// The generator for fish leaves out the values of positional arguments, and of flags that come before any command.
/// These lines supply them.
fn extra_fish_lines(root: &Command) -> BTreeSet<String> {
    let mut lines = BTreeSet::new();
    for flag in root.get_opts() {
        if let Some(name) = flag.get_long()
            && let Some(values) = fish_value_options(flag)
        {
            lines.insert(format!("complete -c arcade -l {name} -r {values}"));
        }
    }
    let commands = root.get_subcommands().flat_map(|command| command.get_subcommands().chain([command]));
    for command in commands {
        if let Some(values) = command.get_positionals().find_map(fish_value_options) {
            let name = command.get_name();
            lines.insert(format!("complete -c arcade -n '__fish_seen_subcommand_from {name}' {values}"));
        }
    }
    lines
}

/// The options of fish's `complete` that offer an argument's values: `-F` for files, or `-a` with a list of words.
fn fish_value_options(arg: &Arg) -> Option<String> {
    if has_type::<PathBuf>(arg) {
        return Some("-F".into());
    }
    let values = arg.get_possible_values();
    if values.is_empty() {
        return None;
    }
    let words = joined(values.iter().map(|value| value.get_name()), " ");
    Some(format!("-f -a '{words}'"))
}
