//! The saved game and the results: versioned JSON files, described in `docs/saved-data.md`.

use std::{
    fs,
    io::{
        Read, {self},
    },
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::disk::{
    shown, {self},
};
use crate::{
    math::dice::Seed,
    play::{
        progress::{Change, Progress},
        round::Round,
    },
    text::printable,
};

const VERSION: u64 = 2;
const GAME: &str = "game.json";
const RESULTS: &str = "results.json";
/// Far more than either file can grow to.
const MOST_BYTES: u64 = 16 << 20;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Problem {
    #[error("{file} was damaged ({why}). It is kept as {kept}.")]
    SetAside { file: String, why: String, kept: String },
    #[error("{file} is from a newer version of arcade. It is left untouched, and not used.")]
    Newer { file: String },
    #[error("Games and results cannot be saved: {0}")]
    Unavailable(String),
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u64,
    #[serde(flatten)]
    content: T,
}

#[derive(Deserialize)]
struct VersionOnly {
    version: u64,
}

enum Found<T> {
    Nothing,
    Whole(T),
    Damaged(String),
}

/// What goes wrong is kept for [`Self::take_problems`], since play goes on regardless.
#[derive(Clone, Debug)]
pub(crate) struct Data {
    folder: Option<PathBuf>,
    problems: Vec<Problem>,
    told: usize,
}

impl Data {
    pub(super) fn new(folder: Option<PathBuf>) -> Self {
        Self { folder, problems: Vec::new(), told: 0 }
    }

    /// The problems that the player has not yet been told of.
    pub(crate) fn take_problems(&mut self) -> Vec<Problem> {
        self.problems[std::mem::replace(&mut self.told, self.problems.len())..].to_vec()
    }

    fn report(&mut self, problem: Problem) {
        let is_same = |known: &Problem| {
            *known == problem || matches!((known, &problem), (Problem::Unavailable(_), Problem::Unavailable(_)))
        };
        if !self.problems.iter().any(is_same) {
            self.problems.push(problem);
        }
    }

    pub(crate) fn game(&mut self) -> Option<Round> {
        self.load(GAME).filter(|round: &Round| !round.is_over())
    }

    pub(crate) fn progress(&mut self) -> Progress {
        self.load(RESULTS).unwrap_or_default()
    }

    /// The results on disk, unless they may lack some that could not be written.
    pub(crate) fn shared_progress(&mut self) -> Option<Progress> {
        let progress = self.progress();
        self.problems.iter().all(|problem| matches!(problem, Problem::SetAside { .. })).then_some(progress)
    }

    /// The results go first: a kill in between then leaves a game that is counted and still saved, never one that
    /// is neither.
    pub(crate) fn write(&mut self, changes: &[Change], game: Option<&Round>, finished: &[Seed]) {
        if !changes.is_empty() {
            self.record(changes);
        }
        if let Some(round) = game {
            self.save_game(round);
        }
        if !finished.is_empty() {
            self.forget_game(finished);
        }
    }

    fn save_game(&mut self, round: &Round) {
        self.change(GAME, |path, _: Option<Round>| write(path, round));
    }

    /// Removes the saved game if it is one of these: another copy of the program may since have saved its own.
    fn forget_game(&mut self, ids: &[Seed]) {
        self.change(GAME, |path, saved: Option<Round>| {
            if saved.is_some_and(|saved| ids.contains(&saved.id)) { fs::remove_file(path) } else { Ok(()) }
        });
    }

    /// Adds to the results as they stand on disk, so that no other copy's are lost.
    fn record(&mut self, changes: &[Change]) {
        self.change(RESULTS, |path, progress: Option<Progress>| {
            let mut progress = progress.unwrap_or_default();
            changes.iter().for_each(|change| progress.apply(change));
            write(path, &progress)
        });
    }

    /// Needs no lock, since a file is only ever replaced whole.
    fn load<T: DeserializeOwned>(&mut self, name: &str) -> Option<T> {
        match read(&self.folder.as_ref()?.join(name)) {
            Ok(Found::Whole(content)) => return Some(content),
            Ok(Found::Nothing) => {}
            Ok(Found::Damaged(_)) => self.change(name, |_, _: Option<T>| Ok(())),
            Err(problem) => self.report(problem),
        }
        None
    }

    /// Runs `act` under the lock, with the file's content, once a damaged file is out of its way.
    fn change<T: DeserializeOwned>(&mut self, name: &str, act: impl FnOnce(&Path, Option<T>) -> io::Result<()>) {
        let attempt = || {
            let folder = self.folder.as_ref().ok_or(Problem::Unavailable("there is no home folder".into()))?;
            let path = folder.join(name);
            let _lock = disk::lock(folder).map_err(|error| unavailable(folder, &error))?;
            let content = match read(&path)? {
                Found::Nothing => None,
                Found::Whole(content) => Some(content),
                Found::Damaged(why) => {
                    let kept = set_aside(&path).map_err(|error| unavailable(&path, &error))?;
                    self.problems.push(Problem::SetAside { file: name.into(), why, kept: shown(&kept) });
                    None
                }
            };
            act(&path, content).map_err(|error| unavailable(&path, &error))
        };
        if let Err(problem) = attempt() {
            self.report(problem);
        }
    }
}

fn unavailable(path: &Path, error: &io::Error) -> Problem {
    Problem::Unavailable(format!("{}: {error}", shown(path)))
}

fn read<T: DeserializeOwned>(path: &Path) -> Result<Found<T>, Problem> {
    let mut bytes = Vec::new();
    let Some(file) = disk::open(path).map_err(|error| unavailable(path, &error))? else { return Ok(Found::Nothing) };
    file.take(MOST_BYTES).read_to_end(&mut bytes).map_err(|error| unavailable(path, &error))?;
    let content = match serde_json::from_slice(&bytes) {
        Ok(VersionOnly { version }) if version > VERSION => return Err(Problem::Newer { file: shown(path) }),
        Ok(VersionOnly { version: 1 }) => serde_json::from_slice(&bytes).and_then(|mut json: serde_json::Value| {
            if path.ends_with(GAME) {
                super::migrate::GAME[0](&mut json)
            } else {
                super::migrate::RESULTS[0](&mut json)
            }
            json["version"] = VERSION.into();
            serde_json::from_value(json)
        }),
        _ => serde_json::from_slice(&bytes),
    };
    Ok(match content {
        Ok(Versioned { version: VERSION, content }) => Found::Whole(content),
        Ok(_) => Found::Damaged("there is no version 0".into()),
        Err(error) => Found::Damaged(printable(&error.to_string().chars().take(120).collect::<String>())),
    })
}

fn write(path: &Path, content: &impl Serialize) -> io::Result<()> {
    let mut bytes = serde_json::to_vec(&Versioned { version: VERSION, content })?;
    bytes.push(b'\n');
    disk::replace(path, &bytes)
}

fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1..).map(|number| path.with_added_extension(format!("damaged-{number}")));
    let kept = names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default();
    fs::rename(path, &kept).map(|()| kept)
}
