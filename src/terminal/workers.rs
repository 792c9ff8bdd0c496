//! The effects that take time, run off the drawing thread: saving, and long sums.

use std::{
    io::{self},
    sync::mpsc::{
        Receiver, Sender, {self},
    },
    thread::{
        JoinHandle, {self},
    },
    time::{Duration, Instant},
};

use super::{Message, saver::keep_saving};
use crate::{
    app::{Event, Save},
    screens::requests::{Job, Ticket},
    script::{Waiting, warn},
    store::Store,
};

/// How long saving may delay an exit that a signal has asked for.
const LAST_MOMENT: Duration = Duration::from_millis(700);
const GLANCE: Duration = Duration::from_millis(1);

/// Each thread starts when it is first needed.
pub(super) struct Workers {
    store: Store,
    replies: Sender<Message>,
    saver: Option<(Sender<Save>, JoinHandle<()>)>,
    solver: Option<Sender<(Ticket, Job)>>,
}

impl Workers {
    pub(super) fn new(store: Store, replies: Sender<Message>) -> Self {
        Self { store, replies, saver: None, solver: None }
    }

    pub(super) fn save(&mut self, save: Save) -> io::Result<()> {
        if self.saver.is_none() {
            let ((saves, queue), store, replies) = (mpsc::channel(), self.store.clone(), self.replies.clone());
            self.saver = Some((saves, thread::Builder::new().spawn(move || keep_saving(store, &queue, &replies))?));
        }
        if let Some((saves, _)) = &self.saver {
            saves.send(save).ok();
        }
        Ok(())
    }

    pub(super) fn work(&mut self, ticket: Ticket, job: Job) -> io::Result<()> {
        if self.solver.is_none() {
            let ((jobs, queue), replies) = (mpsc::channel::<(Ticket, Job)>(), self.replies.clone());
            thread::Builder::new().spawn(move || {
                while let Ok(first) = queue.recv() {
                    // Only the latest job is still wanted.
                    let (ticket, job) = queue.try_iter().last().unwrap_or(first);
                    replies.send(Message::Event(Event::Answer(ticket, job()))).ok();
                }
            })?;
            self.solver = Some(jobs);
        }
        if let Some(jobs) = &self.solver {
            jobs.send((ticket, job)).ok();
        }
        Ok(())
    }

    /// Waits for what is still to be saved, and reports any failure that the screen had no time to show.
    /// A signal, the one that ended the program or a later one, cuts the wait short. Returns the exit status.
    pub(super) fn finish(self, messages: &Receiver<Message>, mut status: u8) -> u8 {
        let Some((saves, thread)) = self.saver else { return status };
        drop(saves);
        let _waiting = Waiting::for_a_while("the disk, to save".into());
        let mut signalled = (status != 0).then(Instant::now);
        loop {
            let is_over = thread.is_finished() || signalled.is_some_and(|at| at.elapsed() > LAST_MOMENT);
            // Counted, because the input thread may be sending still.
            for message in messages.try_iter().take(100_000) {
                match message {
                    Message::Event(Event::Notice(notice)) => warn(notice),
                    Message::Exit(signal) if signalled.is_none() && !is_over => {
                        (signalled, status) = (Some(Instant::now()), signal)
                    }
                    _ => {}
                }
            }
            if is_over {
                return status;
            }
            thread::sleep(GLANCE);
        }
    }
}
