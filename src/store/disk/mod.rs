//! The file operations that the store is built on. In a page, the browser's storage stands in for the disk.

#[cfg_attr(not(target_family = "wasm"), path = "native.rs")]
#[cfg_attr(target_family = "wasm", path = "browser.rs")]
mod platform;

use std::{
    io::{self, Read},
    path::{Path, PathBuf},
};

pub(crate) use platform::*;

use crate::text::encoding::TextReader;

/// The folder that holds `path`, which is `.` for a bare file name.
pub(super) fn folder_of(path: &Path) -> &Path {
    match path.parent() {
        Some(folder) if !folder.as_os_str().is_empty() => folder,
        _ => Path::new("."),
    }
}

/// Like [`open`], but refuses anything that is not an ordinary file.
pub(super) fn open_ordinary(path: &Path) -> io::Result<Option<impl Read + use<>>> {
    check_ordinary(path)?;
    open(path)
}

/// Returns `None` if the file is missing, is too large or cannot be read.
pub(super) fn read_small(path: &Path, max_bytes: u64) -> Option<String> {
    let file = open_ordinary(path).ok()??;
    let (text, _encoding) = TextReader::new(file, max_bytes).read_all().ok()?;
    Some(text)
}

/// The files in `folder` whose names start with `prefix`, oldest first.
pub(super) fn files_with_prefix(folder: &Path, prefix: &str) -> Vec<PathBuf> {
    let mut files = entries_of(folder);
    files.retain(|path| path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(prefix)));
    files.sort_by_cached_key(|path| (written_at(path), path.clone()));
    files
}
