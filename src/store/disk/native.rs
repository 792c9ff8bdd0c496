//! Files on a real disk, with atomic writes and a lock between copies of the program.

use std::{
    fs::{self, File, Permissions, TryLockError},
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
    thread,
    time::{Duration, SystemTime},
};

use etcetera::{BaseStrategy, base_strategy::choose_native_strategy};

use super::{files_with_prefix, folder_of};
use crate::math::dice::Seed;

const LOCK_FILE: &str = "arcade.lock";
/// The wait for the lock is limited, because a copy that was suspended while holding it must not hang this one.
const LOCK_TRIES: u32 = 150;
const LOCK_PAUSE: Duration = Duration::from_millis(2);
const RETRY_PAUSE: Duration = Duration::from_millis(100);
/// A draft this old was left by a copy that was killed.
const ABANDONED_DRAFT_AGE: Duration = Duration::from_secs(60);
/// This limit on the paths in a chain of symbolic links ends a loop of them.
const MAX_LINK_CHAIN: usize = 40;

/// The error codes with which a file system says that it lacks an operation.
#[cfg(unix)]
const NOT_SUPPORTED: &[i32] = {
    use rustix::io::Errno;
    &[
        Errno::NOTSUP.raw_os_error(),
        Errno::OPNOTSUPP.raw_os_error(),
        Errno::NOSYS.raw_os_error(),
        Errno::NOTTY.raw_os_error(),
        Errno::INVAL.raw_os_error(),
    ]
};
/// These are `ERROR_INVALID_FUNCTION` and `ERROR_NOT_SUPPORTED`.
#[cfg(not(unix))]
const NOT_SUPPORTED: &[i32] = &[1, 50];

/// Returns this program's folder for settings and its folder for data, or `None` if there is no home folder.
pub(crate) fn platform_folders() -> Option<(PathBuf, PathBuf)> {
    let platform = choose_native_strategy().ok()?;
    let data = platform.data_dir();
    if !data.is_absolute() {
        return None;
    }
    // On macOS the native "config" folder is for property lists; programs' own files go beside their data.
    let settings = if cfg!(target_os = "macos") { platform.data_dir() } else { platform.config_dir() };
    Some((settings.join("arcade"), data.join("arcade")))
}

/// Whether both paths lead to one file or folder that exists.
pub(crate) fn is_same_file(one: &Path, other: &Path) -> bool {
    fs::canonicalize(one).is_ok_and(|one| fs::canonicalize(other).is_ok_and(|other| one == other))
}

/// Returns `None` if there is no such file.
pub(crate) fn open(path: &Path) -> io::Result<Option<File>> {
    match File::open(path) {
        Ok(file) => Ok(Some(file)),
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(None),
        Err(error) => Err(error),
    }
}

/// Fails if `path` exists and is not an ordinary file.
/// Reading a pipe or a device could wait for ever, and replacing one would destroy it.
pub(crate) fn check_ordinary(path: &Path) -> io::Result<()> {
    match fs::metadata(path) {
        Ok(metadata) if !metadata.is_file() => Err(io::Error::other("it is not an ordinary file")),
        _ => Ok(()),
    }
}

/// Whether anything has this path, even a link that leads nowhere.
pub(crate) fn exists(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// The paths of the files and folders in a folder. A missing folder has none.
pub(crate) fn entries_of(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten();
    entries.filter_map(Result::ok).map(|entry| entry.path()).collect()
}

/// Fails if `folder` exists and cannot be listed.
pub(crate) fn check_readable(folder: &Path) -> io::Result<()> {
    match fs::read_dir(folder) {
        Err(error) if error.kind() != ErrorKind::NotFound => Err(error),
        _ => Ok(()),
    }
}

pub(crate) fn written_at(path: &Path) -> Option<SystemTime> {
    path.symlink_metadata().and_then(|metadata| metadata.modified()).ok()
}

pub(crate) fn unique_name() -> String {
    Seed::fresh().to_string()
}

/// Replaces a file atomically, by writing a draft beside it and renaming the draft.
/// The file keeps its permissions, and a symbolic link to it stays a link.
pub(crate) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = follow_links(path);
    check_ordinary(&path)?;
    let permissions = fs::metadata(&path).ok().map(|metadata| metadata.permissions());
    if permissions.as_ref().is_some_and(Permissions::readonly) {
        return Err(io::Error::new(ErrorKind::PermissionDenied, "it is read-only"));
    }
    let folder = folder_of(&path);
    create_folder(folder)?;
    let draft_prefix = format!(".{}.arcade-draft-", path.file_name().unwrap_or_default().display());
    remove_abandoned_drafts(folder, &draft_prefix);

    // Every draft has a name of its own, since the lock may be held by a stuck copy, or not work on this file system.
    let draft_path = folder.join(format!("{draft_prefix}{}", unique_name()));
    let draft = File::create_new(&draft_path)?;
    let result = write_and_close(draft, bytes, permissions).and_then(|()| fs::rename(&draft_path, &path));
    if result.is_err() {
        fs::remove_file(&draft_path).ok();
        return result;
    }
    sync_folder(folder);
    Ok(())
}

/// Makes a rename survive a power cut. A failure is ignored, because the new file is in place already, and writing it
/// again would count its results twice. Windows cannot open a folder in this way, and always fails.
fn sync_folder(folder: &Path) {
    File::open(folder).and_then(|folder| folder.sync_all()).ok();
}

fn write_and_close(mut file: File, bytes: &[u8], permissions: Option<Permissions>) -> io::Result<()> {
    if let Some(permissions) = permissions {
        where_supported(file.set_permissions(permissions))?;
    }
    file.write_all(bytes)?;
    where_supported(file.sync_all())
}

/// Some network file systems have no permissions, or cannot sync. Files are still saved on them.
fn where_supported(result: io::Result<()>) -> io::Result<()> {
    match result {
        Err(error) if error.raw_os_error().is_some_and(|code| NOT_SUPPORTED.contains(&code)) => Ok(()),
        result => result,
    }
}

fn remove_abandoned_drafts(folder: &Path, draft_prefix: &str) {
    for draft in files_with_prefix(folder, draft_prefix) {
        let age = written_at(&draft).and_then(|time| time.elapsed().ok());
        if age.is_some_and(|age| age > ABANDONED_DRAFT_AGE) {
            fs::remove_file(draft).ok();
        }
    }
}

/// The file that `path` finally names. Unlike `canonicalize`, this works for a link to a file that is not there yet.
fn follow_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    for _ in 1..MAX_LINK_CHAIN {
        let Ok(target) = fs::read_link(&path) else { break };
        path = folder_of(&path).join(target);
    }
    path
}

/// Creates a folder and any missing parents. They are made private, as the XDG specification asks.
fn create_folder(folder: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

/// Moves a file, and creates the folder that it goes into.
pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    create_folder(folder_of(to))?;
    fs::rename(from, to)
}

pub(crate) fn remove(path: &Path) -> io::Result<()> {
    fs::remove_file(path)
}

pub(crate) fn remove_folder(folder: &Path) -> io::Result<()> {
    fs::remove_dir_all(folder)
}

/// Removes a folder unless it holds more than its lock.
pub(crate) fn remove_unused_folder(folder: &Path) {
    fs::remove_file(folder.join(LOCK_FILE)).ok();
    fs::remove_dir(folder).ok();
}

/// Gives another program time to let go of a file.
pub(crate) fn pause_before_retry() {
    thread::sleep(RETRY_PAUSE);
}

pub(crate) type Lock = File;

/// Takes the sole right to change the files in `folder`, which lasts until the returned file is dropped.
/// Returns `None` if another copy of the program holds the lock.
///
/// The lock is a file of its own, because renaming over a file defeats a lock on it, and NFS cannot lock a folder.
pub(crate) fn lock(folder: &Path, should_wait: bool) -> io::Result<Option<Lock>> {
    let path = folder.join(LOCK_FILE);
    create_folder(folder)?;
    check_ordinary(&path)?;
    let file = File::options().write(true).create(true).truncate(false).open(path)?;
    let tries = if should_wait { LOCK_TRIES } else { 1 };
    for _ in 0..tries {
        match file.try_lock() {
            Ok(()) => return Ok(Some(file)),
            Err(TryLockError::WouldBlock) => thread::sleep(LOCK_PAUSE),
            // Some shared file systems have no locks. They still get atomic writes.
            Err(TryLockError::Error(_)) => return Ok(Some(file)),
        }
    }
    Ok(None)
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_cannot_be_synced_is_written_but_a_full_disk_is_an_error() {
        let device = |path| File::options().write(true).open(path).unwrap();
        assert!(device("/dev/null").sync_all().is_err());
        assert!(write_and_close(device("/dev/null"), b"saved", None).is_ok());
        assert!(write_and_close(device("/dev/full"), b"saved", None).is_err());
    }
}
