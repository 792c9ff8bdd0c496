//! What a command for scripts needs: its output, its meter, and the ways in which it fails.

mod grundy;
pub(crate) mod locale;
mod meter;
mod output;
mod program;
mod waiting;

use std::{
    fmt::Display,
    fs::File,
    io::{
        IsTerminal, Write, {self},
    },
    path::Path,
};

pub(crate) use grundy::GrundyTable;
use io::Read;
pub(crate) use meter::Meter;
pub(crate) use output::Output;
pub(crate) use program::{Program, Silence};
pub(crate) use waiting::Waiting;

use crate::text::{ascii, encoding::TextReader, printable, printable_lines, quoted};

pub(crate) enum Failure {
    /// Bad usage, input or settings.
    Input(String),
    Impossible(String),
    /// Whatever there was to say has been said.
    Status(u8),
    Io(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

pub(crate) type Done = Result<(), Failure>;

/// Reads an argument, naming it if it is refused.
pub(crate) fn argument<T, E: Display>(
    name: &str,
    text: &str,
    parse: impl FnOnce(&str) -> Result<T, E>,
) -> Result<T, Failure> {
    parse(text).map_err(|why| Failure::Input(format!("invalid value {} for {name}: {why}", quoted(text))))
}

/// Opens a file that the command line names, where `-` is standard input, and gives its length if it has one.
pub(crate) fn open(path: &Path) -> io::Result<(Box<dyn Read>, Option<u64>)> {
    if path == Path::new("-") {
        return Ok((Box::new(io::stdin().lock()), None));
    }
    let file = File::open(path)?;
    let length = file.metadata().ok().map(|about| about.len());
    Ok((Box::new(file), length))
}

/// The whole of a small file that the command line names, in any of the usual encodings.
pub(crate) fn read_text(path: &Path, most_bytes: u64) -> Result<String, Failure> {
    let text = open(path).and_then(|(file, _)| TextReader::new(file, most_bytes).read_all());
    text.map(|(text, _)| text).map_err(|error| {
        let why = match error.kind() {
            io::ErrorKind::FileTooLarge => format!("the limit for this file is {} KiB", most_bytes >> 10),
            _ => error.to_string(),
        };
        Failure::Input(format!("{}: {why}", printable(&path.display().to_string())))
    })
}

/// Whether reading `path` would wait for someone to type.
pub(crate) fn is_typed(path: &Path) -> bool {
    path == Path::new("-") && io::stdin().is_terminal()
}

pub(crate) fn warn(message: impl Display) {
    let message = printable_lines(&message.to_string());
    let message = if locale::needs_ascii(&io::stderr()) { ascii::reduced(&message) } else { message };
    writeln!(io::stderr(), "arcade: {message}").ok();
}
