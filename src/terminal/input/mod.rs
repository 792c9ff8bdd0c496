//! Reads keys, pastes and the mouse from the terminal, on a thread of its own.
//!
//! On Unix, `tty` reads bytes and `decoder` turns them into inputs. It uses `sequence` to find where each escape
//! sequence ends, and `meaning` to find what the sequence says. On Windows, `console` translates crossterm's events.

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
pub(super) use repeats::RepeatFilter;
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
    /// Only Windows reports a resize as input. Unix sends a signal.
    #[cfg(any(not(unix), test))]
    Resize,
}

/// Starts the input thread. It is never joined, because it blocks in a read.
pub(super) fn listen(sender: Sender<Message>) -> io::Result<()> {
    thread::Builder::new().spawn(move || forward_input(&sender))?;
    Ok(())
}

fn forward_input(sender: &Sender<Message>) {
    let mut reader = Reader::new();
    while let Ok(inputs) = reader.read() {
        if inputs.is_empty() {
            continue;
        }
        if sender.send(Message::Input(inputs, Instant::now())).is_err() {
            return;
        }
    }
    sender.send(Message::Exit(HUNG_UP)).ok();
}
