//! Running the app on a real terminal, and leaving that as it was found.

mod abilities;
mod backend;
pub(crate) mod display;
mod input;
mod modes;
mod saver;
mod session;
#[cfg(unix)]
mod signals;
mod window;
mod workers;

use std::{
    env,
    io::{
        IsTerminal, {self},
    },
    sync::mpsc::{self},
};

use jiff::{ZonedDateTime, civil::Date};
use modes::Modes;
use session::Session;
use workers::Workers;

use crate::{
    app::{App, Effect, Event},
    screens::shared::Clock,
    store::Store,
};

const HUNG_UP: u8 = 129;

enum Message {
    Event(Event),
    /// What came in one read, and when.
    Input(Vec<input::Input>, std::time::Instant),
    #[cfg(unix)]
    Resized,
    #[cfg(unix)]
    Suspend,
    #[cfg(unix)]
    Continued,
    Exit(u8),
}

/// Why the screens cannot be shown here, if they cannot.
pub(crate) fn obstacle() -> Option<&'static str> {
    if !io::stdin().is_terminal() {
        Some("standard input is not a terminal")
    } else if !io::stdout().is_terminal() {
        Some("standard output is not a terminal")
    } else {
        env::var_os("TERM").is_some_and(|term| term == "dumb").then_some("TERM is dumb")
    }
}

pub(crate) fn today() -> Date {
    ZonedDateTime::now().date()
}

/// Runs the app until it ends, and returns the exit status. The terminal is left as it was found, whatever happens.
pub(crate) fn run(app: App, store: Store) -> io::Result<u8> {
    let (sender, messages) = mpsc::channel();
    #[cfg(unix)]
    let signals = signals::catch()?;
    let mut session = Session::open(app, store, &sender)?;
    let result = session.draw().and_then(|()| {
        // The threads start after the first frame, which is then that much sooner.
        input::listen(sender.clone())?;
        #[cfg(unix)]
        signals::forward(signals, sender)?;
        session.serve(&messages)
    });
    drop(session.modes);
    let result = result.or_else(|error| if io::stdin().is_terminal() { Err(error) } else { Ok(HUNG_UP) });
    let status = session.workers.finish(&messages, *result.as_ref().unwrap_or(&0));
    result.map(|_| status)
}
