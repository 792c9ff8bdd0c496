//! The player's files: where they are, and how they are read and written so that nothing is lost.

mod data;
mod deferred;
mod disk;
mod document;
mod game;
#[cfg(target_family = "wasm")]
mod last_player;
mod lenient;
mod migrate;
mod players;
mod renaming;
mod results;
mod settings;

use std::{
    env,
    ffi::OsString,
    path::{Path, PathBuf},
    slice,
};

pub(crate) use data::Data;
#[cfg(target_family = "wasm")]
pub(crate) use disk::grant_lock;
pub(crate) use disk::{is_same_file, replace as write_file};
pub(crate) use settings::{Loaded, SettingsFile};

use crate::{
    play::{
        player::{Player, TypedName},
        scores::BestScores,
    },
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
        player_flag: Option<TypedName>,
        is_read_only: bool,
    ) -> Result<Self, Refusal> {
        let typed_name = match player_flag {
            Some(name) => Some(name),
            #[cfg(target_family = "wasm")]
            None => last_player::recall(),
            #[cfg(not(target_family = "wasm"))]
            None => player_from_environment()?,
        };
        let named_settings = settings_flag.or_else(|| non_empty_variable("ARCADE_CONFIG").map(PathBuf::from));
        let (settings_folder, data_root) = disk::platform_folders().unzip();

        let mut settings = SettingsFile::new(named_settings, settings_folder);
        settings.lock_folder.clone_from(&data_root);
        let data = data_in(data_root.as_ref(), Player::default(), is_read_only);
        let mut store = Self { settings, data, data_root };
        if let Some(name) = typed_name {
            store.data = store.data_of(store.player_called(&name));
        }
        Ok(store)
    }

    /// A pupil who worked without a name, and gave one to hand in, finds that work again under the name.
    fn player_called(&self, name: &TypedName) -> Player {
        let known = self.players();
        let player = name.among(&known);
        if known.contains(&player) {
            return player;
        }
        let unnamed = self.data_of(Player::default()).peek_at_progress().pupil.name;
        let is_the_unnamed = unnamed.is_some_and(|given| name.among(slice::from_ref(&given)) == given);
        if is_the_unnamed { Player::default() } else { player }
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

    /// Every player's high scores. Nothing is changed or reported, even if a file is damaged.
    pub(crate) fn all_scores(&self) -> Vec<(Player, BestScores)> {
        let with_scores = |player: Player| {
            let scores = self.data_of(player.clone()).peek_at_progress().scores;
            (player, scores)
        };
        self.players().into_iter().map(with_scores).collect()
    }

    /// Whether `path` is the settings file, or an existing file of any player's saved data.
    pub(crate) fn owns(&self, path: &Path) -> bool {
        let player_folders = self.data_root.iter().flat_map(|root| players::folders(root));
        let data_files = player_folders.flat_map(|folder| players::files_in(&folder));
        data_files.chain(self.settings.path.clone()).any(|own| is_same_file(&own, path))
    }

    /// A message for each player's folder that [`Self::players`] could not use.
    pub(crate) fn folders_left_out(&self) -> Vec<String> {
        self.data_root.as_deref().map(players::folders_left_out).unwrap_or_default()
    }
}

fn data_in(data_root: Option<&PathBuf>, player: Player, is_read_only: bool) -> Data {
    let folder = data_root.map(|root| players::folder_of(root, &player));
    Data::new(folder, player, is_read_only)
}

fn player_from_environment() -> Result<Option<TypedName>, Refusal> {
    let Some(name) = non_empty_variable("ARCADE_PLAYER") else {
        return Ok(None);
    };
    match name.to_string_lossy().parse() {
        Ok(name) => Ok(Some(name)),
        Err(why) => refuse!("ARCADE_PLAYER: {why}"),
    }
}

fn non_empty_variable(name: &str) -> Option<OsString> {
    env::var_os(name).filter(|value| !value.is_empty())
}

#[cfg(test)]
mod tests;
