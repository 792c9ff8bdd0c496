//! Turns signals into messages, so that the main thread can restore the terminal before it obeys them.

use std::{ffi::c_int, io, sync::mpsc::Sender, thread};

use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use signal_hook::{
    consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ},
    iterator::Signals,
};

use super::Message;

/// By the shells' convention, a program that a signal ends exits with this plus the signal's number.
const SIGNAL_STATUS_BASE: u8 = 128;

/// Starts catching signals. They wait until they are [forwarded](forward).
pub(super) fn catch() -> io::Result<Signals> {
    Signals::new([SIGTERM, SIGINT, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH, SIGXFSZ])
}

/// Starts the thread that sends signals to the event loop.
pub(super) fn forward(mut signals: Signals, sender: Sender<Message>) -> io::Result<()> {
    thread::Builder::new().spawn(move || {
        for message in signals.forever().filter_map(message_for) {
            if sender.send(message).is_err() {
                break;
            }
        }
    })?;
    Ok(())
}

fn message_for(signal: c_int) -> Option<Message> {
    match signal {
        SIGTSTP => Some(Message::Suspend),
        SIGCONT => Some(Message::Continued),
        SIGWINCH => Some(Message::Resized),
        // With this signal ignored, a write past the file size limit fails instead of killing the program.
        SIGXFSZ => None,
        _ => Some(Message::Exit(SIGNAL_STATUS_BASE + signal as u8)),
    }
}

/// Whether there is a shell to continue the program after a stop. A shell with job control runs each job in a process
/// group of its own.
pub(super) fn has_job_control() -> bool {
    getsid(None).is_ok_and(|session| session != getpgrp())
}

/// Stops the whole group, so that a wrapper script stops too and the shell gets the terminal back.
pub(super) fn stop_process_group() -> io::Result<()> {
    Ok(kill_current_process_group(Signal::STOP)?)
}
