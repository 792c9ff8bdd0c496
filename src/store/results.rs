//! `results.json`, which holds a player's totals, lessons and puzzles.

use std::{io, path::Path};

use serde_json::Value;

use super::{
    deferred, disk,
    document::{self, Format},
    lenient, migrate,
};
use crate::play::progress::{Change, Progress};

pub(super) const RESULTS: Format = Format { file_name: "results.json", migrations: &[migrate::results_1_to_2] };

/// Adds any deferred batches, and then `changes`, to the file. `old` is what the file holds, read under the lock, so
/// that the results of another copy of the program are not lost.
pub(super) fn add(path: &Path, old: Option<Value>, changes: &[Change]) -> io::Result<()> {
    let mut json = old.unwrap_or_else(|| RESULTS.empty());
    let folder = disk::folder_of(path);
    let batches = deferred::waiting_batches(folder, &json);
    let (before, _) = lenient::read::<Progress>(&json);
    let mut after = before.clone();
    for change in batches.iter().flat_map(|batch| &batch.changes).chain(changes) {
        after.apply(change);
    }
    lenient::write(&mut json, &before, &after);
    deferred::note_as_added(folder, &batches, &mut json);
    document::write(path, &json)?;
    deferred::remove_added(folder, &json);
    Ok(())
}
