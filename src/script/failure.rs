//! The ways in which a command can fail. The command line turns each into a message and an exit status.

use std::io;

pub(crate) enum Failure {
    /// The usage, the input or the settings are wrong. This holds the message to print.
    Input(String),
    /// The request is valid, but cannot be carried out. This holds the message to print.
    Impossible(String),
    /// The command has already printed what it had to say, and only needs to exit with this status.
    Status(u8),
    Io(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

/// The result of running a command.
pub(crate) type Done = Result<(), Failure>;
