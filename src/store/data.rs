//! One player's saved game and results. The files are described in `docs/saved-data.md`.
//!
//! Changes are queued in memory until [`Data::write`], and stay queued if that fails. No method returns an error, since
//! play must go on regardless. Whatever goes wrong is kept for [`Data::take_problems`].

use std::{
    io, mem,
    path::{Path, PathBuf},
};

use serde_json::Value;

use super::{
    deferred, disk,
    document::{self, Content, Format, Problem},
    game::{self, GAME},
    lenient, players,
    results::{self, RESULTS},
};
use crate::{
    math::dice::Seed,
    play::{
        player::Player,
        progress::{Change, Progress},
        record::{self, MOST_RECORD_BYTES},
        round::Round,
    },
    text::{joined, printable, printable_lines, printable_path},
};

/// This file holds the record of a game that has ended since any other was saved.
pub(super) const LAST_GAME_FILE: &str = "last-game.txt";
/// These limit the length of a notice about the unreadable parts of a file.
const MAX_FAULTS_NAMED: usize = 3;
const MAX_FAULT_CHARS: usize = 120;
/// A virus scanner or a backup may hold a file open for a moment, so the last write is tried for about a second.
const LAST_WRITE_TRIES: u32 = 10;

#[derive(Clone, Debug, Default)]
pub(crate) struct Data {
    /// This is `None` if there is no home folder.
    folder: Option<PathBuf>,
    pub(crate) player: Player,
    /// Under `--no-save`, no file is made, changed or renamed.
    pub(crate) is_read_only: bool,
    pending: Pending,
    /// Every problem so far, so that none is reported twice.
    problems: Vec<Problem>,
    /// How many of `problems` have been handed out by [`Self::take_problems`].
    problems_taken: usize,
    /// Whether the last wait for the lock was in vain. If so, the next write tries the lock only once.
    is_lock_stuck: bool,
}

/// The changes that are still to be written.
#[derive(Clone, Debug, Default)]
struct Pending {
    results: Vec<Change>,
    game: Option<Round>,
    /// The ids of games that have ended, and so must not remain as the saved game.
    finished_ids: Vec<Seed>,
    /// The text for [`LAST_GAME_FILE`].
    last_record: Option<String>,
    /// Whether the player's name is to be written even if there is nothing else to save.
    is_new_player: bool,
}

/// A write failed in a way that may pass, so its change must stay queued.
struct TryAgain;

/// A player's folder, made ready for writing.
struct WriteAccess {
    folder: PathBuf,
    /// This is `None` if another copy of the program holds the lock.
    lock: Option<disk::Lock>,
}

impl Data {
    pub(super) fn new(folder: Option<PathBuf>, player: Player, is_read_only: bool) -> Self {
        Self { folder, player, is_read_only, ..Self::default() }
    }

    /// Reads the saved game, if there is an unfinished one.
    pub(crate) fn game(&mut self) -> Option<Round> {
        let json = self.load(&GAME)?;
        let (round, faults) = game::open(&json);
        self.report_unread(&GAME, &faults);
        round.filter(|round| !round.is_over())
    }

    /// The record of the last game, finished or not.
    pub(crate) fn last_record(&mut self) -> Option<String> {
        let path = self.folder.as_ref()?.join(LAST_GAME_FILE);
        match disk::read_small(&path, MOST_RECORD_BYTES) {
            Some(text) => Some(printable_lines(&text)),
            None => self.game().map(|round| record::write(&round)),
        }
    }

    /// Reads the results. Unreadable parts are passed over in silence, or the screens would report them at every start.
    pub(crate) fn progress(&mut self) -> Progress {
        let (progress, _unread) = self.read_progress();
        progress
    }

    /// Reads the results without changing any file. Any problem is left for whoever reads them next.
    pub(crate) fn peek_at_progress(&self) -> Progress {
        Self { is_read_only: true, ..self.clone() }.progress()
    }

    /// Reads the results, and reports any parts that cannot be read.
    pub(crate) fn audited_progress(&mut self) -> Progress {
        let (progress, unread) = self.read_progress();
        self.report_unread(&RESULTS, &unread);
        progress
    }

    /// Reads the results, including those of other copies of the program. Returns `None` if saving has ever been
    /// stopped, because the file may then lack results that the caller has.
    pub(crate) fn shared_progress(&mut self) -> Option<Progress> {
        let progress = self.progress();
        if self.problems.iter().any(Problem::stops_saving) { None } else { Some(progress) }
    }

    /// Returns the results, including the deferred ones, and the paths of the parts that could not be read.
    fn read_progress(&mut self) -> (Progress, Vec<String>) {
        // The file is read before the batches, so that a batch that another copy is adding is never counted twice.
        let json = self.load(&RESULTS).unwrap_or_else(|| RESULTS.empty());
        let (mut progress, unread) = lenient::read::<Progress>(&json);
        if let Some(folder) = &self.folder {
            for change in deferred::waiting_batches(folder, &json).iter().flat_map(|batch| &batch.changes) {
                progress.apply(change);
            }
        }
        (progress, unread)
    }

    /// Reads a file. That needs no lock, since a file is only ever replaced whole.
    fn load(&mut self, format: &Format) -> Option<Value> {
        let path = self.folder.as_ref()?.join(format.file_name);
        match format.read(&path) {
            Ok(Content::Json(json)) => return Some(json),
            Ok(Content::Missing) => {}
            Ok(Content::Damaged(why)) if self.is_read_only => {
                self.report(Problem::PartlyRead { file: format.file_name.into(), why });
            }
            Ok(Content::Damaged(_)) => {
                // An update that changes nothing reads the file again under the lock, and sets it aside.
                let access = self.write_access()?;
                self.update(&access, format, |_, _| Ok(())).ok();
            }
            Err(problem) => self.report(problem),
        }
        None
    }

    /// Makes the next write store the player's name, so that they are listed even with nothing else to save.
    pub(crate) fn register_player(&mut self) {
        self.pending.is_new_player = self.player.named().is_some();
    }

    /// Queues a change to the results.
    pub(crate) fn queue_change(&mut self, change: Change) {
        self.pending.results.push(change);
    }

    /// Queues an unfinished game to be the saved game.
    pub(crate) fn queue_game(&mut self, round: Round) {
        self.pending.finished_ids.retain(|&id| id != round.id);
        self.pending.game = Some(round);
        self.pending.last_record = None;
    }

    /// Queues the record of a game that has ended, and its removal as the saved game.
    pub(crate) fn finish_game(&mut self, round: &Round) {
        self.pending.last_record = Some(record::write(round));
        self.forget_game(round.id);
    }

    pub(super) fn forget_game(&mut self, id: Seed) {
        self.pending.finished_ids.push(id);
    }

    pub(crate) fn has_unwritten(&self) -> bool {
        let Pending { results, game, finished_ids, is_new_player, .. } = &self.pending;
        !results.is_empty() || game.is_some() || !finished_ids.is_empty() || *is_new_player
    }

    pub(crate) fn unwritten_results(&self) -> usize {
        self.pending.results.len()
    }

    /// Writes as much as it can of what is queued.
    pub(crate) fn write(&mut self) {
        if self.is_read_only {
            self.pending = Pending::default();
        }
        if !self.has_unwritten() {
            return;
        }
        let Some(access) = self.write_access() else { return };
        self.write_player_name(&access);
        self.write_results(&access);
        self.write_last_record(&access);
        self.write_game(&access);
        // A finished game stays saved until its result is written. So after a failure or a kill, every game is either
        // counted or still saved.
        if self.pending.results.is_empty() {
            self.remove_finished_game(&access);
        }
    }

    /// Writes what is queued for the last time, before the program exits.
    ///
    /// Results that `results.json` will not take go into a deferred batch, where they count just the same.
    pub(crate) fn write_before_exit(&mut self) {
        for _ in 0..LAST_WRITE_TRIES {
            self.write();
            if !self.has_unwritten() {
                return;
            }
            let Some(access) = self.write_access() else { return };
            if !self.pending.results.is_empty() && deferred::write_batch(&access.folder, &self.pending.results).is_ok()
            {
                self.pending.results.clear();
                continue;
            }
            drop(access);
            disk::pause_before_retry();
        }
    }

    /// Whether there is a folder to save in. If there is none, the player has been told that nothing can be saved.
    pub(crate) fn has_folder(&self) -> bool {
        self.folder.as_ref().is_some_and(|folder| folder.is_dir())
    }

    fn write_player_name(&mut self, access: &WriteAccess) {
        let result = players::store_name(&access.folder, &self.player);
        let result = result.map_err(|error| Problem::unavailable(&access.folder, &error));
        self.pending.is_new_player = self.report_failure(result).is_err();
    }

    fn write_results(&mut self, access: &WriteAccess) {
        if self.pending.results.is_empty() {
            return;
        }
        let changes = mem::take(&mut self.pending.results);
        let outcome = if access.lock.is_some() {
            self.update(access, &RESULTS, |path, old| results::add(path, old, &changes))
        } else {
            let result = deferred::write_batch(&access.folder, &changes);
            self.report_failure(result.map_err(|error| Problem::unavailable(&access.folder, &error)))
        };
        if outcome.is_err() {
            self.pending.results = changes;
        }
    }

    /// The record is only a convenience, so a failure is neither reported nor tried again.
    fn write_last_record(&mut self, access: &WriteAccess) {
        let path = access.folder.join(LAST_GAME_FILE);
        if let Some(record) = self.pending.last_record.take() {
            disk::replace(&path, record.as_bytes()).ok();
        } else if self.pending.game.is_some() {
            disk::remove(&path).ok();
        }
    }

    fn write_game(&mut self, access: &WriteAccess) {
        let Some(round) = self.pending.game.take() else { return };
        if self.update(access, &GAME, |path, old| game::save(path, old, &round)).is_err() {
            self.pending.game = Some(round);
        }
    }

    fn remove_finished_game(&mut self, access: &WriteAccess) {
        if self.pending.finished_ids.is_empty() {
            return;
        }
        let ids = self.pending.finished_ids.clone();
        if self.update(access, &GAME, |path, old| game::remove_if_among(path, old, &ids)).is_ok() {
            self.pending.game.take_if(|round| ids.contains(&round.id));
            self.pending.finished_ids.clear();
        }
    }

    /// Creates the player's folder and tries to lock it. Returns `None`, with a report, if the folder cannot be used.
    fn write_access(&mut self) -> Option<WriteAccess> {
        let Some(folder) = self.folder.clone() else {
            self.report(Problem::Unavailable("there is no home folder".into()));
            return None;
        };
        let should_wait = !self.is_lock_stuck;
        match disk::lock(&folder, should_wait) {
            Ok(lock) => {
                self.is_lock_stuck = lock.is_none();
                Some(WriteAccess { folder, lock })
            }
            Err(error) => {
                self.is_lock_stuck = false;
                self.report(Problem::unavailable(&folder, &error));
                None
            }
        }
    }

    /// Calls `change` with a file's path and its present content, and reports any failure.
    fn update(
        &mut self,
        access: &WriteAccess,
        format: &Format,
        change: impl FnOnce(&Path, Option<Value>) -> io::Result<()>,
    ) -> Result<(), TryAgain> {
        let path = access.folder.join(format.file_name);
        let result = self
            .read_or_set_aside(&path, format)
            .and_then(|old| change(&path, old).map_err(|error| Problem::unavailable(&path, &error)));
        self.report_failure(result)
    }

    /// Reads a file that is about to be overwritten. A damaged one is renamed, and then counts as missing.
    fn read_or_set_aside(&mut self, path: &Path, format: &Format) -> Result<Option<Value>, Problem> {
        match format.read(path)? {
            Content::Missing => Ok(None),
            Content::Json(json) => Ok(Some(json)),
            Content::Damaged(why) => {
                let kept = document::set_aside(path, "damaged").map_err(|error| Problem::unavailable(path, &error))?;
                self.problems.push(Problem::SetAside {
                    file: format.file_name.into(),
                    why,
                    kept: printable_path(&kept),
                });
                Ok(None)
            }
        }
    }

    /// Returns the problems that the player has not yet been told of.
    pub(crate) fn take_problems(&mut self) -> Vec<Problem> {
        let new_problems = self.problems[self.problems_taken..].to_vec();
        self.problems_taken = self.problems.len();
        new_problems
    }

    /// Reports a failure, and says whether to try again. A write to a file of a newer version is dropped instead,
    /// because it can never succeed.
    fn report_failure(&mut self, result: Result<(), Problem>) -> Result<(), TryAgain> {
        let Err(problem) = result else { return Ok(()) };
        let may_pass = problem.is_unavailable();
        self.report(problem);
        if may_pass { Err(TryAgain) } else { Ok(()) }
    }

    /// Keeps a problem unless it repeats an earlier one. One notice that nothing can be saved is enough.
    fn report(&mut self, problem: Problem) {
        let is_repeat =
            |earlier: &Problem| *earlier == problem || (earlier.is_unavailable() && problem.is_unavailable());
        if !self.problems.iter().any(is_repeat) {
            self.problems.push(problem);
        }
    }

    fn report_unread(&mut self, format: &Format, faults: &[String]) {
        if faults.is_empty() {
            return;
        }
        let shortened = |fault: &String| printable(&fault.chars().take(MAX_FAULT_CHARS).collect::<String>());
        let why = joined(faults.iter().take(MAX_FAULTS_NAMED).map(shortened), "; ");
        self.report(Problem::PartlyRead { file: format.file_name.into(), why });
    }
}
