//! Results that could not be added to `results.json` when they were saved, because another program had the lock or the
//! file.
//!
//! Each batch of them is a file of its own, which needs no lock to write. The next copy that has the lock adds the
//! batches to `results.json` and removes them. The program may be killed between those two steps. So `results.json` also
//! lists the batches that it already holds, and these are never added again.

use std::{
    io::{self, BufReader},
    path::Path,
};

use serde_json::Value;

use super::disk;
use crate::play::progress::Change;

pub(super) const FILE_PREFIX: &str = "results-deferred-";
/// The key in `results.json` for the names of the batches that have been added to it.
const ADDED_KEY: &str = "added_batches";
/// This many names are remembered even after their files have gone, in case a backup brings a file back.
const NAMES_REMEMBERED: usize = 64;

pub(super) struct Batch {
    file_name: String,
    pub(super) changes: Vec<Change>,
}

pub(super) fn write_batch(folder: &Path, changes: &[Change]) -> io::Result<()> {
    let path = folder.join(format!("{FILE_PREFIX}{}.json", disk::unique_name()));
    disk::replace(&path, &serde_json::to_vec(changes)?)
}

/// Reads the batches that `results` does not hold yet, oldest first. One that cannot be read is left where it is.
pub(super) fn waiting_batches(folder: &Path, results: &Value) -> Vec<Batch> {
    let added = added_names(results);
    let files = disk::files_with_prefix(folder, FILE_PREFIX);
    let batches = files.iter().filter_map(|path| read_batch(path));
    batches.filter(|batch| !added.contains(&batch.file_name)).collect()
}

fn read_batch(path: &Path) -> Option<Batch> {
    let file = disk::open_ordinary(path).ok()??;
    let changes = serde_json::from_reader(BufReader::new(file)).ok()?;
    Some(Batch { file_name: name_of(path), changes })
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

fn added_names(results: &Value) -> Vec<String> {
    let names = results[ADDED_KEY].as_array().into_iter().flatten();
    names.filter_map(Value::as_str).map(String::from).collect()
}

/// Notes in `results` that it now holds these batches.
pub(super) fn note_as_added(folder: &Path, batches: &[Batch], results: &mut Value) {
    if batches.is_empty() {
        return;
    }
    let mut names = added_names(results);
    names.extend(batches.iter().map(|batch| batch.file_name.clone()));
    let recent = names.split_off(names.len().saturating_sub(NAMES_REMEMBERED));
    names.retain(|name| !matches!(disk::open_ordinary(&folder.join(name)), Ok(None)));
    names.extend(recent);
    results[ADDED_KEY] = names.into();
}

/// Removes the files of the batches that `results` holds.
pub(super) fn remove_added(folder: &Path, results: &Value) {
    let added = added_names(results);
    for path in disk::files_with_prefix(folder, FILE_PREFIX) {
        if added.contains(&name_of(&path)) {
            disk::remove(&path).ok();
        }
    }
}
