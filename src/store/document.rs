//! One versioned JSON file.

use std::{
    fs,
    io::{self},
    path::{Path, PathBuf},
};

use serde_json::{Map, Value};

use super::{
    disk::{
        shown, {self},
    },
    lenient,
};
use crate::text::{encoding::TextReader, printable};

/// Far more than either file can grow to.
const MOST_BYTES: u64 = 16 << 20;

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
    pub(crate) fn stops_saving(&self) -> bool {
        matches!(self, Self::Newer { .. } | Self::Unavailable(_))
    }
}

pub(super) fn unavailable(path: &Path, error: &io::Error) -> Problem {
    Problem::Unavailable(format!("{}: {error}", shown(path)))
}

pub(super) struct Format {
    pub(super) name: &'static str,
    /// From version 1 to 2, from 2 to 3, and so on to the present one.
    pub(super) migrations: &'static [fn(&mut Value)],
}

pub(super) enum Found {
    Nothing,
    /// An object, in the present version.
    Json(Value),
    NotJson(String),
}

impl Format {
    fn version(&self) -> usize {
        self.migrations.len() + 1
    }

    pub(super) fn empty(&self) -> Value {
        serde_json::json!({ "version": self.version() })
    }

    pub(super) fn read(&self, path: &Path) -> Result<Found, Problem> {
        let Some(file) =
            disk::check_ordinary(path).and_then(|()| disk::open(path)).map_err(|error| unavailable(path, &error))?
        else {
            return Ok(Found::Nothing);
        };
        let text = match TextReader::new(file, MOST_BYTES).read_all() {
            Ok((text, _)) => text,
            Err(error) if error.kind() == io::ErrorKind::FileTooLarge => {
                return Ok(Found::NotJson("it is over 16 MiB".into()));
            }
            Err(error) => return Err(unavailable(path, &error)),
        };
        let mut json = match serde_json::from_str(&text) {
            Ok(json @ Value::Object(_)) => json,
            Ok(other) => {
                let mut keys = Map::new();
                lenient::keep_beside(&mut keys, "file", other);
                keys.into()
            }
            Err(error) => return Ok(Found::NotJson(printable(&error.to_string()))),
        };
        // A migration leaves alone what is not in the old shape, so a file with no version can take them all.
        let version = json["version"].as_u64().unwrap_or(1).max(1);
        if version > self.version() as u64 {
            return Err(Problem::Newer { file: shown(path) });
        }
        self.migrations[version as usize - 1..].iter().for_each(|migrate| migrate(&mut json));
        json["version"] = self.version().into();
        Ok(Found::Json(json))
    }
}

pub(super) fn write(path: &Path, json: &Value) -> io::Result<()> {
    disk::replace(path, format!("{json}\n").as_bytes())
}

/// Renames a file to the first free name of `NAME.label-1`, `-2` and so on.
pub(super) fn set_aside(path: &Path, label: &str) -> io::Result<PathBuf> {
    let mut names = (1..).map(|number| path.with_added_extension(format!("{label}-{number}")));
    let kept = names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default();
    fs::rename(path, &kept).map(|()| kept)
}
