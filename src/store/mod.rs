//! The player's files: where they are, and how they are read and written so that nothing is lost.

mod data;
mod deferred;
mod disk;
mod document;
mod game;
mod lenient;
mod migrate;
mod players;
mod results;
mod settings;

use std::{env, ffi::OsString, path::PathBuf};

pub(crate) use data::Data;
use etcetera::{BaseStrategy, base_strategy::choose_native_strategy};
pub(crate) use settings::{Loaded, SettingsFile};

use crate::{
    play::player::Player,
    text::{Refusal, refuse},
};

/// Everything that a run may read or write.
#[derive(Clone, Debug)]
pub(crate) struct Store {
    pub(crate) settings: SettingsFile,
    /// The saved data of the current player.
    pub(crate) data: Data,
    /// The folder that holds every player's data, or `None` if there is no home folder.
    data_root: Option<PathBuf>,
}

impl Store {
    /// Works out where the files are. A flag overrides its environment variable, which overrides the default.
    pub(crate) fn locate(
        settings_flag: Option<PathBuf>,
        player_flag: Option<Player>,
        is_read_only: bool,
    ) -> Result<Self, Refusal> {
        let player = match player_flag {
            Some(player) => player,
            None => player_from_environment()?,
        };
        let named_settings = settings_flag.or_else(|| non_empty_variable("ARCADE_CONFIG").map(PathBuf::from));
        let (settings_folder, data_root) = platform_folders().unzip();

        let mut settings = SettingsFile::new(named_settings, settings_folder);
        settings.lock_folder.clone_from(&data_root);
        let data = data_in(data_root.as_ref(), player, is_read_only);
        Ok(Self { settings, data, data_root })
    }

    pub(crate) fn data_of(&self, player: Player) -> Data {
        data_in(self.data_root.as_ref(), player, self.data.is_read_only)
    }

    /// The default player, and then the named ones in order.
    pub(crate) fn players(&self) -> Vec<Player> {
        match &self.data_root {
            Some(root) => players::all(root),
            None => vec![Player::default()],
        }
    }
}

fn data_in(data_root: Option<&PathBuf>, player: Player, is_read_only: bool) -> Data {
    let Some(root) = data_root else {
        return Data::new(None, player, is_read_only);
    };
    let folder = players::folder_of(root, &player);
    // A player who is already known keeps their name as it was first written, however it is typed this time.
    let stored_name = if player.named().is_some() { players::name_in(&folder) } else { None };
    Data::new(Some(folder), stored_name.unwrap_or(player), is_read_only)
}

fn player_from_environment() -> Result<Player, Refusal> {
    let Some(name) = non_empty_variable("ARCADE_PLAYER") else {
        return Ok(Player::default());
    };
    match name.to_string_lossy().parse() {
        Ok(player) => Ok(player),
        Err(why) => refuse!("ARCADE_PLAYER: {why}"),
    }
}

fn non_empty_variable(name: &str) -> Option<OsString> {
    env::var_os(name).filter(|value| !value.is_empty())
}

/// Returns this program's folder for settings and its folder for data, or `None` if there is no home folder.
fn platform_folders() -> Option<(PathBuf, PathBuf)> {
    let platform = choose_native_strategy().ok()?;
    let data = platform.data_dir();
    if !data.is_absolute() {
        return None;
    }
    // On macOS the native "config" folder is for property lists; programs' own files go beside their data.
    let settings = if cfg!(target_os = "macos") { platform.data_dir() } else { platform.config_dir() };
    Some((settings.join("arcade"), data.join("arcade")))
}

#[cfg(test)]
mod tests;
