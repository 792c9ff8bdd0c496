//! `arcade config path`, `default`, `show` and `check`.

use std::io;

use serde_json::json;

use super::args::ConfigCommand;
use crate::{
    config::{DEFAULTS, Settings},
    script::{Done, Failure, Output, warn},
    store::{Loaded, SettingsFile},
    text::printable,
};

/// The settings, for a command that must not quietly use the defaults in their place.
pub(super) fn sound_settings(loaded: Loaded) -> Result<Settings, Failure> {
    loaded.faults.iter().for_each(warn);
    if loaded.faults.is_empty() { Ok(loaded.settings) } else { Err(Failure::Status(2)) }
}

pub(super) fn run(command: ConfigCommand, file: &SettingsFile, out: &mut Output) -> Done {
    let path = file.path.as_ref().map(|path| path.display().to_string());
    match command {
        ConfigCommand::Path => {
            let path = path.ok_or(Failure::Impossible("there is no home folder; name a file with --config".into()))?;
            out.answer(printable(&path), || json!({ "path": path }))
        }
        ConfigCommand::Default => out.answer(DEFAULTS.trim_end(), || json!(Settings::built_in())),
        ConfigCommand::Show => {
            let settings = sound_settings(file.load())?;
            out.answer(toml::to_string(&settings).map_err(io::Error::other)?.trim_end(), || json!(settings))
        }
        ConfigCommand::Check => {
            let Loaded { faults, theme_faults, .. } = file.load();
            let faults = [faults, theme_faults].concat();
            faults.iter().for_each(warn);
            let verdict = match (path, file.path.as_ref().is_some_and(|path| path.exists())) {
                (Some(path), true) => format!("{}: no faults.", printable(&path)),
                (Some(path), false) => {
                    format!("{}: there is no such file yet, so the defaults apply.", printable(&path))
                }
                (None, _) => "There is no home folder, so the defaults apply.".into(),
            };
            if faults.is_empty() || out.is_json {
                out.answer(verdict, || json!({ "faults": faults }))?;
            }
            if faults.is_empty() { Ok(()) } else { Err(Failure::Status(2)) }
        }
    }
}
