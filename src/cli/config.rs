//! `arcade config path`, `default`, `show` and `check`.

use std::io;

use serde_json::json;

use super::{EXIT_BAD_INPUT, args::ConfigCommand};
use crate::{
    config::{DEFAULTS, Settings},
    script::{Done, Failure, Output, warn},
    store::SettingsFile,
    text::{printable, printable_path},
};

pub(super) fn run(command: ConfigCommand, file: &SettingsFile, out: &mut Output) -> Done {
    match command {
        ConfigCommand::Path => print_path(file, out),
        ConfigCommand::Default => out.answer(DEFAULTS.trim_end(), || json!(Settings::built_in())),
        ConfigCommand::Show => show(file, out),
        ConfigCommand::Check => check(file, out),
    }
}

/// Loads the settings, and fails if they have a fault. This is for commands that must not quietly use the defaults.
pub(super) fn load_strictly(file: &SettingsFile) -> Result<Settings, Failure> {
    let loaded = file.load();
    if !loaded.faults.is_empty() {
        loaded.faults.iter().for_each(warn);
        return Err(Failure::Status(EXIT_BAD_INPUT));
    }
    Ok(loaded.settings)
}

fn print_path(file: &SettingsFile, out: &mut Output) -> Done {
    let Some(path) = &file.path else {
        return Err(Failure::Impossible("there is no home folder; name a file with --config".into()));
    };
    let path = path.display().to_string();
    out.answer(printable(&path), || json!({ "path": path }))
}

fn show(file: &SettingsFile, out: &mut Output) -> Done {
    let settings = load_strictly(file)?;
    let text = toml::to_string(&settings).map_err(io::Error::other)?;
    out.answer(text.trim_end(), || json!(settings))
}

fn check(file: &SettingsFile, out: &mut Output) -> Done {
    let loaded = file.load();
    let faults = [loaded.faults, loaded.theme_faults].concat();
    faults.iter().for_each(warn);
    // JSON is printed in either case, but the plain verdict only when there is no fault.
    if faults.is_empty() || out.is_json {
        out.answer(verdict_without_faults(file), || json!({ "faults": faults }))?;
    }
    if faults.is_empty() { Ok(()) } else { Err(Failure::Status(EXIT_BAD_INPUT)) }
}

fn verdict_without_faults(file: &SettingsFile) -> String {
    let Some(path) = &file.path else {
        return "There is no home folder, so the defaults apply.".into();
    };
    let name = printable_path(path);
    if path.exists() {
        format!("{name}: no faults.")
    } else {
        format!("{name}: there is no such file yet, so the defaults apply.")
    }
}
