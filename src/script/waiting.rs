//! Saying what a wait is for.

use std::{
    sync::mpsc::{
        RecvTimeoutError, Sender, {self},
    },
    thread,
    time::Duration,
};

const PATIENCE: Duration = Duration::from_millis(400);

/// Speaks once on standard error, unless it is dropped first.
pub(crate) struct Waiting {
    _still: Sender<()>,
}

impl Waiting {
    pub(crate) fn for_a_while(awaited: String) -> Self {
        let (still, done) = mpsc::channel();
        let speak = move || {
            if done.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Timeout) {
                super::warn(format!("waiting for {awaited}; Ctrl-C gives up"));
            }
        };
        thread::Builder::new().spawn(speak).ok();
        Self { _still: still }
    }
}
