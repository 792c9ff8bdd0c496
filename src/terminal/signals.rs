//! Signals become messages, so that the main thread can restore the terminal before it obeys them.

use std::{io, sync::mpsc::Sender, thread};

use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use signal_hook::{
    consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ},
    iterator::Signals,
};

use super::Message;

pub(super) fn catch() -> io::Result<Signals> {
    Signals::new([SIGTERM, SIGINT, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH, SIGXFSZ])
}

pub(super) fn forward(mut signals: Signals, sender: Sender<Message>) -> io::Result<()> {
    let message = |signal| match signal {
        SIGTSTP => Some(Message::Suspend),
        SIGCONT => Some(Message::Continued),
        SIGWINCH => Some(Message::Resized),
        // A write past the file size limit then fails like any other, instead of killing the program.
        SIGXFSZ => None,
        _ => Some(Message::Exit(128 + signal as u8)),
    };
    thread::Builder::new()
        .spawn(move || signals.forever().filter_map(message).try_for_each(|message| sender.send(message).ok()))
        .map(drop)
}

/// A shell with job control runs each job in a group of its own. Without one, nothing would undo a stop.
pub(super) fn has_job_control() -> bool {
    getsid(None).is_ok_and(|session| session != getpgrp())
}

/// The whole group, so that a wrapper script stops too and the shell gets the terminal back.
pub(super) fn stop_process_group() -> io::Result<()> {
    Ok(kill_current_process_group(Signal::STOP)?)
}
