//! Tells the user what the program is waiting for, if the wait is long enough to notice.

use std::{
    sync::mpsc::{self, RecvTimeoutError, Sender},
    thread,
    time::Duration,
};

use super::output::warn;

const DELAY: Duration = Duration::from_millis(400);

/// A guard to hold during a wait. It prints one message on standard error, unless it is dropped within [`DELAY`].
pub(crate) struct Waiting {
    /// Dropping this sender cancels the message.
    _cancel: Sender<()>,
}

impl Waiting {
    /// `awaited` completes the phrase "waiting for".
    pub(crate) fn for_a_while(awaited: String) -> Self {
        let (cancel, cancelled) = mpsc::channel();
        let warn_after_delay = move || {
            if cancelled.recv_timeout(DELAY) == Err(RecvTimeoutError::Timeout) {
                warn(format!("waiting for {awaited}; Ctrl-C gives up"));
            }
        };
        thread::Builder::new().spawn(warn_after_delay).ok();
        Self { _cancel: cancel }
    }
}
