//! What the player does, read from the terminal on a thread of its own.

#[cfg(any(not(unix), test))]
mod console;
#[cfg(unix)]
mod decoder;
#[cfg(unix)]
mod meaning;
mod repeats;
#[cfg(unix)]
mod sequence;
#[cfg(all(test, unix))]
mod tests;
#[cfg(unix)]
mod tty;

use std::{io, sync::mpsc::Sender, thread, time::Instant};

#[cfg(not(unix))]
use console::Reader;
use ratatui::layout::Position;
pub(super) use repeats::Repeats;
#[cfg(unix)]
use tty::Reader;

use super::{HUNG_UP, Message};
use crate::ui::keys::Key;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Input {
    Key(Key),
    Paste(String),
    Click(Position),
    Hover(Position),
    /// On Unix a signal says this.
    #[cfg(any(not(unix), test))]
    Resize,
}

/// The thread is never joined: it blocks in a read.
pub(super) fn listen(sender: Sender<Message>) -> io::Result<()> {
    let forward = move || {
        let mut reader = Reader::new();
        while let Ok(inputs) = reader.read() {
            let arrived = Instant::now();
            if !inputs.is_empty() && sender.send(Message::Input(inputs, arrived)).is_err() {
                return;
            }
        }
        sender.send(Message::Exit(HUNG_UP)).ok();
    };
    thread::Builder::new().spawn(forward).map(drop)
}
