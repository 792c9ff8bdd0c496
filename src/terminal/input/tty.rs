//! Reads bytes from a Unix terminal and hands them to the decoder.

use std::{
    env,
    io::{self, ErrorKind},
    os::fd::AsRawFd,
    time::{Duration, Instant},
};

use filedescriptor::{Error, POLLIN, poll, pollfd};
use rustix::io::{Errno, read};

use super::{Input, decoder::Decoder};

/// How long an escape byte waits for the rest of a sequence before it counts as the Esc key.
const ESC_WAIT: Duration = Duration::from_millis(60);
const ESC_WAIT_OVER_SSH: Duration = Duration::from_millis(250);
const MOST_BYTES_PER_READ: usize = 4096;

pub(super) struct Reader {
    decoder: Decoder,
}

impl Reader {
    pub(super) fn new() -> Self {
        let is_remote = env::var_os("SSH_CONNECTION").is_some();
        let esc_wait = if is_remote { ESC_WAIT_OVER_SSH } else { ESC_WAIT };
        Self { decoder: Decoder::new(esc_wait, Instant::now()) }
    }

    /// Waits for bytes, or for the decoder's deadline. It may return no inputs, and fails once the terminal has gone.
    pub(super) fn read(&mut self) -> io::Result<Vec<Input>> {
        let stdin = io::stdin();
        let timeout = self.decoder.deadline().map(|deadline| deadline.saturating_duration_since(Instant::now()));
        let mut watched = [pollfd { fd: stdin.as_raw_fd(), events: POLLIN, revents: 0 }];
        // This crate's `poll` works on macOS's terminals, where the system's own does not.
        match poll(&mut watched, timeout) {
            Ok(0) => return Ok(self.decoder.time_out()),
            Ok(_) => {}
            Err(Error::Poll(error) | Error::Io(error)) if error.kind() == ErrorKind::Interrupted => {
                return Ok(Vec::new());
            }
            Err(error) => return Err(io::Error::other(error)),
        }

        let mut bytes = [0; MOST_BYTES_PER_READ];
        match read(&stdin, &mut bytes) {
            Ok(0) => Err(ErrorKind::UnexpectedEof.into()),
            Ok(length) => Ok(self.decoder.feed(&bytes[..length], Instant::now())),
            Err(Errno::INTR | Errno::AGAIN) => Ok(Vec::new()),
            Err(error) => Err(error.into()),
        }
    }
}
