//! Renames and removes players.

use std::{
    io,
    path::{Path, PathBuf},
};

use super::{Store, disk, players};
use crate::{
    play::{
        player::{Player, TypedName},
        progress::Change,
    },
    text::{Refusal, refuse},
};

impl Store {
    /// Gives a player's saved game and results to a new name, and returns the player that this makes.
    /// The default player can be renamed too, and then starts again with nothing.
    pub(crate) fn rename_player(&self, old: &Player, name: &TypedName) -> Result<Player, Refusal> {
        let old_folder = self.folder_to_change(old)?;
        let new = name.to_rename(old, &self.players())?;
        let root = self.data_root.clone().unwrap_or_default();
        let new_folder = players::folder_of(&root, &new);
        let moved = lock_or_fail(&old_folder).and_then(|_lock| players::move_files(&old_folder, &new_folder, &new));
        moved.map_err(|error| Refusal::new(format!("{old} could not be renamed: {error}")))?;
        if old.named().is_some() && old_folder != new_folder {
            disk::remove_unused_folder(&old_folder);
        }

        let mut data = self.data_of(new.clone());
        data.queue_change(Change::Renamed);
        if let Some(mut round) = data.game() {
            round.setup.names[0] = Some(new.clone());
            data.queue_game(round);
        }
        data.write_before_exit();
        Ok(new)
    }

    /// Refuses what [`Self::remove_player`] would refuse, so that nobody is asked to confirm it first.
    pub(crate) fn check_removal(&self, player: &Player) -> Result<PathBuf, Refusal> {
        player.check_removable()?;
        self.folder_to_change(player)
    }

    /// Erases a named player, with their saved game and results.
    pub(crate) fn remove_player(&self, player: &Player) -> Result<(), Refusal> {
        let folder = self.check_removal(player)?;
        disk::remove_folder(&folder).map_err(|error| Refusal::new(format!("{player} could not be removed: {error}")))
    }

    fn folder_to_change(&self, player: &Player) -> Result<PathBuf, Refusal> {
        let Some(root) = self.data_root.as_ref().filter(|_| !self.data.is_read_only) else {
            refuse!("players cannot be changed while nothing is being saved")
        };
        if !self.players().contains(player) {
            refuse!("there is no player called {player}; 'arcade players' lists them");
        }
        Ok(players::folder_of(root, player))
    }
}

fn lock_or_fail(folder: &Path) -> io::Result<disk::Lock> {
    disk::lock(folder, true)?
        .ok_or_else(|| io::Error::other("another copy of arcade is using the saved data; close it first"))
}
