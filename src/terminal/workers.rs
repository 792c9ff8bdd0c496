//! The two threads that keep slow work away from drawing. One saves, and the other runs long calculations.

use std::{
    io,
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use super::Message;
use crate::{
    app::{Event, Save},
    host::Saver,
    screens::requests::{Job, Ticket},
    script::{Waiting, warn},
    store::Store,
};

/// How long saving may delay an exit that a signal has asked for.
const GRACE_PERIOD: Duration = Duration::from_millis(700);
/// A write that has failed is tried again this often.
const RETRY_INTERVAL: Duration = Duration::from_secs(2);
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
            let saver = Saver::new(self.store.clone());
            let replies = self.replies.clone();
            let handle = thread::Builder::new().spawn(move || run_saver(saver, &queue, &replies))?;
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

/// Saves until the queue is closed, and then tries one last time. All that arrives during a write is written at once.
fn run_saver(mut saver: Saver, queue: &Receiver<Save>, replies: &Sender<Message>) {
    let send_replies = |saver: &mut Saver| {
        for event in saver.take_replies() {
            replies.send(Message::Event(event)).ok();
        }
    };
    let mut is_open = true;
    while is_open {
        let timeout = if saver.has_unwritten() { RETRY_INTERVAL } else { Duration::MAX };
        match queue.recv_timeout(timeout) {
            Ok(save) => saver.apply(save),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => is_open = false,
        }
        for save in queue.try_iter() {
            saver.apply(save);
        }
        send_replies(&mut saver);
        saver.write();
        send_replies(&mut saver);
    }
    saver.write_before_exit();
    send_replies(&mut saver);
}

fn run_jobs(queue: &Receiver<(Ticket, Job)>, replies: &Sender<Message>) {
    while let Ok(first) = queue.recv() {
        // Only the latest job is still wanted.
        let (ticket, job) = queue.try_iter().last().unwrap_or(first);
        let answer = job();
        replies.send(Message::Event(Event::Answer(ticket, answer))).ok();
    }
}
