//! What a screen may ask for. The app carries it out once the screen has had its turn.

use std::{any::Any, mem};

use super::Screen;
use crate::{
    config::Assignment,
    math::dice::{Dice, Purpose, Seed},
    play::{
        player::Player,
        progress::Change,
        round::{MatchSetup, Round},
    },
};

/// Matches an answer to its question, so that one that was cancelled or overtaken is dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ticket(u64);

/// Only the screen that asked knows what is in it.
pub(crate) type Answer = Box<dyn Any + Send>;
pub(crate) type Job = Box<dyn FnOnce() -> Answer + Send>;

pub(crate) enum Request {
    Open(Box<dyn Screen>),
    Close,
    BackToMenu,
    Notify(String),
    Record(Change),
    /// Keeps an unfinished game for Continue, or lets go of a finished one.
    Keep(Box<Round>),
    Assign(Assignment),
    Switch(Player),
    /// The results as they stand on disk, another copy's included.
    ReadResults,
    Work(Ticket, Job),
}

pub(crate) struct Requests {
    waiting: Vec<Request>,
    dice: Dice,
    tickets: u64,
}

impl Requests {
    pub(crate) fn new(seed: Seed) -> Self {
        Self { waiting: Vec::new(), dice: seed.dice(Purpose::Series), tickets: 0 }
    }

    pub(crate) fn take(&mut self) -> Vec<Request> {
        mem::take(&mut self.waiting)
    }

    pub(crate) fn request(&mut self, request: Request) {
        self.waiting.push(request);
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

    /// Runs a job off the event loop. Its answer goes to the screen that [awaits](Screen::awaits) the ticket.
    pub(super) fn work<T: Any + Send>(&mut self, job: impl FnOnce() -> T + Send + 'static) -> Ticket {
        self.tickets += 1;
        let ticket = Ticket(self.tickets);
        self.request(Request::Work(ticket, Box::new(|| Box::new(job()))));
        ticket
    }

    pub(super) fn seed(&mut self) -> Seed {
        self.dice.seed()
    }

    pub(super) fn game_seed(&mut self) -> Seed {
        self.dice.short_seed()
    }

    pub(crate) fn new_round(&mut self, setup: MatchSetup, seed: Option<Seed>) -> Round {
        Round::new(setup, seed.unwrap_or_else(|| self.game_seed()), self.seed())
    }
}
