//! The effects that take time, run off the drawing thread: saving, and long sums.

use std::{
    io::{self},
    mem,
    sync::mpsc::{
        Receiver, RecvTimeoutError, Sender, {self},
    },
    thread::{
        JoinHandle, {self},
    },
    time::{Duration, Instant},
};

use super::Message;
use crate::{
    app::{Event, Save},
    screens::requests::{Job, Ticket},
    script::{Waiting, warn},
    store::{Data, Store},
    text::counted,
};

/// A write that has failed is tried again this often.
const RETRY: Duration = Duration::from_secs(2);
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

/// Takes the saves in batches, all that arrived while it was busy, until the queue is closed.
fn keep_saving(mut store: Store, queue: &Receiver<Save>, replies: &Sender<Message>) {
    let tell = |event| drop(replies.send(Message::Event(event)));
    // Players who have left, until all of theirs is written.
    let (mut is_open, mut earlier) = (true, Vec::<Data>::new());
    while is_open {
        let first =
            queue.recv_timeout(if store.data.has_unwritten() || !earlier.is_empty() { RETRY } else { Duration::MAX });
        is_open = !matches!(first, Err(RecvTimeoutError::Disconnected));
        let mut wants_results = false;
        for save in first.into_iter().chain(queue.try_iter()) {
            match save {
                Save::Game(round) => store.data.keep_game(*round),
                Save::Finished(round) => store.data.finish_game(&round),
                Save::Switch(player) => {
                    let next = store.data_of(player);
                    earlier.push(mem::replace(&mut store.data, next));
                    earlier.iter_mut().for_each(Data::write);
                    store.data.enrol();
                    tell(Event::Player(
                        store.data.player.clone(),
                        Box::new(store.data.progress()),
                        store.data.game().map(Box::new),
                    ));
                }
                Save::Result(change) => store.data.record(change),
                Save::ReadResults => wants_results = true,
                Save::Setting(_) if store.data.is_read_only => {}
                Save::Setting(assignment) => {
                    if let Err(why) = store.settings.assign(&assignment) {
                        tell(Event::Notice(format!("The change applies, but was not saved: {why}")));
                    }
                }
            }
        }
        earlier.iter_mut().chain([&mut store.data]).for_each(Data::write);
        if wants_results
            && !store.data.is_read_only
            && let Some(progress) = store.data.shared_progress()
        {
            tell(Event::Progress(Box::new(progress)));
        }
        let problems = earlier.iter_mut().chain([&mut store.data]).flat_map(Data::take_problems);
        problems.for_each(|problem| tell(Event::Notice(problem.to_string())));
        earlier.retain(Data::has_unwritten);
    }
    if let lost @ 1.. = earlier.iter().chain([&store.data]).map(Data::unwritten_results).sum::<usize>() {
        tell(Event::Notice(format!("{} could not be saved.", counted(lost, "result"))));
    }
}
