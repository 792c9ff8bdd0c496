//! The event loop. Input, signals and finished work arrive on one channel, and only this thread draws.
//!
//! The loop handles every message that is waiting before it draws, so a burst of keys costs one frame. It draws sooner
//! only when an input depends on the layout, as a click does, or when the screen has been out of date for too long.

use std::{
    io::{self, IsTerminal, Stdout},
    sync::mpsc::{Receiver, Sender},
    time::{Duration, Instant},
};

use ratatui::layout::Position;

use super::{
    HUNG_UP, Message, abilities,
    display::Display,
    input::{Input, RepeatFilter},
    modes::Modes,
    window,
    workers::Workers,
};
#[cfg(unix)]
use super::{modes, signals};
use crate::{
    app::{App, Effect, Event},
    host::today,
    screens::shared::Clock,
    store::Store,
    ui::{
        drawn::Drawn,
        keys::{Action, Key},
        skin::Abilities,
    },
};

/// How often to check that the window is still there, since it can close without a hang-up signal.
const HANG_UP_CHECK_INTERVAL: Duration = Duration::from_millis(500);
/// During a flood of input, a frame is drawn at least this often.
const LONGEST_FRAME_DELAY: Duration = Duration::from_millis(50);

pub(super) struct Session {
    app: App,
    display: Display<Stdout>,
    modes: Modes,
    workers: Workers,
    abilities: Abilities,
    started: Instant,
    /// The click targets and the measures of the last frame.
    drawn: Drawn,
    /// When the app first changed after the last frame. `None` while the screen is up to date.
    stale_since: Option<Instant>,
    /// Whether the screen may have lost what was drawn on it, so that the next frame must be sent whole.
    needs_repaint: bool,
    /// Whether the last frame's measures still hold. They do for as long as only movement keys are pressed.
    are_measures_current: bool,
    /// Where the mouse has moved to, until the app is told. Of many movements in a row, only the last matters.
    pending_hover: Option<Position>,
    repeats: RepeatFilter,
    exit_status: Option<u8>,
}

impl Session {
    pub(super) fn open(app: App, store: Store, sender: &Sender<Message>) -> io::Result<Self> {
        let modes = Modes::enter(app.shared.settings.ui.mouse)?;
        Ok(Self {
            app,
            display: Display::new(io::stdout(), window::size())?,
            modes,
            workers: Workers::new(store, sender.clone()),
            abilities: abilities::detect(),
            started: Instant::now(),
            drawn: Drawn::default(),
            stale_since: None,
            needs_repaint: false,
            are_measures_current: false,
            pending_hover: None,
            repeats: RepeatFilter::default(),
            exit_status: None,
        })
    }

    /// Restores the terminal, and returns the workers, which may still be saving.
    pub(super) fn close(self) -> Workers {
        drop(self.modes);
        self.workers
    }

    /// Runs until the app quits or a signal ends it, and returns the exit status.
    pub(super) fn run(&mut self, messages: &Receiver<Message>) -> io::Result<u8> {
        // The first screen may have asked for something as it opened.
        let effects = self.app.take_effects();
        self.carry_out(effects)?;
        loop {
            if self.app.deadline().is_some_and(|deadline| deadline <= self.started.elapsed()) {
                self.update(Event::Tick)?;
            }
            if let Some(status) = self.exit_status {
                return Ok(status);
            }
            match messages.try_recv() {
                Ok(message) => self.handle_message(message)?,
                Err(_) => self.idle(messages)?,
            }
            self.draw_if_overdue()?;
        }
    }

    /// Does the next thing that was put off while messages were waiting. If there is none, it sleeps.
    fn idle(&mut self, messages: &Receiver<Message>) -> io::Result<()> {
        if self.repeats.deadline().is_some_and(|deadline| deadline <= Instant::now()) {
            return self.press_delayed_key();
        }
        self.draw_if_stale()?;
        // A delayed key was pressed before the mouse moved, so it has to act first.
        if self.pending_hover.is_some() && self.repeats.deadline().is_none() {
            return self.send_pending_hover();
        }
        match messages.recv_timeout(self.longest_sleep()) {
            Ok(message) => self.handle_message(message)?,
            Err(_) if !io::stdin().is_terminal() => self.exit_status = Some(HUNG_UP),
            Err(_) => {}
        }
        Ok(())
    }

    fn longest_sleep(&self) -> Duration {
        let mut sleep = HANG_UP_CHECK_INTERVAL;
        if let Some(deadline) = self.app.deadline() {
            sleep = sleep.min(deadline.saturating_sub(self.started.elapsed()));
        }
        if let Some(deadline) = self.repeats.deadline() {
            sleep = sleep.min(deadline.saturating_duration_since(Instant::now()));
        }
        sleep
    }

    pub(super) fn draw(&mut self) -> io::Result<()> {
        self.modes.set_mouse(self.app.shared.settings.ui.mouse)?;
        if self.needs_repaint {
            self.display.reset(window::size())?;
            self.needs_repaint = false;
        }
        self.display.draw(|frame| {
            self.drawn = self.app.draw(self.abilities, frame);
            self.drawn.focus.unwrap_or_default()
        })?;
        self.app.shared.measures = self.drawn.measures;
        self.are_measures_current = true;
        self.stale_since = None;
        Ok(())
    }

    fn draw_if_stale(&mut self) -> io::Result<()> {
        if self.stale_since.is_some() && self.exit_status.is_none() {
            self.draw()?;
        }
        Ok(())
    }

    fn draw_if_overdue(&mut self) -> io::Result<()> {
        if self.stale_since.is_some_and(|since| since.elapsed() > LONGEST_FRAME_DELAY) {
            self.draw_if_stale()?;
        }
        Ok(())
    }

    fn mark_stale(&mut self) {
        self.stale_since.get_or_insert_with(Instant::now);
    }

    /// Has the next frame measure the window and be sent whole. Every resize asks for this, because a window that
    /// shrinks and grows again loses text even though its size ends the same.
    fn request_repaint(&mut self) {
        self.needs_repaint = true;
        self.are_measures_current = false;
        self.mark_stale();
    }

    fn handle_message(&mut self, message: Message) -> io::Result<()> {
        match message {
            Message::Event(event) => self.update_and_remeasure(event)?,
            Message::Input(inputs, arrived) => {
                for input in inputs {
                    self.handle_input(input, arrived)?;
                    self.draw_if_overdue()?;
                }
            }
            Message::Exit(status) => self.exit_status = Some(status),
            #[cfg(unix)]
            Message::Resized => self.request_repaint(),
            #[cfg(unix)]
            Message::Suspend => self.suspend()?,
            #[cfg(unix)]
            Message::Continued => self.resume()?,
        }
        Ok(())
    }

    fn handle_input(&mut self, input: Input, arrived: Instant) -> io::Result<()> {
        match input {
            Input::Key(key) => {
                if let Some(earlier) = self.repeats.resolve_delayed(key, arrived) {
                    self.press(earlier)?;
                }
                self.send_pending_hover()?;
                if self.repeats.admit(key, arrived, self.app.stakes(key)) {
                    self.press(key)?;
                }
            }
            Input::Paste(text) => {
                self.press_delayed_key()?;
                self.update_and_remeasure(Event::Paste(text))?;
            }
            Input::Click(position) => {
                self.press_delayed_key()?;
                self.send_pending_hover()?;
                // What a click hits is looked up in the last frame, so that frame must be up to date.
                self.draw_if_stale()?;
                if let Some(target) = self.drawn.target_at(position.x, position.y) {
                    self.update_and_remeasure(Event::Click(target))?;
                }
            }
            Input::Hover(position) => self.pending_hover = Some(position),
            #[cfg(any(not(unix), test))]
            Input::Resize => self.request_repaint(),
        }
        Ok(())
    }

    fn press(&mut self, key: Key) -> io::Result<()> {
        let action = self.app.action(key);
        if action.is_some_and(Action::needs_measures) && !self.are_measures_current {
            self.draw_if_stale()?;
        }
        if !action.is_some_and(Action::is_movement) {
            self.are_measures_current = false;
        }
        self.update(Event::Key(key))
    }

    fn press_delayed_key(&mut self) -> io::Result<()> {
        if let Some(key) = self.repeats.take_delayed() {
            self.press(key)?;
        }
        Ok(())
    }

    fn send_pending_hover(&mut self) -> io::Result<()> {
        if let Some(position) = self.pending_hover.take()
            && let Some(target) = self.drawn.target_at(position.x, position.y)
            && target.follows_pointer()
        {
            self.update(Event::Hover(target))?;
        }
        Ok(())
    }

    /// Gives the app an event that may change its layout.
    fn update_and_remeasure(&mut self, event: Event) -> io::Result<()> {
        self.are_measures_current = false;
        self.update(event)
    }

    fn update(&mut self, event: Event) -> io::Result<()> {
        if self.exit_status.is_some() {
            return Ok(());
        }
        let clock = Clock { now: self.started.elapsed(), today: today() };
        self.mark_stale();
        let effects = self.app.update(event, clock);
        self.carry_out(effects)
    }

    fn carry_out(&mut self, effects: Vec<Effect>) -> io::Result<()> {
        for effect in effects {
            match effect {
                Effect::Quit => self.exit_status = Some(0),
                Effect::Suspend => self.suspend()?,
                Effect::Redraw => self.request_repaint(),
                // The app is told that a terminal has neither of these features.
                Effect::Share(_) | Effect::OpenFile => {}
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
        // This call returns when the shell continues the program.
        signals::stop_process_group()?;
        self.resume()
    }

    #[cfg(not(unix))]
    fn suspend(&mut self) -> io::Result<()> {
        Ok(())
    }

    #[cfg(unix)]
    fn resume(&mut self) -> io::Result<()> {
        self.modes.apply()?;
        self.request_repaint();
        self.draw()
    }
}
