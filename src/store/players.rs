//! Where each player's files are. The default player's are in the data folder itself, and each named player has a
//! folder under `players/`.

use std::{
    io,
    path::{Path, PathBuf},
};

use super::{data::LAST_GAME_FILE, deferred, disk, game::GAME, results::RESULTS};
use crate::{
    play::player::Player,
    text::{printable_path, stable_hash},
};

const PLAYERS_FOLDER: &str = "players";
const NAME_FILE: &str = "name.txt";
/// The names of a player's files begin with these, including those of files that were set aside.
const FILE_PREFIXES: [&str; 5] = [NAME_FILE, LAST_GAME_FILE, GAME.file_name, RESULTS.file_name, deferred::FILE_PREFIX];
const MAX_NAME_BYTES: u64 = 4096;
/// How many characters of a player's name may appear in their folder's name.
const MAX_READABLE_CHARS: usize = 20;

/// A folder is named by the ASCII letters and digits of the player's name in lower case, which are safe anywhere, and by
/// a hash of the whole name, which tells it from any other.
pub(super) fn folder_of(root: &Path, player: &Player) -> PathBuf {
    if player.named().is_none() {
        return root.into();
    }
    let identity = player.identity();
    let readable: String = identity.chars().filter(char::is_ascii_alphanumeric).take(MAX_READABLE_CHARS).collect();
    root.join(PLAYERS_FOLDER).join(format!("{readable}_{}", stable_hash(&identity)))
}

/// Writes a named player's name into their folder, unless it is there already.
pub(super) fn store_name(folder: &Path, player: &Player) -> io::Result<()> {
    if player.named().is_none() || name_in(folder).is_some() {
        return Ok(());
    }
    disk::replace(&folder.join(NAME_FILE), player.name().as_bytes())
}

/// Moves a player's files to the folder of their new name. A stop part of the way leaves each file in one of the two.
pub(super) fn move_files(old_folder: &Path, new_folder: &Path, new: &Player) -> io::Result<()> {
    let is_moving = old_folder != new_folder;
    if is_moving && !files_in(new_folder).is_empty() {
        return Err(io::Error::other(format!("{} is in the way", printable_path(new_folder))));
    }
    disk::replace(&new_folder.join(NAME_FILE), new.name().as_bytes())?;
    if !is_moving {
        return Ok(());
    }
    let old_name_file = old_folder.join(NAME_FILE);
    for file in files_in(old_folder).into_iter().filter(|file| *file != old_name_file) {
        disk::rename(&file, &new_folder.join(file.file_name().unwrap_or_default()))?;
    }
    // The default player has no such file.
    disk::remove(&old_name_file).ok();
    Ok(())
}

fn name_in(folder: &Path) -> Option<Player> {
    let name = disk::read_small(&folder.join(NAME_FILE), MAX_NAME_BYTES)?;
    name.trim().parse().ok()
}

/// The folder of every player.
pub(super) fn folders(root: &Path) -> Vec<PathBuf> {
    let named = disk::entries_of(&root.join(PLAYERS_FOLDER)).into_iter();
    named.chain([root.into()]).collect()
}

/// The files in a player's folder that hold their name or their data. The default player's folder holds others too.
pub(super) fn files_in(folder: &Path) -> Vec<PathBuf> {
    FILE_PREFIXES.iter().flat_map(|prefix| disk::files_with_prefix(folder, prefix)).collect()
}

/// The default player, and then the named ones in order.
pub(super) fn all(root: &Path) -> Vec<Player> {
    let folders = disk::entries_of(&root.join(PLAYERS_FOLDER));
    let mut players: Vec<Player> = folders.iter().filter_map(|folder| name_in(folder)).collect();
    players.sort_by_cached_key(Player::sort_key);
    players.dedup();
    players.insert(0, Player::default());
    players
}

/// A message for each folder whose results belong to none of the players that [`all`] lists.
pub(super) fn folders_left_out(root: &Path) -> Vec<String> {
    let players_folder = root.join(PLAYERS_FOLDER);
    if let Err(error) = disk::check_readable(&players_folder) {
        return vec![format!("{}: {error}; the named players are left out", printable_path(&players_folder))];
    }
    let mut messages = Vec::new();
    for folder in disk::entries_of(&players_folder).into_iter().filter(|path| !path.is_file()) {
        let why = match name_in(&folder) {
            Some(player) if folder_of(root, &player) == folder => continue,
            Some(player) => format!("the folder for {player} is {}", printable_path(&folder_of(root, &player))),
            None => match disk::open_ordinary(&folder.join(NAME_FILE)) {
                Ok(Some(_)) => format!("its {NAME_FILE} holds no name"),
                Ok(None) => format!("it has no {NAME_FILE}"),
                Err(error) => format!("it cannot be read: {error}"),
            },
        };
        messages.push(format!("{} is left out, because {why}", printable_path(&folder)));
    }
    messages.sort();
    messages
}
