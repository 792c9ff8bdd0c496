//! The whole interactive program, as a stack of screens. An [`Event`] goes in and [`Effect`]s come out.
//!
//! Nothing here reads a clock or a file. A screen cannot change the stack or the shared state either: it makes a
//! [`Request`], which the app carries out once the screen has returned.

mod event;
mod frame;
mod keys;
mod start;
#[cfg(test)]
mod tests;
#[cfg(target_family = "wasm")]
mod without_keyboard;

use std::{mem, time::Duration};

pub(crate) use event::{Effect, Event, Save};
pub(crate) use start::Start;

use crate::{
    config::Assignment,
    math::dice::Seed,
    play::{player::Player, progress::Progress, round::Round},
    screens::{
        Screen,
        menu::Menu,
        requests::{Answer, Request, Requests, Ticket},
        shared::{Clock, Shared},
    },
    ui::{drawn::Target, keys::Binding, theme::Palette},
};

/// A key or a click dismisses the notices, but only after this long, so that one that was already on its way does not.
const SHORTEST_NOTICE: Duration = Duration::from_secs(3);

pub(crate) struct App {
    /// The menu comes first, and is never closed. Each later screen was opened from the one before it.
    screens: Vec<Box<dyn Screen>>,
    pub(crate) shared: Shared,
    /// The colours of the theme that the settings name.
    palette: Palette,
    requests: Requests,
    /// The effects that the caller has not taken yet.
    effects: Vec<Effect>,
    last_notice_at: Duration,
}

impl App {
    pub(crate) fn new(shared: Shared, start: Start, seed: Seed) -> Self {
        let mut app = Self {
            screens: vec![Box::new(Menu::default())],
            palette: shared.themes.palette(&shared.settings.ui.theme),
            shared,
            requests: Requests::new(seed),
            effects: Vec::new(),
            last_notice_at: Duration::ZERO,
        };
        start.open(&app.shared, &mut app.requests);
        app.carry_out_requests();
        app
    }

    /// When the app next needs an [`Event::Tick`], or `None` while nothing is moving.
    pub(crate) fn deadline(&self) -> Option<Duration> {
        self.top().deadline(self.shared.clock.now)
    }

    /// Handles an event and then whatever is due by `clock`, and returns the effects of both.
    pub(crate) fn update(&mut self, event: Event, clock: Clock) -> Vec<Effect> {
        self.shared.clock = clock;
        match event {
            Event::Key(key) => {
                self.top_mut().stop_animation();
                self.dismiss_old_notices();
                self.press(key);
            }
            Event::Paste(text) => self.paste(&text),
            Event::Click(target) => {
                self.dismiss_old_notices();
                self.click(target);
            }
            Event::Hover(target) => self.top_mut().hover(target),
            Event::Tick => {}
            Event::Answer(ticket, answer) => self.deliver(ticket, answer),
            Event::Notice(text) => self.notify(text),
            Event::Progress(progress) => self.shared.progress = *progress,
            Event::Scores(scores) => self.shared.stored_scores = scores,
            Event::Renamed { old, new } => self.shared.rename_player(&old, new),
            Event::Removed(player) => self.shared.players.retain(|known| *known != player),
            Event::Player(player, progress, saved) => {
                // Another player may have been chosen while this one's files were being read.
                if player == self.shared.player {
                    self.shared.progress = *progress;
                    self.shared.saved = saved.map(|round| *round);
                }
            }
        }
        while self.deadline().is_some_and(|deadline| deadline <= clock.now) {
            self.with_top(|top, shared, requests| top.tick(shared, requests));
        }
        self.take_effects()
    }

    pub(crate) fn take_effects(&mut self) -> Vec<Effect> {
        mem::take(&mut self.effects)
    }

    /// Shows a notice above the footer, on whichever screen is open.
    pub(crate) fn notify(&mut self, text: String) {
        if !self.shared.notices.contains(&text) {
            self.shared.notices.push(text);
        }
        self.last_notice_at = self.shared.clock.now;
    }

    fn dismiss_old_notices(&mut self) {
        if self.shared.clock.now >= self.last_notice_at + SHORTEST_NOTICE {
            self.shared.notices.clear();
        }
    }

    pub(crate) fn is_at_menu(&self) -> bool {
        self.screens.len() == 1
    }

    fn top(&self) -> &dyn Screen {
        let last = self.screens.len() - 1;
        self.screens[last].as_ref()
    }

    fn top_mut(&mut self) -> &mut dyn Screen {
        let last = self.screens.len() - 1;
        self.screens[last].as_mut()
    }

    /// Calls the top screen, and then carries out the requests that it has made.
    fn with_top(&mut self, call: impl FnOnce(&mut dyn Screen, &Shared, &mut Requests)) {
        let last = self.screens.len() - 1;
        call(self.screens[last].as_mut(), &self.shared, &mut self.requests);
        self.carry_out_requests();
    }

    fn paste(&mut self, text: &str) {
        let top = self.top_mut();
        if let Some(field) = top.field() {
            field.paste(text);
        }
        top.on_edit();
    }

    fn click(&mut self, target: Target) {
        match target {
            Target::Action(action) => {
                if Binding::offered(&self.bindings()).any(|offered| offered == action) {
                    self.dispatch(action);
                }
            }
            _ => self.with_top(|top, shared, requests| top.click(target, shared, requests)),
        }
    }

    /// Gives a long job's answer to the screen that is waiting for it, which need not be the top one.
    fn deliver(&mut self, ticket: Ticket, answer: Answer) {
        if let Some(screen) = self.screens.iter_mut().find(|screen| screen.awaits() == Some(ticket)) {
            screen.receive(answer, &self.shared, &mut self.requests);
            self.carry_out_requests();
        }
    }

    fn carry_out_requests(&mut self) {
        for request in self.requests.take() {
            self.carry_out(request);
        }
    }

    fn carry_out(&mut self, request: Request) {
        match request {
            Request::Open(screen) => self.screens.push(screen),
            Request::Close => {
                if self.screens.len() > 1 {
                    self.screens.pop();
                }
            }
            Request::BackToMenu => self.screens.truncate(1),
            Request::Notify(text) => self.notify(text),
            Request::Record(change) => {
                self.shared.progress.apply(&change);
                self.save(Save::Result(change));
            }
            Request::Keep(round) => self.keep_round(round),
            Request::Switch(player) => self.switch_player(player),
            Request::Rename(old, name) => self.save(Save::Rename(old, name)),
            Request::Remove(player) => {
                if player == self.shared.player {
                    self.switch_player(Player::default());
                }
                self.save(Save::Remove(player));
            }
            Request::Assign(assignment) => self.change_setting(assignment),
            Request::ReadResults => self.save(Save::ReadResults),
            Request::ReadScores => self.save(Save::ReadScores),
            Request::SaveFile(ticket, file) => self.save(Save::File(ticket, file)),
            Request::OpenFile => self.effects.push(Effect::OpenFile),
            Request::Work(ticket, job) => self.effects.push(Effect::Work(ticket, job)),
        }
    }

    fn save(&mut self, save: Save) {
        self.effects.push(Effect::Save(save));
    }

    fn keep_round(&mut self, round: Box<Round>) {
        if round.is_over() {
            self.shared.saved.take_if(|saved| saved.id == round.id);
            self.save(Save::Finished(round));
        } else {
            self.shared.saved = Some(Round::clone(&round));
            self.save(Save::Game(round));
        }
    }

    /// The new player has no results and no game until an [`Event::Player`] brings them.
    fn switch_player(&mut self, player: Player) {
        if player == self.shared.player {
            return;
        }
        self.shared.add_player(&player);
        self.shared.player = player.clone();
        self.shared.progress = Progress::default();
        self.shared.saved = None;
        self.save(Save::Switch(player));
    }

    /// The change applies at once. It is also saved, unless the settings file has a fault.
    fn change_setting(&mut self, assignment: Assignment) {
        let line = format!("{}.{} = {}", assignment.section, assignment.key, assignment.value);
        match self.shared.settings.with(&line, &self.shared.themes.names()) {
            Ok(settings) => {
                self.palette = self.shared.themes.palette(&settings.ui.theme);
                self.shared.settings = settings;
                if self.shared.faults.is_empty() {
                    self.save(Save::Setting(assignment));
                }
            }
            Err(faults) => {
                for fault in faults {
                    self.notify(fault.message);
                }
            }
        }
    }
}
