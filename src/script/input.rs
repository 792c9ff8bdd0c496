//! Reads a command's arguments, and the files that they name. The path `-` means standard input.

use std::{
    fmt::Display,
    fs::{self, File},
    io::{self, IsTerminal, Read},
    path::{Path, PathBuf},
};

use super::failure::Failure;
use crate::text::{encoding::TextReader, printable_path, quoted};

/// Parses the text of an argument. If that fails, the message names the argument.
pub(crate) fn argument<T, E: Display>(
    name: &str,
    text: &str,
    parse: impl FnOnce(&str) -> Result<T, E>,
) -> Result<T, Failure> {
    parse(text).map_err(|reason| Failure::Input(format!("invalid value {} for {name}: {reason}", quoted(text))))
}

/// Opens a file or standard input. Also returns its length in bytes, if that is known.
pub(crate) fn open(path: &Path) -> io::Result<(Box<dyn Read>, Option<u64>)> {
    if is_stdin(path) {
        return Ok((Box::new(io::stdin().lock()), None));
    }
    let file = File::open(path)?;
    let length = file.metadata().ok().map(|metadata| metadata.len());
    Ok((Box::new(file), length))
}

/// Reads the whole of a small file, in any of the usual encodings.
pub(crate) fn read_text(path: &Path, max_bytes: u64) -> Result<String, Failure> {
    let (file, _length) = open(path).map_err(|error| reading_failure(path, &error, max_bytes))?;
    read_all(path, file, max_bytes)
}

/// Like [`read_text`], for a file that is open already. Its `path` only names it in a message.
pub(crate) fn read_all(path: &Path, file: impl Read, max_bytes: u64) -> Result<String, Failure> {
    match TextReader::new(file, max_bytes).read_all() {
        Ok((text, _encoding)) => Ok(text),
        Err(error) => Err(reading_failure(path, &error, max_bytes)),
    }
}

fn reading_failure(path: &Path, error: &io::Error, max_bytes: u64) -> Failure {
    let reason = match error.kind() {
        io::ErrorKind::FileTooLarge => format!("the limit for this file is {} KiB", max_bytes / 1024),
        io::ErrorKind::Unsupported => "a file cannot be opened by its name here; choose Open a file in the menu".into(),
        _ => error.to_string(),
    };
    Failure::Input(format!("{}: {reason}", printable_path(path)))
}

/// The files in a folder, in order and without its hidden ones. Any other path stands for itself.
pub(crate) fn files_named_by(path: &Path) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(path) else { return vec![path.into()] };
    let visible = entries.flatten().filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    let mut files: Vec<PathBuf> = visible.map(|entry| entry.path()).collect();
    files.sort();
    files
}

/// Whether reading `path` would wait for someone to type.
pub(crate) fn is_typed(path: &Path) -> bool {
    is_stdin(path) && io::stdin().is_terminal()
}

fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}
