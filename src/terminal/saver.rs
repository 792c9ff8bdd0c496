//! What the saving thread does. It takes all the saves that arrived while it was busy, applies them in memory, and
//! then writes once. What cannot be written stays in memory and is tried again.

use std::{
    mem,
    sync::mpsc::{Receiver, RecvTimeoutError, Sender},
    time::Duration,
};

use super::Message;
use crate::{
    app::{Event, Save},
    store::{Data, Store},
    text::counted,
};

/// A write that has failed is tried again this often.
const RETRY: Duration = Duration::from_secs(2);

/// Takes the saves in batches, all that arrived while it was busy, until the queue is closed.
pub(super) fn keep_saving(mut store: Store, queue: &Receiver<Save>, replies: &Sender<Message>) {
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
