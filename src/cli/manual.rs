//! `arcade man`: one manual page in roff, with a part for each command, made from the command line's own definition.

use std::io::{self, Write};

use clap::{Arg, Command, CommandFactory};
use clap_mangen::Man;

use super::{args::Cli, help::closing_help};
use crate::script::{Done, Output};

const CLOSING_SECTIONS: &str = include_str!("../../assets/manual.roff");

/// When the page last changed.
const DATE: &str = "2026-12-31";

pub(super) fn run(out: &mut Output) -> Done {
    let mut page = Vec::new();
    write_page(&mut page)?;
    // Some versions of roff take their input for Latin-1, so everything outside ASCII is written as an escape.
    for character in String::from_utf8_lossy(&page).chars() {
        if character.is_ascii() {
            write!(out, "{character}")?;
        } else {
            write!(out, "\\[u{:04X}]", u32::from(character))?;
        }
    }
    Ok(())
}

fn write_page(out: &mut Vec<u8>) -> io::Result<()> {
    let mut root = Cli::command().disable_help_subcommand(true);
    root.build();
    let man = Man::new(root.clone()).date(DATE);
    man.render_title(out)?;
    man.render_name_section(out)?;
    writeln!(out, ".SH SYNOPSIS\n{}", synopsis(&root, |_| true))?;
    man.render_options_section(out)?;
    writeln!(out, ".SH COMMANDS")?;
    for command in root.get_subcommands() {
        write_command(command, out)?;
    }
    let examples = escape(closing_help().trim_start_matches("Examples:\n"));
    write!(out, ".SH EXAMPLES\n.nf\n{examples}\n.fi\n{CLOSING_SECTIONS}")?;
    Ok(())
}

/// Writes a subsection for a command, and then one for each of its subcommands.
fn write_command(command: &Command, out: &mut Vec<u8>) -> io::Result<()> {
    writeln!(out, ".SS \"{}\"", command.get_bin_name().unwrap_or_default())?;
    writeln!(out, "{}", synopsis(command, |arg| !is_common(arg)))?;
    writeln!(out, ".PP\n{}.", command.get_about().unwrap_or_default())?;
    write_own_options(command, out)?;
    for subcommand in command.get_subcommands() {
        write_command(subcommand, out)?;
    }
    Ok(())
}

fn write_own_options(command: &Command, out: &mut Vec<u8>) -> io::Result<()> {
    let without_common = command.clone().mut_args(|arg| {
        let is_hidden = is_common(&arg);
        arg.hide(is_hidden)
    });
    let mut options = Vec::new();
    Man::new(without_common).render_options_section(&mut options)?;
    for line in String::from_utf8_lossy(&options).lines() {
        // A section heading would end the COMMANDS section.
        if !line.starts_with(".SH") {
            writeln!(out, "{line}")?;
        }
    }
    Ok(())
}

/// Whether every command takes this argument. Apart from `--help`, those are the only ones with a heading.
fn is_common(arg: &Arg) -> bool {
    arg.get_help_heading().is_some() || arg.get_id() == "help"
}

fn synopsis(command: &Command, shows_flag: impl Fn(&Arg) -> bool) -> String {
    let mut words: Vec<String> = command.get_positionals().map(Arg::to_string).collect();
    for arg in command.get_arguments() {
        if !arg.is_positional() && shows_flag(arg) {
            words.push(format!("[{arg}]"));
        }
    }
    if command.has_subcommands() {
        let placeholder = if command.is_subcommand_required_set() { "<COMMAND>" } else { "[COMMAND]" };
        words.push(placeholder.into());
    }

    let name = command.get_bin_name().unwrap_or(command.get_name());
    let mut roff = format!(".SY \"{name}\"\n");
    for word in words {
        // `\%` forbids hyphenation, and `\ ` is a space at which the line cannot break.
        roff += &format!("\\%{}\n", escape(&word).replace(' ', "\\ "));
    }
    roff + ".YS"
}

/// Escapes the characters that roff would typeset differently, since a command copied from the page would then fail.
fn escape(text: &str) -> String {
    text.replace('-', "\\-").replace('\'', "\\(aq").replace('^', "\\(ha")
}
