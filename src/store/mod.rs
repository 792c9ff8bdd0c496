//! The player's files: where they are, and how they are read and written so that nothing is lost.

mod data;
mod deferred;
mod disk;
mod document;
mod game;
mod lenient;
mod migrate;
mod settings;

use std::{env, path::PathBuf};

pub(crate) use data::Data;
use etcetera::{BaseStrategy, base_strategy::choose_native_strategy};
pub(crate) use settings::{Loaded, SettingsFile};

/// Everything that a run may read or write.
#[derive(Clone, Debug)]
pub(crate) struct Store {
    pub(crate) settings: SettingsFile,
    pub(crate) data: Data,
}

impl Store {
    pub(crate) fn locate(settings_flag: Option<PathBuf>) -> Self {
        let folders = choose_native_strategy().ok().filter(|folders| folders.data_dir().is_absolute());
        // On macOS the native "config" folder is for property lists; programs' own files go beside their data.
        let usual = folders
            .as_ref()
            .map(|folders| if cfg!(target_os = "macos") { folders.data_dir() } else { folders.config_dir() });
        let named =
            settings_flag.or_else(|| env::var_os("ARCADE_CONFIG").filter(|path| !path.is_empty()).map(PathBuf::from));
        let usual = usual.map(|folder| folder.join("arcade"));
        let (mut settings, data) =
            (SettingsFile::new(named, usual), folders.map(|folders| folders.data_dir().join("arcade")));
        settings.lock_folder.clone_from(&data);
        Self { settings, data: Data::new(data) }
    }
}

#[cfg(test)]
mod tests;
