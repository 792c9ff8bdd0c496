//! The saved game and the results: versioned JSON files, described in `docs/saved-data.md`.

use std::{
    fs,
    io::{self},
    path::{Path, PathBuf},
};

use serde_json::Value;

use super::{
    disk::{
        shown, {self},
    },
    document::{
        Format, Found, Problem, set_aside, unavailable, {self},
    },
    lenient, migrate,
};
use crate::{
    math::dice::Seed,
    play::{
        progress::{Change, Progress},
        round::Round,
        saved::SavedRound,
    },
    text::{joined, printable},
};

const GAME: Format = Format { name: "game.json", migrations: &[migrate::game_1_to_2] };
const RESULTS: Format = Format { name: "results.json", migrations: &[migrate::results_1_to_2] };
const MOST_PARTS_NAMED: usize = 3;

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
        let (round, faults) = open_game(&self.load(&GAME)?);
        self.report_unread(&GAME, &faults);
        round.filter(|round| !round.is_over())
    }

    pub(crate) fn progress(&mut self) -> Progress {
        self.load(&RESULTS).map(|json| lenient::read(&json).0).unwrap_or_default()
    }

    /// Like [`Self::progress`], and reports what is left out. The screens would do so at every start, for ever.
    pub(crate) fn audited_progress(&mut self) -> Progress {
        let (progress, unread) = self.load(&RESULTS).map(|json| lenient::read(&json)).unwrap_or_default();
        self.report_unread(&RESULTS, &unread);
        progress
    }

    /// The results on disk, unless they may lack some that could not be written.
    pub(crate) fn shared_progress(&mut self) -> Option<Progress> {
        let progress = self.progress();
        self.problems.iter().all(|problem| !problem.stops_saving()).then_some(progress)
    }

    fn report_unread(&mut self, format: &Format, faults: &[String]) {
        if !faults.is_empty() {
            let why = joined(
                faults
                    .iter()
                    .take(MOST_PARTS_NAMED)
                    .map(|fault| printable(&fault.chars().take(120).collect::<String>())),
                "; ",
            );
            self.report(Problem::PartlyRead { file: format.name.into(), why });
        }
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
        let new = SavedRound::from(round);
        self.change(&GAME, |path, json| {
            let old = json.map(|json| (lenient::read::<SavedRound>(&json).0, json));
            let (before, mut json) = match old {
                Some((_, json)) if !open_game(&json).1.is_empty() => {
                    set_aside(path, "unread")?;
                    (SavedRound::default(), GAME.empty())
                }
                Some((before, json)) if before.id == new.id => (before, json),
                _ => (SavedRound::default(), GAME.empty()),
            };
            lenient::write(&mut json, &before, &new);
            document::write(path, &json)
        });
    }

    /// Removes the saved game if it is one of these: another copy of the program may since have saved its own.
    fn forget_game(&mut self, ids: &[Seed]) {
        self.change(&GAME, |path, json| match json.map(|json| open_game(&json)) {
            Some((Some(saved), faults)) if ids.contains(&saved.id) => {
                if faults.is_empty() {
                    fs::remove_file(path)
                } else {
                    set_aside(path, "unread").map(drop)
                }
            }
            _ => Ok(()),
        });
    }

    /// Adds to the results as they stand on disk, so that no other copy's are lost.
    fn record(&mut self, changes: &[Change]) {
        self.change(&RESULTS, |path, json| {
            let mut json = json.unwrap_or_else(|| RESULTS.empty());
            let (before, _) = lenient::read::<Progress>(&json);
            let mut after = before.clone();
            changes.iter().for_each(|change| after.apply(change));
            lenient::write(&mut json, &before, &after);
            document::write(path, &json)
        });
    }

    /// Needs no lock, since a file is only ever replaced whole.
    fn load(&mut self, format: &Format) -> Option<Value> {
        match format.read(&self.folder.as_ref()?.join(format.name)) {
            Ok(Found::Json(json)) => return Some(json),
            Ok(Found::Nothing) => {}
            Ok(Found::NotJson(_)) => self.change(format, |_, _| Ok(())),
            Err(problem) => self.report(problem),
        }
        None
    }

    /// Runs `act` under the lock, with the file's content, once a damaged file is out of its way.
    fn change(&mut self, format: &Format, act: impl FnOnce(&Path, Option<Value>) -> io::Result<()>) {
        let attempt = || {
            let folder = self.folder.as_ref().ok_or(Problem::Unavailable("there is no home folder".into()))?;
            let path = folder.join(format.name);
            let _lock = disk::lock(folder).map_err(|error| unavailable(folder, &error))?;
            let json = match format.read(&path)? {
                Found::Nothing => None,
                Found::Json(json) => Some(json),
                Found::NotJson(why) => {
                    let kept = set_aside(&path, "damaged").map_err(|error| unavailable(&path, &error))?;
                    self.problems.push(Problem::SetAside { file: format.name.into(), why, kept: shown(&kept) });
                    None
                }
            };
            act(&path, json).map_err(|error| unavailable(&path, &error))
        };
        if let Err(problem) = attempt() {
            self.report(problem);
        }
    }
}

/// As much of a saved game as can be played, and what is wrong with the rest.
fn open_game(json: &Value) -> (Option<Round>, Vec<String>) {
    let (saved, mut faults) = lenient::read::<SavedRound>(json);
    let (round, fault) = saved.open();
    faults.extend(fault.map(|why| why.to_string()));
    (round, faults)
}
