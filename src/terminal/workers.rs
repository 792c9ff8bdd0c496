//! The two threads that keep slow work away from drawing. One saves, and the other runs long calculations.

use std::{
    io,
    sync::mpsc::{self, Receiver, Sender},
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use super::{Message, saver::Saver};
use crate::{
    app::{Event, Save},
    screens::requests::{Job, Ticket},
    script::{Waiting, warn},
    store::Store,
};

/// How long saving may delay an exit that a signal has asked for.
const GRACE_PERIOD: Duration = Duration::from_millis(700);
const POLL_INTERVAL: Duration = Duration::from_millis(1);
/// The input thread may still be sending at exit, so the channel cannot be read until it is empty.
const MOST_MESSAGES_PER_POLL: usize = 100_000;

/// Each thread starts when it is first needed.
pub(super) struct Workers {
    store: Store,
    replies: Sender<Message>,
    saver: Option<SaverThread>,
    jobs: Option<Sender<(Ticket, Job)>>,
}

struct SaverThread {
    saves: Sender<Save>,
    handle: JoinHandle<()>,
}

impl Workers {
    pub(super) fn new(store: Store, replies: Sender<Message>) -> Self {
        Self { store, replies, saver: None, jobs: None }
    }

    pub(super) fn save(&mut self, save: Save) -> io::Result<()> {
        if self.saver.is_none() {
            let (saves, queue) = mpsc::channel();
            let saver = Saver::new(self.store.clone(), self.replies.clone());
            let handle = thread::Builder::new().spawn(move || saver.run(&queue))?;
            self.saver = Some(SaverThread { saves, handle });
        }
        if let Some(saver) = &self.saver {
            saver.saves.send(save).ok();
        }
        Ok(())
    }

    pub(super) fn work(&mut self, ticket: Ticket, job: Job) -> io::Result<()> {
        if self.jobs.is_none() {
            let (jobs, queue) = mpsc::channel();
            let replies = self.replies.clone();
            thread::Builder::new().spawn(move || run_jobs(&queue, &replies))?;
            self.jobs = Some(jobs);
        }
        if let Some(jobs) = &self.jobs {
            jobs.send((ticket, job)).ok();
        }
        Ok(())
    }

    /// Waits for what is still to be saved, and reports any failure that the screen had no time to show.
    ///
    /// A signal cuts the wait short, whether it ended the program or comes during the wait. Returns the exit status,
    /// which is `status` unless such a later signal replaces it.
    pub(super) fn finish(self, messages: &Receiver<Message>, mut status: u8) -> u8 {
        let Some(saver) = self.saver else { return status };
        // Closing the queue tells the saver to end once it has written everything.
        drop(saver.saves);
        let _waiting = Waiting::for_a_while("the disk, to save".into());
        let mut signalled_at = if status == 0 { None } else { Some(Instant::now()) };
        loop {
            // This is decided before the messages are read, so that the saver's last notice is not missed.
            let is_over = saver.handle.is_finished() || signalled_at.is_some_and(|at| at.elapsed() > GRACE_PERIOD);
            for message in messages.try_iter().take(MOST_MESSAGES_PER_POLL) {
                match message {
                    Message::Event(Event::Notice(notice)) => warn(notice),
                    Message::Exit(signal_status) if signalled_at.is_none() && !is_over => {
                        signalled_at = Some(Instant::now());
                        status = signal_status;
                    }
                    _ => {}
                }
            }
            if is_over {
                return status;
            }
            thread::sleep(POLL_INTERVAL);
        }
    }
}

fn run_jobs(queue: &Receiver<(Ticket, Job)>, replies: &Sender<Message>) {
    while let Ok(first) = queue.recv() {
        // Only the latest job is still wanted.
        let (ticket, job) = queue.try_iter().last().unwrap_or(first);
        let answer = job();
        replies.send(Message::Event(Event::Answer(ticket, answer))).ok();
    }
}
