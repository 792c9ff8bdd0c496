//! The event loop. Input, signals and finished work arrive on one channel; only this thread draws.

use std::{
    io::{
        BufWriter, IsTerminal, Stdout, {self},
    },
    mem::ManuallyDrop,
    sync::mpsc::{Receiver, Sender},
    time::{Duration, Instant},
};

use ratatui::{Terminal, backend::CrosstermBackend};

#[cfg(unix)]
use super::modes;
#[cfg(unix)]
use super::signals;
use super::{App, Clock, Effect, Event, HUNG_UP, Message, Modes, Store, Workers, abilities, today};
use crate::ui::{drawn::Drawn, skin::Abilities};

/// How often to check that the window is still there, for when no hang-up signal says that it has gone.
const WATCH: Duration = Duration::from_millis(500);
/// A flood of input is drawn at least this often.
const LONGEST_UNDRAWN: Duration = Duration::from_millis(50);

pub(super) struct Session {
    app: App,
    /// Its own drop prints when the terminal has gone, and that aborts.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    pub(super) modes: Modes,
    pub(super) workers: Workers,
    abilities: Abilities,
    drawn: Drawn,
    started: Instant,
    /// Since when the screen has been behind the state.
    stale_since: Option<Instant>,
}

impl Session {
    pub(super) fn open(app: App, store: Store, sender: &Sender<Message>) -> io::Result<Self> {
        let terminal =
            ManuallyDrop::new(Terminal::new(CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout())))?);
        let (modes, workers) = (Modes::enter(app.shared.settings.ui.mouse)?, Workers::new(store, sender.clone()));
        Ok(Self {
            app,
            terminal,
            modes,
            workers,
            abilities: abilities::detect(),
            drawn: Drawn::default(),
            started: Instant::now(),
            stale_since: None,
        })
    }

    pub(super) fn draw(&mut self) -> io::Result<()> {
        self.modes.set_mouse(self.app.shared.settings.ui.mouse)?;
        self.terminal.draw(|frame| self.drawn = self.app.draw(self.abilities, frame.buffer_mut()))?;
        (self.app.shared.measures, self.stale_since) = (self.drawn.measures, None);
        Ok(())
    }

    pub(super) fn serve(&mut self, messages: &Receiver<Message>) -> io::Result<u8> {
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
