//! Results that could not wait for the lock. Each batch is a file of its own, until a copy that has the lock adds it.

use std::{
    fs::File,
    io::{self},
    path::{Path, PathBuf},
};

use super::disk;
use crate::{math::dice::Seed, play::progress::Change};

const START: &str = "results-deferred-";

pub(super) fn put_by(folder: &Path, changes: &[Change]) -> io::Result<()> {
    disk::replace(&folder.join(format!("{START}{}.json", Seed::fresh())), &serde_json::to_vec(changes)?)
}

/// Oldest first. A batch that cannot be read is left where it is.
pub(super) fn batches(folder: &Path) -> Vec<(PathBuf, Vec<Change>)> {
    let read = |(_, path): (_, PathBuf)| {
        let file = disk::check_ordinary(&path).and_then(|()| File::open(&path)).ok()?;
        Some((path, serde_json::from_reader(io::BufReader::new(file)).ok()?))
    };
    disk::files_starting(folder, START).into_iter().filter_map(read).collect()
}
