//! Reading and writing a JSON file that has a `version`, and the problems that can arise.
//!
//! A file of an older version is migrated as it is read. One of a newer version is neither used nor written.

use std::{
    io,
    path::{Path, PathBuf},
};

use serde_json::{Map, Value, json};

use super::{disk, lenient};
use crate::text::{encoding::TextReader, printable, printable_path};

/// This is far more than the saved game or the results can grow to.
const MAX_FILE_BYTES: u64 = 16 << 20;

/// Something that went wrong with the saved data, worded for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Problem {
    #[error("{file} was damaged ({why}). It is kept as {kept}.")]
    SetAside { file: String, why: String, kept: String },
    #[error("Some of {file} is not understood ({why}). It is kept.")]
    PartlyRead { file: String, why: String },
    #[error("{file} is from a newer version of arcade. It is left untouched, and not used.")]
    Newer { file: String },
    #[error("Games and results cannot be saved: {0}")]
    Unavailable(String),
}

impl Problem {
    pub(super) fn unavailable(path: &Path, error: &io::Error) -> Self {
        Self::Unavailable(format!("{}: {error}", printable_path(path)))
    }

    pub(super) fn is_unavailable(&self) -> bool {
        matches!(self, Self::Unavailable(_))
    }

    pub(crate) fn stops_saving(&self) -> bool {
        matches!(self, Self::Newer { .. } | Self::Unavailable(_))
    }
}

/// One kind of file.
pub(super) struct Format {
    pub(super) file_name: &'static str,
    /// The steps from version 1 to 2, from 2 to 3, and so on. Adding one raises the current version.
    pub(super) migrations: &'static [fn(&mut Value)],
}

/// What reading a file found.
pub(super) enum Content {
    Missing,
    /// A JSON object, migrated to the current version.
    Json(Value),
    /// The file cannot be read as JSON, for this reason.
    Damaged(String),
}

impl Format {
    fn current_version(&self) -> usize {
        self.migrations.len() + 1
    }

    pub(super) fn empty(&self) -> Value {
        json!({ "version": self.current_version() })
    }

    pub(super) fn read(&self, path: &Path) -> Result<Content, Problem> {
        let file = match disk::open_ordinary(path) {
            Ok(Some(file)) => file,
            Ok(None) => return Ok(Content::Missing),
            Err(error) => return Err(Problem::unavailable(path, &error)),
        };
        let text = match TextReader::new(file, MAX_FILE_BYTES).read_all() {
            Ok((text, _encoding)) => text,
            Err(error) if error.kind() == io::ErrorKind::FileTooLarge => {
                return Ok(Content::Damaged("it is over 16 MiB".into()));
            }
            Err(error) => return Err(Problem::unavailable(path, &error)),
        };
        let mut json = match serde_json::from_str(&text) {
            Ok(json) => into_object(json),
            Err(error) => return Ok(Content::Damaged(printable(&error.to_string()))),
        };

        // A migration leaves alone whatever is not in the old shape, so a file with no version can take them all.
        let version = json["version"].as_u64().unwrap_or(1).max(1);
        if version > self.current_version() as u64 {
            return Err(Problem::Newer { file: printable_path(path) });
        }
        for migrate in &self.migrations[version as usize - 1..] {
            migrate(&mut json);
        }
        json["version"] = self.current_version().into();
        Ok(Content::Json(json))
    }
}

/// JSON that is not an object is kept inside a new one, so that the next write does not lose it.
fn into_object(json: Value) -> Value {
    if json.is_object() {
        return json;
    }
    let mut object = Map::new();
    lenient::keep_unread(&mut object, "file", json);
    object.into()
}

pub(super) fn write(path: &Path, json: &Value) -> io::Result<()> {
    disk::replace(path, format!("{json}\n").as_bytes())
}

/// Renames a file to the first free name among `NAME.label-1`, `NAME.label-2` and so on, and returns its new path.
pub(super) fn set_aside(path: &Path, label: &str) -> io::Result<PathBuf> {
    let mut number = 1u64;
    loop {
        let new_path = path.with_added_extension(format!("{label}-{number}"));
        if !disk::exists(&new_path) {
            disk::rename(path, &new_path)?;
            return Ok(new_path);
        }
        number += 1;
    }
}
