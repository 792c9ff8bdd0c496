//! The ways in which a command can fail. The command line turns each into a message and an exit status.

use std::io;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Failure {
    /// The usage, the input or the settings are wrong. This holds the message to print.
    #[error("{0}")]
    Input(String),
    /// The request is valid, but cannot be carried out. This holds the message to print.
    #[error("{0}")]
    Impossible(String),
    /// The command has already printed what it had to say, and only needs to exit with this status.
    #[error("it cannot be used")]
    Status(u8),
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// The result of running a command.
pub(crate) type Done = Result<(), Failure>;
