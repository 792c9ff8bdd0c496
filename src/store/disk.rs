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
    time::{Duration, SystemTime},
};

use crate::{
    math::dice::Seed,
    text::{encoding::TextReader, printable},
};

/// A copy that was suspended while holding the lock must not hang this one.
const LOCK_TRIES: u32 = 150;
const LOCK_PAUSE: Duration = Duration::from_millis(2);
/// A draft this old was left by a copy that was killed.
const ABANDONED: Duration = Duration::from_secs(60);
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

/// Reading a pipe or a device could wait for ever, and replacing one would destroy it.
pub(super) fn check_ordinary(path: &Path) -> io::Result<()> {
    match fs::metadata(path) {
        Ok(about) if !about.is_file() => Err(io::Error::other("it is not an ordinary file")),
        _ => Ok(()),
    }
}

/// `None` if it is missing, is too large or cannot be read.
pub(super) fn read_small(path: &Path, most_bytes: u64) -> Option<String> {
    let file = check_ordinary(path).and_then(|()| File::open(path)).ok()?;
    TextReader::new(file, most_bytes).read_all().ok().map(|(text, _)| text)
}

/// The file that `path` finally names, even if a link points to one that is not there yet.
pub(super) fn resolved(path: &Path) -> PathBuf {
    let follow = |path: &PathBuf| fs::read_link(path).ok().map(|target| folder_of(path).join(target));
    std::iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS).last().unwrap_or_default()
}

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Any that is missing is made private, as the XDG specification asks.
fn create_folder(folder: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

/// The files in `folder` whose names start so, oldest first, with when each was written.
pub(super) fn files_starting(folder: &Path, start: &str) -> Vec<(SystemTime, PathBuf)> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut files: Vec<_> = entries
        .filter(|entry| entry.file_name().to_string_lossy().starts_with(start))
        .filter_map(|entry| Some((entry.metadata().ok()?.modified().ok()?, entry.path())))
        .collect();
    files.sort();
    files
}

/// Replaces a file in one step, keeping its mode and any link to it.
pub(super) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = resolved(path);
    check_ordinary(&path)?;
    let before = fs::metadata(&path).ok();
    if before.as_ref().is_some_and(|before| before.permissions().readonly()) {
        return Err(io::Error::new(ErrorKind::PermissionDenied, "it is read-only"));
    }
    let (folder, drafts) =
        (folder_of(&path), format!(".{}.arcade-draft-", path.file_name().unwrap_or_default().display()));
    create_folder(folder)?;
    for (written, draft) in files_starting(folder, &drafts) {
        if written.elapsed().is_ok_and(|age| age > ABANDONED) {
            fs::remove_file(draft).ok();
        }
    }
    // A name of its own, since the lock may be held by a stuck copy, or mean nothing on this file system.
    let draft = folder.join(format!("{drafts}{}", Seed::fresh()));
    let mut file = File::create_new(&draft)?;
    let write = || {
        if let Some(before) = before {
            file.set_permissions(before.permissions())?;
        }
        file.write_all(bytes)?;
        file.sync_all()?;
        drop(file);
        fs::rename(&draft, &path)
    };
    write().inspect_err(|_| drop(fs::remove_file(&draft)))
}

/// The sole right to change the player's files, which lasts until it is dropped; `None` if another copy keeps it.
/// It is a file of its own: renaming over a file defeats a lock on it, and NFS cannot lock a folder.
pub(super) fn lock(folder: &Path, is_patient: bool) -> io::Result<Option<File>> {
    let path = folder.join("arcade.lock");
    create_folder(folder)?;
    check_ordinary(&path)?;
    let file = File::options().write(true).create(true).truncate(false).open(path)?;
    for _ in 0..if is_patient { LOCK_TRIES } else { 1 } {
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => thread::sleep(LOCK_PAUSE),
            // A file system without locks, as some shared ones are, still gets atomic writes.
            Ok(()) | Err(TryLockError::Error(_)) => return Ok(Some(file)),
        }
    }
    Ok(None)
}
