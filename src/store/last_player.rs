//! Who was playing last. A browser reloads a page whenever it likes, and that must not change the player.

use super::{Store, disk};
use crate::play::player::{Player, TypedName};

const FILE_NAME: &str = "playing.txt";
const MOST_BYTES: u64 = 4096;

pub(super) fn recall() -> Option<TypedName> {
    let (_, data_root) = disk::platform_folders()?;
    disk::read_small(&data_root.join(FILE_NAME), MOST_BYTES)?.parse().ok()
}

impl Store {
    /// A failure is not reported, since saving anything else will fail too, and say so.
    pub(crate) fn remember_player(&self, player: &Player) {
        let Some(root) = self.data_root.as_ref().filter(|_| !self.data.is_read_only) else { return };
        match player.named() {
            Some(player) => disk::replace(&root.join(FILE_NAME), player.name().as_bytes()).ok(),
            None => disk::remove(&root.join(FILE_NAME)).ok(),
        };
    }
}
