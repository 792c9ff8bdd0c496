//! The event loop. Input, signals and finished work arrive on one channel; only this thread draws.

mod input;
mod modes;
#[cfg(unix)]
mod signals;
mod workers;

use std::{
    env,
    io::{
        BufWriter, IsTerminal, Stdout, {self},
    },
    mem::ManuallyDrop,
    sync::mpsc::{
        Receiver, Sender, {self},
    },
    time::{Duration, Instant},
};

use input::Pointer;
use jiff::{ZonedDateTime, civil::Date};
use modes::Modes;
use ratatui::{Terminal, backend::CrosstermBackend};
use workers::Workers;

use crate::{
    app::{App, Effect, Event},
    screens::shared::Clock,
    store::Store,
    ui::{drawn::Drawn, skin::Depth},
};

/// How often to check that the window is still there, for when no hang-up signal says that it has gone.
const WATCH: Duration = Duration::from_millis(500);
/// A flood of input is drawn at least this often.
const LONGEST_UNDRAWN: Duration = Duration::from_millis(50);
const HUNG_UP: u8 = 129;

enum Message {
    Event(Event),
    Pointer(Pointer),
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

fn colour_depth() -> Depth {
    let variable = |name| env::var_os(name).unwrap_or_default().to_string_lossy().to_lowercase();
    match (variable("COLORTERM").as_str(), variable("TERM")) {
        _ if !variable("NO_COLOR").is_empty() => Depth::None,
        ("truecolor" | "24bit", _) => Depth::True,
        (_, term) if term.contains("256") || term.is_empty() || !variable("COLORTERM").is_empty() => Depth::Indexed,
        (_, term) if term.starts_with("vt") => Depth::None,
        _ => Depth::Sixteen,
    }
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
    session.workers.finish(&messages);
    result.or_else(|error| if io::stdin().is_terminal() { Err(error) } else { Ok(HUNG_UP) })
}

struct Session {
    app: App,
    /// Its own drop prints when the terminal has gone, and that aborts.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    modes: Modes,
    workers: Workers,
    depth: Depth,
    drawn: Drawn,
    started: Instant,
    /// Since when the screen has been behind the state.
    stale_since: Option<Instant>,
}

impl Session {
    fn open(app: App, store: Store, sender: &Sender<Message>) -> io::Result<Self> {
        let terminal =
            ManuallyDrop::new(Terminal::new(CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout())))?);
        let (modes, workers) = (Modes::enter(app.shared.settings.ui.mouse)?, Workers::new(store, sender.clone()));
        Ok(Self {
            app,
            terminal,
            modes,
            workers,
            depth: colour_depth(),
            drawn: Drawn::default(),
            started: Instant::now(),
            stale_since: None,
        })
    }

    fn draw(&mut self) -> io::Result<()> {
        self.modes.set_mouse(self.app.shared.settings.ui.mouse)?;
        self.terminal.draw(|frame| self.drawn = self.app.draw(self.depth, frame.buffer_mut()))?;
        (self.app.shared.measures, self.stale_since) = (self.drawn.measures, None);
        Ok(())
    }

    fn serve(&mut self, messages: &Receiver<Message>) -> io::Result<u8> {
        let mut exit = self.update(None)?;
        let mut was_measured = false;
        loop {
            if exit.is_none() && self.app.deadline().is_some_and(|deadline| deadline <= self.started.elapsed()) {
                exit = self.update(Some(Event::Tick))?;
            }
            if let Some(status) = exit {
                return Ok(status);
            }
            let waiting = messages.try_recv().ok();
            let is_measured = matches!(&waiting, Some(Message::Event(Event::Key(key))) if key.needs_measures());
            // A burst is drawn once, unless something in it refers to a frame that has not been drawn.
            let needs_frame = matches!(waiting, None | Some(Message::Pointer(_))) || (is_measured && !was_measured);
            was_measured = is_measured;
            if self.stale_since.is_some_and(|since| needs_frame || since.elapsed() > LONGEST_UNDRAWN) {
                self.draw()?;
            }
            let due = self.app.deadline().map(|deadline| deadline.saturating_sub(self.started.elapsed()));
            exit = match waiting.or_else(|| messages.recv_timeout(due.map_or(WATCH, |due| due.min(WATCH))).ok()) {
                Some(message) => self.handle(message)?,
                None if !io::stdin().is_terminal() => Some(HUNG_UP),
                None => None,
            };
        }
    }

    fn handle(&mut self, message: Message) -> io::Result<Option<u8>> {
        match message {
            Message::Event(event) => return self.update(Some(event)),
            Message::Pointer(pointer) => {
                return pointer.resolve(&self.drawn).map_or(Ok(None), |event| self.update(Some(event)));
            }
            Message::Exit(status) => return Ok(Some(status)),
            Message::Resized => self.stale_since = Some(Instant::now()),
            #[cfg(unix)]
            Message::Suspend => self.suspend()?,
            #[cfg(unix)]
            Message::Continued => self.resume()?,
        }
        Ok(None)
    }

    /// With no event, runs what the first screen has asked for.
    fn update(&mut self, event: Option<Event>) -> io::Result<Option<u8>> {
        let clock = Clock { now: self.started.elapsed(), today: today() };
        let effects = match event {
            Some(event) => {
                self.stale_since.get_or_insert_with(Instant::now);
                self.app.update(event, clock)
            }
            None => self.app.take_effects(),
        };
        let mut exit = None;
        for effect in effects {
            match effect {
                Effect::Quit => exit = Some(0),
                Effect::Suspend => self.suspend()?,
                Effect::Save(save) => self.workers.save(save)?,
                Effect::Work(ticket, job) => self.workers.work(ticket, job)?,
            }
        }
        Ok(exit)
    }

    #[cfg(unix)]
    fn suspend(&mut self) -> io::Result<()> {
        if !signals::has_job_control() {
            self.app.notify("Not suspended: there is no shell here to bring it back.".into());
            return self.draw();
        }
        modes::leave();
        signals::stop_process_group()?;
        self.resume()
    }

    #[cfg(not(unix))]
    fn suspend(&mut self) -> io::Result<()> {
        Ok(())
    }

    #[cfg(unix)]
    fn resume(&mut self) -> io::Result<()> {
        self.modes.enter_again()?;
        // `Terminal::clear` asks where the cursor is, and the input thread would take the answer.
        let area = self.terminal.get_frame().area();
        self.terminal.resize(area)?;
        self.draw()
    }
}
