//! The effects that take time, run off the drawing thread: saving, and long sums.

use std::{
    io::{
        Write, {self},
    },
    sync::mpsc::{
        Receiver, Sender, {self},
    },
    thread::{
        JoinHandle, {self},
    },
};

use super::Message;
use crate::{
    app::{Event, Save},
    screens::requests::{Job, Ticket},
    store::Store,
};

/// A thread that takes its tasks in batches: all that arrived while it was busy.
struct Worker<T> {
    tasks: Sender<T>,
    thread: JoinHandle<()>,
}

impl<T: Send + 'static> Worker<T> {
    fn start(mut serve: impl FnMut(Vec<T>) + Send + 'static) -> io::Result<Self> {
        let (tasks, queue) = mpsc::channel();
        let thread = thread::Builder::new().spawn(move || {
            queue.iter().for_each(|first| serve([first].into_iter().chain(queue.try_iter()).collect()))
        })?;
        Ok(Self { tasks, thread })
    }
}

/// Each thread starts when it is first needed.
pub(super) struct Workers {
    store: Store,
    replies: Sender<Message>,
    saver: Option<Worker<Save>>,
    solver: Option<Worker<(Ticket, Job)>>,
}

impl Workers {
    pub(super) fn new(store: Store, replies: Sender<Message>) -> Self {
        Self { store, replies, saver: None, solver: None }
    }

    pub(super) fn save(&mut self, save: Save) -> io::Result<()> {
        if self.saver.is_none() {
            let (mut store, replies) = (self.store.clone(), self.replies.clone());
            self.saver = Some(Worker::start(move |saves| {
                write(&mut store, saves).into_iter().for_each(|event| drop(replies.send(Message::Event(event))))
            })?);
        }
        if let Some(saver) = &self.saver {
            saver.tasks.send(save).ok();
        }
        Ok(())
    }

    pub(super) fn work(&mut self, ticket: Ticket, job: Job) -> io::Result<()> {
        if self.solver.is_none() {
            let replies = self.replies.clone();
            // Only the latest job is still wanted.
            let solve = move |mut jobs: Vec<(Ticket, Job)>| {
                drop(jobs.pop().map(|(ticket, job)| replies.send(Message::Event(Event::Answer(ticket, job())))))
            };
            self.solver = Some(Worker::start(solve)?);
        }
        if let Some(solver) = &self.solver {
            solver.tasks.send((ticket, job)).ok();
        }
        Ok(())
    }

    /// Waits for what is still to be saved, and reports any failure that the screen had no time to show.
    pub(super) fn finish(self, messages: &Receiver<Message>) {
        if let Some(Worker { tasks, thread }) = self.saver {
            drop(tasks);
            thread.join().ok();
        }
        // Counted, because the input thread may be sending still.
        for message in messages.try_iter().take(100_000) {
            if let Message::Event(Event::Notice(notice)) = message {
                writeln!(io::stderr(), "arcade: {notice}").ok();
            }
        }
    }
}

fn write(store: &mut Store, saves: Vec<Save>) -> Vec<Event> {
    let (mut game, mut finished, mut changes, mut wants_results) = (None, Vec::new(), Vec::new(), false);
    let mut events = Vec::new();
    for save in saves {
        match save {
            Save::Game(round) => (game, finished) = (Some(round), Vec::new()),
            Save::ForgetGame(id) => finished.push(id),
            Save::Result(change) => changes.push(change),
            Save::ReadResults => wants_results = true,
            Save::Setting(assignment) => {
                events.extend(
                    store
                        .settings
                        .assign(&assignment)
                        .err()
                        .map(|why| Event::Notice(format!("The change applies, but was not saved: {why}"))),
                );
            }
        }
    }
    store.data.write(&changes, game.as_deref(), &finished);
    events.extend(
        wants_results
            .then(|| store.data.shared_progress())
            .flatten()
            .map(|progress| Event::Progress(Box::new(progress))),
    );
    events.extend(store.data.take_problems().into_iter().map(|problem| Event::Notice(problem.to_string())));
    events
}
