//! Reading with a limit, writing all or nothing, and taking turns with another copy of the program.

use std::{
    fs::{
        File, TryLockError, {self},
    },
    io::{
        ErrorKind, Write, {self},
    },
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use crate::text::printable;

/// A copy that was suspended while holding a lock must not hang this one for ever.
const LOCK_TRIES: u32 = 2000;
const LOCK_PAUSE: Duration = Duration::from_millis(2);
const MOST_LINKS: usize = 40;

pub(super) fn shown(path: &Path) -> String {
    printable(&path.display().to_string())
}

/// `None` if there is no such file.
pub(super) fn open(path: &Path) -> io::Result<Option<File>> {
    match File::open(path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(None),
        other => other.map(Some),
    }
}

/// The file that `path` finally names, even if a link points to one that is not there yet.
pub(super) fn resolved(path: &Path) -> PathBuf {
    let follow = |path: &PathBuf| fs::read_link(path).ok().map(|target| folder_of(path).join(target));
    std::iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS).last().unwrap_or_default()
}

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Replaces a file in one step, keeping its mode and any link to it. The caller holds the lock.
pub(super) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = resolved(path);
    let before = fs::metadata(&path).ok();
    if before.as_ref().is_some_and(|before| !before.is_file() || before.permissions().readonly()) {
        return Err(io::Error::new(ErrorKind::PermissionDenied, "it is read-only, or not an ordinary file"));
    }
    // One fixed name, so that being killed over and over leaves no heap of drafts.
    let draft = path.with_added_extension("arcade-draft");
    let write = || {
        let mut file = File::create(&draft)?;
        if let Some(before) = before {
            file.set_permissions(before.permissions())?;
        }
        file.write_all(bytes)?;
        file.sync_all()?;
        fs::rename(&draft, &path)
    };
    write().inspect_err(|_| drop(fs::remove_file(&draft)))
}

/// Waits for the sole right to change the files in `folder`, which lasts until the result is dropped.
pub(super) fn lock(folder: &Path) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    // Renaming over a file defeats a lock on it. Unix can lock the folder itself, and so leaves no litter.
    let file = if cfg!(unix) { File::open(folder)? } else { File::create(folder.join("arcade.lock"))? };
    for _ in 0..LOCK_TRIES {
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => thread::sleep(LOCK_PAUSE),
            // A file system without locks, as some shared ones are, still gets atomic writes.
            Ok(()) | Err(TryLockError::Error(_)) => return Ok(file),
        }
    }
    Err(io::Error::new(ErrorKind::TimedOut, "another copy of arcade is holding it"))
}
