//! `arcade man`: the manual page, made from the command line's own definition.

use std::io::{self, Write};

use clap::{Arg, Command, CommandFactory};
use clap_mangen::Man;

use super::args::Cli;
use crate::{
    script::{Done, Output},
    text::joined,
};

const CLOSING_SECTIONS: &str = include_str!("../../assets/manual.roff");

/// One page, with a part for each command.
pub(super) fn page(out: &mut Output) -> Done {
    let mut root = Cli::command().disable_help_subcommand(true);
    root.build();
    let man = Man::new(root.clone());
    man.render_title(out)?;
    man.render_name_section(out)?;
    writeln!(out, ".SH SYNOPSIS\n{}", synopsis(&root, |_| true))?;
    man.render_options_section(out)?;
    writeln!(out, ".SH COMMANDS")?;
    root.get_subcommands().try_for_each(|command| describe(command, out))?;
    let examples = escaped(super::help::closing_help().trim_start_matches("Examples:\n"));
    Ok(write!(out, ".SH EXAMPLES\n.nf\n{examples}\n.fi\n{CLOSING_SECTIONS}")?)
}

/// roff would typeset these, and a command copied from the page would fail.
fn escaped(text: &str) -> String {
    text.replace('-', "\\-").replace('\'', "\\(aq").replace('^', "\\(ha")
}

fn is_common(arg: &Arg) -> bool {
    arg.get_help_heading().is_some() || arg.get_id() == "help"
}

fn synopsis(command: &Command, is_shown: impl Fn(&Arg) -> bool) -> String {
    let flags = command.get_arguments().filter(|arg| !arg.is_positional() && is_shown(arg));
    let mut words: Vec<String> =
        command.get_positionals().map(Arg::to_string).chain(flags.map(|flag| format!("[{flag}]"))).collect();
    if command.has_subcommands() {
        words.push(if command.is_subcommand_required_set() { "<COMMAND>" } else { "[COMMAND]" }.into());
    }
    let lines = words.iter().map(|word| format!("\\%{}\n", escaped(word).replace(' ', "\\ ")));
    format!(".SY \"{}\"\n{}.YS", command.get_bin_name().unwrap_or(command.get_name()), joined(lines, ""))
}

fn describe(command: &Command, out: &mut Output) -> io::Result<()> {
    let own = command.clone().mut_args(|arg| {
        let is_hidden = is_common(&arg);
        arg.hide(is_hidden)
    });
    let mut options = Vec::new();
    Man::new(own).render_options_section(&mut options)?;
    writeln!(
        out,
        ".SS \"{}\"\n{}\n.PP\n{}.",
        command.get_bin_name().unwrap_or_default(),
        synopsis(command, |arg| !is_common(arg)),
        command.get_about().unwrap_or_default()
    )?;
    String::from_utf8_lossy(&options)
        .lines()
        .filter(|line| !line.starts_with(".SH"))
        .try_for_each(|line| writeln!(out, "{line}"))?;
    command.get_subcommands().try_for_each(|command| describe(command, out))
}
