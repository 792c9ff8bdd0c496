//! Completion scripts and the manual page, both made from the command line's own definition.

use std::io::{
    Write, {self},
};

use clap::{Command, CommandFactory};
use clap_mangen::Man;

use super::args::Cli;
use crate::script::{Done, Output};

pub(super) fn completions(shell: clap_complete::Shell, out: &mut Output) -> Done {
    // The generator panics if a write fails, as one into a closed pipe does.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "arcade", &mut script);
    Ok(out.write_all(&script)?)
}

/// One page, with a part for each command.
pub(super) fn page(out: &mut Output) -> Done {
    let mut root = Cli::command().disable_help_subcommand(true);
    root.build();
    let man = Man::new(root.clone());
    man.render_title(out)?;
    man.render_name_section(out)?;
    man.render_synopsis_section(out)?;
    man.render_options_section(out)?;
    writeln!(out, ".SH COMMANDS")?;
    root.get_subcommands().try_for_each(|command| describe(command, out))?;
    let examples = super::args::closing_help().trim_start_matches("Examples:\n").replace('-', "\\-");
    Ok(writeln!(out, ".SH EXAMPLES\n.nf\n{examples}\n.fi")?)
}

fn describe(command: &Command, out: &mut Output) -> io::Result<()> {
    let own = command.clone().mut_args(|arg| {
        let is_common = arg.get_help_heading().is_some() || arg.get_id() == "help";
        arg.hide(is_common)
    });
    let mut options = Vec::new();
    Man::new(own).render_options_section(&mut options)?;
    writeln!(
        out,
        ".SS \"{}\"\n{}.",
        command.get_bin_name().unwrap_or_default(),
        command.get_about().unwrap_or_default()
    )?;
    String::from_utf8_lossy(&options)
        .lines()
        .filter(|line| !line.starts_with(".SH"))
        .try_for_each(|line| writeln!(out, "{line}"))?;
    command.get_subcommands().try_for_each(|command| describe(command, out))
}
