//! What a screen can ask the app to do. The requests are queued, and carried out once the screen has handled its event.

use std::{any::Any, mem};

use super::Screen;
use crate::{
    config::Assignment,
    math::dice::{Dice, Purpose, Seed},
    play::{
        player::{Player, TypedName},
        progress::Change,
        round::{MatchSetup, Round},
    },
};

/// Identifies a background job, so that the answer of one that was cancelled or replaced can be dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ticket(u64);

/// The result of a background job. The screen that started the job knows its type, and downcasts it.
pub(crate) type Answer = Box<dyn Any + Send>;
pub(crate) type Job = Box<dyn FnOnce() -> Answer + Send>;

/// The [`Answer`] to [`Request::SaveFile`]: where the player can find the file, or else why it was not written.
pub(crate) type SavedFile = Result<String, String>;

/// A file for the player to take away, as opposed to one that the program keeps.
pub(crate) struct NewFile {
    pub(crate) name: String,
    pub(crate) text: String,
}

pub(crate) enum Request {
    /// Opens a screen on top of the current one.
    Open(Box<dyn Screen>),
    /// Closes the top screen.
    Close,
    BackToMenu,
    /// Shows the user a short message.
    Notify(String),
    /// Applies a change to the player's results, and saves it.
    Record(Change),
    /// Saves an unfinished game for Continue, or forgets the saved game once it is finished.
    Keep(Box<Round>),
    /// Changes a setting.
    Assign(Assignment),
    /// Makes this the current player.
    Switch(Player),
    Rename(Player, TypedName),
    /// Erases a named player.
    Remove(Player),
    /// Reloads the results from disk, to take in those that another copy of the program has saved.
    ReadResults,
    /// Reads every player's high scores from disk.
    ReadScores,
    /// Runs a job on a worker thread.
    Work(Ticket, Job),
    SaveFile(Ticket, NewFile),
    /// Asks the player for a course or a record, and opens it.
    OpenFile,
}

/// The queue of requests. It also hands out seeds, so that screens need no source of chance of their own.
pub(crate) struct Requests {
    queue: Vec<Request>,
    dice: Dice,
    tickets_issued: u64,
}

impl Requests {
    pub(crate) fn new(seed: Seed) -> Self {
        Self { queue: Vec::new(), dice: seed.dice(Purpose::Series), tickets_issued: 0 }
    }

    /// Empties the queue, and returns what was in it.
    pub(crate) fn take(&mut self) -> Vec<Request> {
        mem::take(&mut self.queue)
    }

    pub(crate) fn request(&mut self, request: Request) {
        self.queue.push(request);
    }

    pub(crate) fn open(&mut self, screen: impl Screen) {
        self.request(Request::Open(Box::new(screen)));
    }

    pub(crate) fn close(&mut self) {
        self.request(Request::Close);
    }

    pub(super) fn notify(&mut self, text: String) {
        self.request(Request::Notify(text));
    }

    pub(super) fn record(&mut self, change: Change) {
        self.request(Request::Record(change));
    }

    /// Runs a job on a worker thread. Its answer goes to the screen that [awaits](Screen::awaits) the ticket.
    pub(super) fn work<T: Any + Send>(&mut self, job: impl FnOnce() -> T + Send + 'static) -> Ticket {
        let ticket = self.new_ticket();
        let boxed_job: Job = Box::new(|| Box::new(job()));
        self.request(Request::Work(ticket, boxed_job));
        ticket
    }

    /// The answer is a [`SavedFile`], and goes to the screen that awaits the ticket.
    pub(super) fn save_file(&mut self, name: String, text: String) -> Ticket {
        let ticket = self.new_ticket();
        self.request(Request::SaveFile(ticket, NewFile { name, text }));
        ticket
    }

    fn new_ticket(&mut self) -> Ticket {
        self.tickets_issued += 1;
        Ticket(self.tickets_issued)
    }

    pub(super) fn seed(&mut self) -> Seed {
        self.dice.seed()
    }

    /// A seed that is short enough for a player to pass on.
    pub(super) fn game_seed(&mut self) -> Seed {
        self.dice.short_seed()
    }

    /// Starts a round with a new id, and with a new seed unless one is given.
    pub(crate) fn new_round(&mut self, setup: MatchSetup, seed: Option<Seed>) -> Round {
        let seed = seed.unwrap_or_else(|| self.game_seed());
        let id = self.seed();
        Round::new(setup, seed, id)
    }
}
