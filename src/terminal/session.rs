//! The event loop. Input, signals and finished work arrive on one channel; only this thread draws.

use std::{
    io::{
        IsTerminal, {self},
    },
    sync::mpsc::{Receiver, Sender},
    time::{Duration, Instant},
};

use ratatui::layout::Position;

#[cfg(unix)]
use super::modes;
#[cfg(unix)]
use super::signals;
use super::{
    App, Clock, Effect, Event, HUNG_UP, Message, Modes, Store, Workers, abilities,
    display::Display,
    input::{Input, Repeats},
    today, window,
};
use crate::ui::{
    drawn::{Drawn, Target},
    keys::{Action, Key},
    skin::Abilities,
};

/// How often to check that the window is still there, for when no hang-up signal says that it has gone.
const WATCH: Duration = Duration::from_millis(500);
/// A flood of input is drawn at least this often.
const LONGEST_UNDRAWN: Duration = Duration::from_millis(50);

pub(super) struct Session {
    app: App,
    display: Display<io::Stdout>,
    /// Whether the screen may have lost what was drawn on it, so that the next frame must be sent whole.
    needs_repaint: bool,
    pub(super) modes: Modes,
    pub(super) workers: Workers,
    abilities: Abilities,
    drawn: Drawn,
    started: Instant,
    /// Since when the screen has been behind the state.
    stale_since: Option<Instant>,
    /// Whether nothing but a mark has moved since the last frame, whose measures then still hold.
    is_measured: bool,
    /// Where the mouse has moved to. Of many movements in a row, only the last matters.
    pointer: Option<Position>,
    repeats: Repeats,
    exit: Option<u8>,
}

impl Session {
    pub(super) fn open(app: App, store: Store, sender: &Sender<Message>) -> io::Result<Self> {
        let (modes, workers) = (Modes::enter(app.shared.settings.ui.mouse)?, Workers::new(store, sender.clone()));
        Ok(Self {
            app,
            display: Display::new(io::stdout(), window::size())?,
            needs_repaint: false,
            modes,
            workers,
            abilities: abilities::detect(),
            drawn: Drawn::default(),
            started: Instant::now(),
            stale_since: None,
            is_measured: false,
            pointer: None,
            repeats: Repeats::default(),
            exit: None,
        })
    }

    pub(super) fn draw(&mut self) -> io::Result<()> {
        self.modes.set_mouse(self.app.shared.settings.ui.mouse)?;
        if std::mem::take(&mut self.needs_repaint) {
            self.display.reset(window::size())?;
        }
        self.display.draw(|frame| self.drawn = self.app.draw(self.abilities, frame))?;
        (self.app.shared.measures, self.stale_since) = (self.drawn.measures, None);
        self.is_measured = true;
        Ok(())
    }

    pub(super) fn serve(&mut self, messages: &Receiver<Message>) -> io::Result<u8> {
        self.update(None)?;
        loop {
            if self.app.deadline().is_some_and(|deadline| deadline <= self.started.elapsed()) {
                self.update(Some(Event::Tick))?;
            }
            if let Some(status) = self.exit {
                return Ok(status);
            }
            match messages.try_recv() {
                Ok(message) => self.handle(message)?,
                Err(_) => self.rest(messages)?,
            }
            self.draw_if_overdue()?;
        }
    }

    /// With nothing left to take, brings the screen up to date and sleeps.
    fn rest(&mut self, messages: &Receiver<Message>) -> io::Result<()> {
        if self.repeats.deadline().is_some_and(|deadline| deadline <= Instant::now()) {
            return self.release();
        }
        self.draw_if_stale()?;
        if self.pointer.is_some() && self.repeats.deadline().is_none() {
            return self.hover();
        }
        let deadlines = [self.app.deadline().map(|deadline| self.started + deadline), self.repeats.deadline()];
        let waits = deadlines.into_iter().flatten().map(|deadline| deadline.saturating_duration_since(Instant::now()));
        match messages.recv_timeout(waits.fold(WATCH, Duration::min)) {
            Ok(message) => return self.handle(message),
            Err(_) if !io::stdin().is_terminal() => self.exit = Some(HUNG_UP),
            Err(_) => {}
        }
        Ok(())
    }

    fn draw_if_stale(&mut self) -> io::Result<()> {
        if self.stale_since.is_some() && self.exit.is_none() { self.draw() } else { Ok(()) }
    }

    fn draw_if_overdue(&mut self) -> io::Result<()> {
        if self.stale_since.is_some_and(|since| since.elapsed() > LONGEST_UNDRAWN) {
            self.draw_if_stale()
        } else {
            Ok(())
        }
    }

    fn handle(&mut self, message: Message) -> io::Result<()> {
        match message {
            Message::Event(event) => self.change(event)?,
            Message::Input(inputs, arrived) => {
                for input in inputs {
                    self.take(input, arrived)?;
                    self.draw_if_overdue()?;
                }
            }
            Message::Exit(status) => self.exit = Some(status),
            #[cfg(unix)]
            Message::Resized => self.request_repaint(),
            #[cfg(unix)]
            Message::Suspend => self.suspend()?,
            #[cfg(unix)]
            Message::Continued => self.resume()?,
        }
        Ok(())
    }

    /// A burst is drawn once, unless something in it refers to a frame that has not been drawn.
    fn take(&mut self, input: Input, arrived: Instant) -> io::Result<()> {
        match input {
            Input::Key(key) => {
                if let Some(earlier) = self.repeats.resolve_waiting(key, arrived) {
                    self.press(earlier)?;
                }
                self.hover()?;
                if self.repeats.admits(key, arrived, self.app.stakes(key)) {
                    self.press(key)?;
                }
            }
            Input::Paste(text) => {
                self.release()?;
                self.change(Event::Paste(text))?;
            }
            Input::Click(place) => {
                self.release()?;
                self.hover()?;
                self.draw_if_stale()?;
                if let Some(target) = self.drawn.target_at(place.x, place.y) {
                    self.change(Event::Click(target))?;
                }
            }
            Input::Hover(place) => self.pointer = Some(place),
            #[cfg(any(not(unix), test))]
            Input::Resize => self.request_repaint(),
        }
        Ok(())
    }

    fn press(&mut self, key: Key) -> io::Result<()> {
        let action = self.app.action(key);
        if action.is_some_and(Action::needs_measures) && !self.is_measured {
            self.draw_if_stale()?;
        }
        self.is_measured &= action.is_some_and(Action::is_movement);
        self.update(Some(Event::Key(key)))
    }

    fn release(&mut self) -> io::Result<()> {
        self.repeats.release().map_or(Ok(()), |key| self.press(key))
    }

    fn hover(&mut self) -> io::Result<()> {
        let target = self.pointer.take().and_then(|place| self.drawn.target_at(place.x, place.y));
        target.filter(Target::follows_pointer).map_or(Ok(()), |target| self.update(Some(Event::Hover(target))))
    }

    /// A window that is resized loses text even if it ends at the size it had, so sizes are not compared.
    fn request_repaint(&mut self) {
        self.needs_repaint = true;
        self.stale_since.get_or_insert_with(Instant::now);
        self.is_measured = false;
    }

    /// An event that may change the layout.
    fn change(&mut self, event: Event) -> io::Result<()> {
        self.is_measured = false;
        self.update(Some(event))
    }

    /// With no event, runs what the first screen has asked for.
    fn update(&mut self, event: Option<Event>) -> io::Result<()> {
        if self.exit.is_some() {
            return Ok(());
        }
        let clock = Clock { now: self.started.elapsed(), today: today() };
        let effects = match event {
            Some(event) => {
                self.stale_since.get_or_insert_with(Instant::now);
                self.app.update(event, clock)
            }
            None => self.app.take_effects(),
        };
        for effect in effects {
            match effect {
                Effect::Quit => self.exit = Some(0),
                Effect::Suspend => self.suspend()?,
                Effect::Redraw => self.request_repaint(),
                Effect::Save(save) => self.workers.save(save)?,
                Effect::Work(ticket, job) => self.workers.work(ticket, job)?,
            }
        }
        Ok(())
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
        self.request_repaint();
        self.draw()
    }
}
