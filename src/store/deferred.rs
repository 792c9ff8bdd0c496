//! Results that were saved while another copy of the program held the lock.
//!
//! Each batch of them is a file of its own, which needs no lock to write. The next copy that has the lock adds the
//! batches to `results.json` and removes them.

use std::{
    io::{self, BufReader},
    path::{Path, PathBuf},
};

use super::disk;
use crate::{math::dice::Seed, play::progress::Change};

const FILE_PREFIX: &str = "results-deferred-";

pub(super) struct Batch {
    pub(super) path: PathBuf,
    pub(super) changes: Vec<Change>,
}

pub(super) fn write_batch(folder: &Path, changes: &[Change]) -> io::Result<()> {
    let path = folder.join(format!("{FILE_PREFIX}{}.json", Seed::fresh()));
    disk::replace(&path, &serde_json::to_vec(changes)?)
}

/// Reads the batches, oldest first. One that cannot be read is left where it is.
pub(super) fn batches(folder: &Path) -> Vec<Batch> {
    disk::files_with_prefix(folder, FILE_PREFIX).into_iter().filter_map(|(_, path)| read_batch(path)).collect()
}

fn read_batch(path: PathBuf) -> Option<Batch> {
    let file = disk::open_ordinary(&path).ok()??;
    let changes = serde_json::from_reader(BufReader::new(file)).ok()?;
    Some(Batch { path, changes })
}
