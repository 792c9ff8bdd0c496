//! The saved game and the results: versioned JSON files, described in `docs/saved-data.md`.

use std::{
    fs,
    io::{self},
    mem,
    path::{Path, PathBuf},
};

use fs::File;
use serde_json::Value;

use super::{
    deferred,
    disk::{
        shown, {self},
    },
    document::{
        Format, Found, Problem, set_aside, unavailable, {self},
    },
    game::{
        GAME, {self},
    },
    lenient, migrate, players,
};
use crate::{
    math::dice::Seed,
    play::{
        player::Player,
        progress::{Change, Progress},
        record,
        record::MOST_RECORD_BYTES,
        round::Round,
    },
    text::{joined, printable, printable_lines},
};
const RESULTS: Format = Format { name: "results.json", migrations: &[migrate::results_1_to_2] };
const LAST_GAME: &str = "last-game.txt";
const MOST_PARTS_NAMED: usize = 3;

/// What goes wrong is kept for [`Self::take_problems`], since play goes on regardless.
#[derive(Clone, Debug, Default)]
pub(crate) struct Data {
    folder: Option<PathBuf>,
    pub(crate) player: Player,
    /// Under `--no-save`, no file is made, changed or renamed.
    pub(crate) is_read_only: bool,
    problems: Vec<Problem>,
    told: usize,
    /// What is still to be written. It stays here through any failure.
    results: Vec<Change>,
    game: Option<Round>,
    finished: Vec<Seed>,
    /// The record of a game that has ended since any other was saved.
    last_game: Option<String>,
    is_new_player: bool,
    /// After one wait in vain, the lock is only tried.
    is_lock_stuck: bool,
}

impl Data {
    pub(super) fn new(folder: Option<PathBuf>) -> Self {
        Self { folder, ..Self::default() }
    }

    pub(super) fn of(self, player: Player, is_read_only: bool) -> Self {
        Self { player, is_read_only, ..self }
    }

    /// Has the player listed from the next write on, even with nothing else to save.
    pub(crate) fn enrol(&mut self) {
        self.is_new_player = self.player.named().is_some();
    }

    /// The last game, finished or not, as a record.
    pub(crate) fn last_record(&mut self) -> Option<String> {
        let finished = disk::read_small(&self.folder.as_ref()?.join(LAST_GAME), MOST_RECORD_BYTES);
        finished.map(|text| printable_lines(&text)).or_else(|| self.game().map(|round| record::write(&round)))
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
        let (round, faults) = game::open(&self.load(&GAME)?);
        self.report_unread(&GAME, &faults);
        round.filter(|round| !round.is_over())
    }

    pub(crate) fn progress(&mut self) -> Progress {
        self.read_progress().0
    }

    /// Like [`Self::progress`], and reports what is left out. The screens would do so at every start, for ever.
    pub(crate) fn audited_progress(&mut self) -> Progress {
        let (progress, unread) = self.read_progress();
        self.report_unread(&RESULTS, &unread);
        progress
    }

    /// The results as every copy has them, unless the file cannot be used.
    pub(crate) fn shared_progress(&mut self) -> Option<Progress> {
        let progress = self.progress();
        self.problems.iter().all(|problem| !problem.stops_saving()).then_some(progress)
    }

    /// With those that are deferred. The file is read first, so that a batch being added is never counted twice.
    fn read_progress(&mut self) -> (Progress, Vec<String>) {
        let (mut progress, unread): (Progress, _) =
            self.load(&RESULTS).map(|json| lenient::read(&json)).unwrap_or_default();
        for (_, changes) in self.folder.as_deref().map(deferred::batches).unwrap_or_default() {
            changes.iter().for_each(|change| progress.apply(change));
        }
        (progress, unread)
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

    pub(crate) fn record(&mut self, change: Change) {
        self.results.push(change);
    }

    pub(crate) fn keep_game(&mut self, round: Round) {
        self.finished.retain(|&id| id != round.id);
        (self.game, self.last_game) = (Some(round), None);
    }

    pub(crate) fn finish_game(&mut self, round: &Round) {
        self.last_game = Some(record::write(round));
        self.forget_game(round.id);
    }

    pub(super) fn forget_game(&mut self, id: Seed) {
        self.finished.push(id);
    }

    pub(crate) fn has_unwritten(&self) -> bool {
        !self.results.is_empty() || self.game.is_some() || !self.finished.is_empty() || self.is_new_player
    }

    pub(crate) fn unwritten_results(&self) -> usize {
        self.results.len()
    }

    /// Writes what it can of what is waiting. The results go first, and a finished game stays saved until they have
    /// gone: a failure or a kill leaves a game that is counted or still saved, never one that is neither.
    pub(crate) fn write(&mut self) {
        if self.is_read_only {
            (self.results, self.game, self.finished, self.is_new_player) = Default::default();
        }
        if !self.has_unwritten() {
            return;
        }
        let Some((folder, lock)) = self.take_turn() else { return };
        self.is_new_player =
            !self.attempt(players::enrol(&folder, &self.player).map_err(|error| unavailable(&folder, &error)));
        let results = mem::take(&mut self.results);
        let is_settled = match lock {
            _ if results.is_empty() => true,
            Some(_) => self.change(&RESULTS, |path, json| add(path, json, &results)),
            None => self.attempt(deferred::put_by(&folder, &results).map_err(|error| unavailable(&folder, &error))),
        };
        if !is_settled {
            self.results = results;
        }
        // The record is only a convenience, so it is not tried again.
        if let Some(record) = self.last_game.take() {
            disk::replace(&folder.join(LAST_GAME), record.as_bytes()).ok();
        } else if self.game.is_some() {
            fs::remove_file(folder.join(LAST_GAME)).ok();
        }
        if let Some(round) = self.game.take()
            && !self.change(&GAME, |path, old| game::save(path, old, &round))
        {
            self.game = Some(round);
        }
        let finished = self.finished.clone();
        if is_settled && !finished.is_empty() && self.change(&GAME, |path, old| game::forget(path, old, &finished)) {
            self.game.take_if(|round| finished.contains(&round.id));
            self.finished.clear();
        }
    }

    /// The folder, with its lock unless another copy keeps that.
    fn take_turn(&mut self) -> Option<(PathBuf, Option<File>)> {
        let turn = match self.folder.clone() {
            None => Err(Problem::Unavailable("there is no home folder".into())),
            Some(folder) => match disk::lock(&folder, !self.is_lock_stuck) {
                Ok(lock) => Ok((folder, lock)),
                Err(error) => Err(unavailable(&folder, &error)),
            },
        };
        self.is_lock_stuck = matches!(turn, Ok((_, None)));
        turn.map_err(|problem| self.report(problem)).ok()
    }

    /// Needs no lock, since a file is only ever replaced whole.
    fn load(&mut self, format: &Format) -> Option<Value> {
        match format.read(&self.folder.as_ref()?.join(format.name)) {
            Ok(Found::Json(json)) => return Some(json),
            Ok(Found::Nothing) => {}
            Ok(Found::NotJson(why)) if self.is_read_only => {
                self.report(Problem::PartlyRead { file: format.name.into(), why })
            }
            Ok(Found::NotJson(_)) => {
                let _turn = self.take_turn()?;
                self.change(format, |_, _| Ok(()));
            }
            Err(problem) => self.report(problem),
        }
        None
    }

    /// Runs `act` with the file's content, once a damaged file is out of its way. Returns as [`Self::attempt`] does.
    fn change(&mut self, format: &Format, act: impl FnOnce(&Path, Option<Value>) -> io::Result<()>) -> bool {
        let path = self.folder.clone().unwrap_or_default().join(format.name);
        let result = format.read(&path).and_then(|found| {
            let json = match found {
                Found::Nothing => None,
                Found::Json(json) => Some(json),
                Found::NotJson(why) => {
                    let kept = set_aside(&path, "damaged").map_err(|error| unavailable(&path, &error))?;
                    self.problems.push(Problem::SetAside { file: format.name.into(), why, kept: shown(&kept) });
                    None
                }
            };
            act(&path, json).map_err(|error| unavailable(&path, &error))
        });
        self.attempt(result)
    }

    /// Reports a failure, and returns whether the matter is settled: done, or never to be done.
    fn attempt(&mut self, result: Result<(), Problem>) -> bool {
        let is_settled = !matches!(result, Err(Problem::Unavailable(_)));
        result.unwrap_or_else(|problem| self.report(problem));
        is_settled
    }
}

/// Adds to the results as they stand on disk, so that no other copy's are lost.
fn add(path: &Path, json: Option<Value>, changes: &[Change]) -> io::Result<()> {
    let (mut json, batches) = (json.unwrap_or_else(|| RESULTS.empty()), deferred::batches(disk::folder_of(path)));
    let (before, _) = lenient::read::<Progress>(&json);
    let mut after = before.clone();
    batches.iter().flat_map(|(_, earlier)| earlier).chain(changes).for_each(|change| after.apply(change));
    lenient::write(&mut json, &before, &after);
    document::write(path, &json)?;
    for (batch, _) in batches {
        fs::remove_file(batch).ok();
    }
    Ok(())
}
