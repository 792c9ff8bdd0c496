//! Files in the browser's `localStorage`. A file's path is its key, and a folder exists while it holds a file.

use std::{
    collections::BTreeSet,
    io::{self, Cursor},
    path::{Path, PathBuf},
    sync::atomic::{AtomicBool, AtomicU32, Ordering},
    time::SystemTime,
};

use wasm_bindgen::JsValue;
use web_sys::Storage;

use crate::math::dice::Seed;

/// The host may have other pages, which share its storage.
const ROOT: &str = "arcade";

static HAS_LOCK: AtomicBool = AtomicBool::new(false);
static NAMES_MADE: AtomicU32 = AtomicU32::new(0);

fn storage() -> io::Result<Storage> {
    let storage = web_sys::window().and_then(|window| window.local_storage().ok().flatten());
    storage.ok_or_else(blocked)
}

fn blocked() -> io::Error {
    io::Error::other("the browser blocks this page's storage")
}

fn refused(_: JsValue) -> io::Error {
    io::Error::other("the browser's storage is full or blocked")
}

fn key_of(path: &Path) -> String {
    path.to_string_lossy().into()
}

fn text_at(path: &Path) -> io::Result<Option<String>> {
    // Storage that is blocked holds nothing. The player is told when something has to be written.
    let Ok(storage) = storage() else { return Ok(None) };
    storage.get_item(&key_of(path)).map_err(refused)
}

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let Ok(storage) = storage() else { return Vec::new() };
    let keys = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok().flatten());
    keys.map(PathBuf::from).filter(|path| path.starts_with(folder)).collect()
}

/// The folder for settings, and the folder for data.
pub(crate) fn platform_folders() -> Option<(PathBuf, PathBuf)> {
    Some((ROOT.into(), ROOT.into()))
}

pub(crate) fn is_same_file(one: &Path, other: &Path) -> bool {
    one == other
}

pub(crate) fn open(path: &Path) -> io::Result<Option<Cursor<String>>> {
    Ok(text_at(path)?.map(Cursor::new))
}

pub(crate) fn check_ordinary(_: &Path) -> io::Result<()> {
    Ok(())
}

pub(crate) fn check_readable(_: &Path) -> io::Result<()> {
    Ok(())
}

pub(crate) fn exists(path: &Path) -> bool {
    !files_under(path).is_empty()
}

pub(crate) fn entries_of(folder: &Path) -> Vec<PathBuf> {
    let entry_holding = |file: &PathBuf| Some(folder.join(file.strip_prefix(folder).ok()?.iter().next()?));
    let entries: BTreeSet<PathBuf> = files_under(folder).iter().filter_map(entry_holding).collect();
    entries.into_iter().collect()
}

pub(crate) fn written_at(_: &Path) -> Option<SystemTime> {
    None
}

/// Storage does not say when a file was written, so these names sort in the order in which they are made.
pub(crate) fn unique_name() -> String {
    let count = NAMES_MADE.fetch_add(1, Ordering::Relaxed);
    format!("{:015}-{count:09}-{}", js_sys::Date::now(), Seed::fresh())
}

/// The browser keeps the old value if the new one does not fit.
pub(crate) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    storage()?.set_item(&key_of(path), &String::from_utf8_lossy(bytes)).map_err(refused)
}

pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    let text = text_at(from)?.ok_or(io::ErrorKind::NotFound)?;
    replace(to, text.as_bytes())?;
    remove(from)
}

pub(crate) fn remove(path: &Path) -> io::Result<()> {
    storage()?.remove_item(&key_of(path)).map_err(refused)
}

pub(crate) fn remove_folder(folder: &Path) -> io::Result<()> {
    files_under(folder).iter().try_for_each(|file| remove(file))
}

pub(crate) fn remove_unused_folder(_: &Path) {}

/// A tab learns of another's writes only after a moment. So one tab has the lock for as long as it is open, and the
/// others write their results as deferred batches.
pub(crate) struct Lock;

/// Only the page's script can wait for a lock, so it says when this tab has got it.
pub(crate) fn grant_lock() {
    HAS_LOCK.store(true, Ordering::Relaxed);
}

pub(crate) fn lock(_folder: &Path, _should_wait: bool) -> io::Result<Option<Lock>> {
    storage()?;
    Ok(HAS_LOCK.load(Ordering::Relaxed).then_some(Lock))
}

/// Nothing else holds a file for a moment, so waiting would not help.
pub(crate) fn pause_before_retry() {}
