//! The player's files: where they are, and how they are read and written so that nothing is lost.

mod data;
mod deferred;
mod disk;
mod document;
mod game;
mod lenient;
mod migrate;
mod players;
mod settings;

use std::{env, path::PathBuf};

pub(crate) use data::Data;
use etcetera::{BaseStrategy, base_strategy::choose_native_strategy};
pub(crate) use settings::{Loaded, SettingsFile};

use crate::{play::player::Player, text::Refusal};

/// Everything that a run may read or write.
#[derive(Clone, Debug)]
pub(crate) struct Store {
    pub(crate) settings: SettingsFile,
    /// The present player's.
    pub(crate) data: Data,
    root: Option<PathBuf>,
}

impl Store {
    pub(crate) fn locate(
        settings_flag: Option<PathBuf>,
        player_flag: Option<Player>,
        is_read_only: bool,
    ) -> Result<Self, Refusal> {
        let player = match (player_flag, env::var_os("ARCADE_PLAYER").filter(|name| !name.is_empty())) {
            (None, Some(name)) => {
                name.to_string_lossy().parse().map_err(|why| Refusal::new(format!("ARCADE_PLAYER: {why}")))?
            }
            (flag, _) => flag.unwrap_or_default(),
        };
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
        let mut store = Self { settings, data: Data::new(None), root: data };
        store.data.is_read_only = is_read_only;
        store.data = store.data_of(player);
        Ok(store)
    }

    /// A known player has their name as it was first written.
    pub(crate) fn data_of(&self, player: Player) -> Data {
        let folder = self.root.as_deref().map(|root| players::folder_of(root, &player));
        let player = player.named().and(folder.as_deref()).and_then(players::name_in).unwrap_or(player);
        Data::new(folder).of(player, self.data.is_read_only)
    }

    pub(crate) fn players(&self) -> Vec<Player> {
        self.root.as_deref().map_or(vec![Player::default()], players::all)
    }
}

#[cfg(test)]
mod tests;
