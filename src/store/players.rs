//! Where each player's files are. The default player's are in the data folder itself.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use super::disk;
use crate::play::player::Player;

const PLAYERS: &str = "players";
const NAME_FILE: &str = "name.txt";
const MOST_NAME_BYTES: u64 = 4096;
const READABLE_PART: usize = 20;

/// Only small ASCII letters and digits of the name are used, and a hash of the whole tells it from any other.
pub(super) fn folder_of(root: &Path, player: &Player) -> PathBuf {
    let Some(identity) = player.named().map(Player::identity) else { return root.into() };
    let readable: String = identity.chars().filter(char::is_ascii_alphanumeric).take(READABLE_PART).collect();
    // FNV-1a, written out because a folder's name must never change.
    let hash = identity
        .bytes()
        .fold(0xCBF2_9CE4_8422_2325u64, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3));
    root.join(PLAYERS).join(format!("{readable}_{hash:016x}"))
}

/// Puts a player's name in their folder, unless it is there.
pub(super) fn enrol(folder: &Path, player: &Player) -> io::Result<()> {
    let is_known = player.named().is_none() || name_in(folder).is_some();
    if is_known { Ok(()) } else { disk::replace(&folder.join(NAME_FILE), player.name().as_bytes()) }
}

pub(super) fn name_in(folder: &Path) -> Option<Player> {
    disk::read_small(&folder.join(NAME_FILE), MOST_NAME_BYTES)?.trim().parse().ok()
}

/// The default player, and then the named ones in order.
pub(super) fn all(root: &Path) -> Vec<Player> {
    let folders = fs::read_dir(root.join(PLAYERS)).into_iter().flatten().flatten();
    let mut named: Vec<Player> = folders.filter_map(|folder| name_in(&folder.path())).collect();
    named.sort_by_key(Player::identity);
    named.dedup();
    [vec![Player::default()], named].concat()
}
