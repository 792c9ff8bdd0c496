//! Runs the app on a real terminal, and leaves the terminal as it was found.

mod abilities;
mod backend;
pub(crate) mod display;
mod input;
mod modes;
mod session;
#[cfg(unix)]
mod signals;
mod window;
mod workers;

use std::{
    env,
    io::{self, IsTerminal},
    sync::mpsc,
    time::Instant,
};

use input::Input;
use session::Session;

use crate::{app::Event, host::Launch, screens::shared::Features};

/// The exit status when the terminal has gone. It is the one that a shell reports for SIGHUP.
const HUNG_UP: u8 = 129;

/// What the other threads send to the event loop.
enum Message {
    /// A worker has something to tell the app.
    Event(Event),
    /// Everything that came from the terminal in one read, and when it came.
    Input(Vec<Input>, Instant),
    #[cfg(unix)]
    Resized,
    #[cfg(unix)]
    Suspend,
    #[cfg(unix)]
    Continued,
    /// The program must end with this exit status.
    Exit(u8),
}

/// Why the screens cannot be shown here, or `None` if they can.
pub(crate) fn obstacle() -> Option<&'static str> {
    if !io::stdin().is_terminal() {
        Some("standard input is not a terminal")
    } else if !io::stdout().is_terminal() {
        Some("standard output is not a terminal")
    } else if env::var_os("TERM").is_some_and(|term| term == "dumb") {
        Some("TERM is dumb")
    } else {
        None
    }
}

/// Runs the app until it ends, and returns the exit status. The terminal is left as it was found, whatever happens.
pub(crate) fn run(launch: Launch) -> io::Result<u8> {
    let (app, store) = launch.into_app(Features { can_suspend: cfg!(unix), ..Features::default() });
    let (sender, messages) = mpsc::channel();
    #[cfg(unix)]
    let signals = signals::catch()?;
    let mut session = Session::open(app, store, &sender)?;
    let mut result = session.draw().and_then(|()| {
        // The threads start after the first frame, so that they do not delay it.
        input::listen(sender.clone())?;
        #[cfg(unix)]
        signals::forward(signals, sender)?;
        session.run(&messages)
    });
    let workers = session.close();

    // Drawing fails once the window has been closed, and then there is nobody to report the error to.
    if result.is_err() && !io::stdin().is_terminal() {
        result = Ok(HUNG_UP);
    }
    match result {
        Ok(status) => Ok(workers.finish(&messages, status)),
        Err(error) => {
            workers.finish(&messages, 0);
            Err(error)
        }
    }
}
