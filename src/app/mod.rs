//! The stack of screens: an [`Event`] goes in and [`Effect`]s come out. Nothing here reads a clock or a file.

mod event;
mod frame;
mod keys;
mod start;

use std::{mem, time::Duration};

pub(crate) use event::{Effect, Event, Save};
pub(crate) use start::Start;

use crate::{
    config::Assignment,
    math::dice::Seed,
    play::{progress::Progress, round::Round},
    screens::{
        Screen,
        course::CourseMap,
        fusc::FuscScreen,
        game::GameScreen,
        lesson::LessonScreen,
        menu::Menu,
        puzzles::Puzzles,
        requests::{Request, Requests},
        review::Review,
        shared::{Clock, Shared},
        stepping::SteppingScreen,
    },
    ui::{drawn::Target, keys::Binding, theme::Palette},
};

/// A notice outlasts keys that were already on their way.
const LEAST_NOTICE: Duration = Duration::from_secs(3);

pub(crate) struct App {
    /// The menu, then each screen opened from the one before.
    screens: Vec<Box<dyn Screen>>,
    pub(crate) shared: Shared,
    palette: Palette,
    requests: Requests,
    effects: Vec<Effect>,
    noticed_at: Duration,
}

impl App {
    pub(crate) fn new(shared: Shared, start: Start, seed: Seed) -> Self {
        let mut ask = Requests::new(seed);
        match start {
            Start::Menu => {}
            Start::Game(setup, seed) => {
                let round = ask.new_round(setup, seed);
                ask.open(GameScreen::new(round, &shared));
            }
            Start::Resume(round) => ask.open(GameScreen::new(*round, &shared)),
            Start::Fusc(index) => FuscScreen::open(index, &shared, &mut ask),
            Start::Stepping(range) => ask.open(SteppingScreen::new(*range)),
            Start::Learn(course, lesson, seed) => {
                ask.open(CourseMap::new(course.clone()).marking(lesson.as_deref()));
                if let Some(lesson) = lesson {
                    LessonScreen::open(course, lesson, seed, &shared, &mut ask);
                }
            }
            Start::Puzzles(selection) => {
                let puzzles = Puzzles::endless(selection, &shared, &mut ask);
                ask.open(puzzles);
            }
            Start::Review(round) => ask.open(Review::new(&round)),
            Start::Daily(date) => ask.open(Puzzles::daily(date, &shared)),
        }
        let mut app = Self {
            screens: vec![Box::new(Menu::default())],
            palette: shared.themes.palette(&shared.settings.ui.theme),
            shared,
            requests: ask,
            effects: Vec::new(),
            noticed_at: Duration::ZERO,
        };
        app.carry_out_requests();
        app
    }

    fn top(&self) -> &dyn Screen {
        &*self.screens[self.screens.len() - 1]
    }

    /// Gives the top screen its turn, and does what it asks.
    fn with_top<T>(&mut self, turn: impl FnOnce(&mut dyn Screen, &Shared, &mut Requests) -> T) -> T {
        let last = self.screens.len() - 1;
        let result = turn(&mut *self.screens[last], &self.shared, &mut self.requests);
        self.carry_out_requests();
        result
    }

    /// When the app next needs an [`Event::Tick`]; `None` while nothing is moving.
    pub(crate) fn deadline(&self) -> Option<Duration> {
        self.top().deadline(self.shared.clock.now)
    }

    pub(crate) fn update(&mut self, event: Event, clock: Clock) -> Vec<Effect> {
        self.shared.clock = clock;
        match event {
            Event::Key(key) => {
                self.with_top(|top, _, _| top.stop_animation());
                self.press(key);
            }
            Event::Paste(text) => self.with_top(|top, _, _| {
                top.field().into_iter().for_each(|field| field.paste(&text));
                top.edited();
            }),
            Event::Click(Target::Action(action)) => {
                if Binding::offered(&self.bindings()).any(|offered| offered == action) {
                    self.dispatch(action);
                }
            }
            Event::Click(target) => self.with_top(|top, shared, ask| top.click(target, shared, ask)),
            Event::Hover(target) => self.with_top(|top, _, _| top.hover(target)),
            Event::Tick => {}
            Event::Answer(ticket, answer) => {
                if let Some(screen) = self.screens.iter_mut().find(|screen| screen.awaits() == Some(ticket)) {
                    screen.receive(answer, &self.shared, &mut self.requests);
                    self.carry_out_requests();
                }
            }
            Event::Notice(text) => self.notify(text),
            Event::Player(player, progress, saved) if player == self.shared.player => {
                (self.shared.progress, self.shared.saved) = (*progress, saved.map(|round| *round));
            }
            Event::Player(..) => {}
            Event::Progress(progress) => self.shared.progress = *progress,
        }
        while self.deadline().is_some_and(|deadline| deadline <= clock.now) {
            self.with_top(|top, shared, ask| top.tick(shared, ask));
        }
        self.take_effects()
    }

    pub(crate) fn take_effects(&mut self) -> Vec<Effect> {
        mem::take(&mut self.effects)
    }

    pub(crate) fn notify(&mut self, text: String) {
        if !self.shared.notices.contains(&text) {
            self.shared.notices.push(text);
        }
        self.noticed_at = self.shared.clock.now;
    }

    fn carry_out_requests(&mut self) {
        for request in self.requests.take() {
            self.carry_out(request);
        }
    }

    fn carry_out(&mut self, request: Request) {
        match request {
            Request::Open(screen) => self.screens.push(screen),
            Request::Close => self.screens.truncate((self.screens.len() - 1).max(1)),
            Request::BackToMenu => self.screens.truncate(1),
            Request::Notify(text) => self.notify(text),
            Request::Record(change) => {
                self.shared.progress.apply(&change);
                self.effects.push(Effect::Save(Save::Result(change)));
            }
            Request::Keep(round) if round.is_over() => {
                self.shared.saved.take_if(|saved| saved.id == round.id);
                self.effects.push(Effect::Save(Save::Finished(round)));
            }
            Request::Keep(round) => {
                self.shared.saved = Some(Round::clone(&round));
                self.effects.push(Effect::Save(Save::Game(round)));
            }
            Request::Switch(player) if player == self.shared.player => {}
            Request::Switch(player) => {
                self.shared.meet(&player);
                (self.shared.player, self.shared.progress, self.shared.saved) =
                    (player.clone(), Progress::default(), None);
                self.effects.push(Effect::Save(Save::Switch(player)));
            }
            Request::Assign(assignment) => self.assign(assignment),
            Request::ReadResults => self.effects.push(Effect::Save(Save::ReadResults)),
            Request::Work(ticket, job) => self.effects.push(Effect::Work(ticket, job)),
        }
    }

    /// A change applies at once, and is saved unless the file has a fault.
    fn assign(&mut self, assignment: Assignment) {
        let Assignment { section, key, value } = &assignment;
        match self.shared.settings.with(&format!("{section}.{key} = {value}"), &self.shared.themes.names()) {
            Ok(settings) => {
                self.palette = self.shared.themes.palette(&settings.ui.theme);
                self.shared.settings = settings;
                if self.shared.faults.is_empty() {
                    self.effects.push(Effect::Save(Save::Setting(assignment)));
                }
            }
            Err(faults) => faults.into_iter().for_each(|fault| self.notify(fault.message)),
        }
    }
}

#[cfg(test)]
mod tests;
