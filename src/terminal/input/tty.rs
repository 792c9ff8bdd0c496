//! Bytes from a Unix terminal.

use std::{
    env,
    io::{self, ErrorKind},
    os::fd::AsRawFd,
    time::{Duration, Instant},
};

use filedescriptor::{Error, POLLIN, poll, pollfd};
use rustix::io::{Errno, read};

use super::{Input, decoder::Decoder};

/// How long an escape byte waits for the rest of a sequence before it is the Esc key.
const ESC_WAIT: Duration = Duration::from_millis(60);
const ESC_WAIT_OVER_SSH: Duration = Duration::from_millis(250);

pub(super) struct Reader {
    decoder: Decoder,
}

impl Reader {
    pub(super) fn new() -> Self {
        let is_remote = env::var_os("SSH_CONNECTION").is_some();
        Self { decoder: Decoder::new(if is_remote { ESC_WAIT_OVER_SSH } else { ESC_WAIT }, Instant::now()) }
    }

    /// Waits for bytes, or for the decoder's deadline. It fails once the terminal has gone.
    pub(super) fn read(&mut self) -> io::Result<Vec<Input>> {
        let (stdin, mut bytes) = (io::stdin(), [0; 4096]);
        let wait = self.decoder.deadline().map(|deadline| deadline.saturating_duration_since(Instant::now()));
        // This `poll` works on macOS's terminals, where the system's own does not.
        match poll(&mut [pollfd { fd: stdin.as_raw_fd(), events: POLLIN, revents: 0 }], wait) {
            Ok(0) => return Ok(self.decoder.time_out()),
            Ok(_) => {}
            Err(Error::Poll(error) | Error::Io(error)) if error.kind() == ErrorKind::Interrupted => {
                return Ok(Vec::new());
            }
            Err(error) => return Err(io::Error::other(error)),
        }
        match read(&stdin, &mut bytes) {
            Ok(0) => Err(ErrorKind::UnexpectedEof.into()),
            Ok(length) => Ok(self.decoder.feed(&bytes[..length], Instant::now())),
            Err(Errno::INTR | Errno::AGAIN) => Ok(Vec::new()),
            Err(error) => Err(error.into()),
        }
    }
}
