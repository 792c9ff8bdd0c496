//! The state machine: an [`Event`] goes in and [`Effect`]s come out. Nothing here reads a clock or a file.

pub(crate) mod frame;

use std::time::Duration;

use crate::{
    math::{UBig, dice::Seed, stepping::Range},
    play::{
        progress::Progress,
        round::{MatchSetup, Round},
    },
    screens::{
        Behaviour, Screen, Target,
        context::{Clock, Context, Effect, Navigation},
        fusc,
        fusc::job::{Answer, Ticket},
        game, ladder, menu, page, puzzles, stepping,
    },
    ui::keys::{Action, Binding, Key},
};

pub(crate) enum Event {
    Key(Key),
    Paste(String),
    Click(Target),
    Hover(Target),
    /// Time has passed. Whatever is due happens after any event, this one included.
    Tick,
    Answer(Ticket, Answer),
    Notice(String),
    /// The results as they stand on disk, another copy's included.
    Progress(Box<Progress>),
}

/// The screen that a command opens.
pub(crate) enum Start {
    Menu,
    Game(MatchSetup, Option<Seed>),
    Resume(Box<Round>),
    Fusc(UBig),
    Stepping(Box<Range>),
    Ladder,
    Puzzles(Option<Seed>),
    Daily(jiff::civil::Date),
}

pub(crate) struct App {
    /// The menu, then each screen opened from the one before.
    screens: Vec<Screen>,
    pub(crate) cx: Context,
}

impl App {
    pub(crate) fn new(mut cx: Context, start: Start) -> Self {
        let opened: Option<Screen> = match start {
            Start::Menu => None,
            Start::Game(setup, seed) => Some(game::GameScreen::new(cx.new_round(setup, seed), &mut cx).into()),
            Start::Resume(round) => Some(game::GameScreen::new(*round, &mut cx).into()),
            Start::Fusc(index) => Some(fusc::FuscScreen::new(index, &mut cx).into()),
            Start::Stepping(range) => Some(stepping::SteppingScreen::new(*range).into()),
            Start::Ladder => Some(ladder::Ladder::default().into()),
            Start::Puzzles(seed) => Some(puzzles::Puzzles::endless(seed, &mut cx).into()),
            Start::Daily(date) => Some(puzzles::Puzzles::daily(date, &cx).into()),
        };
        Self { screens: [menu::Menu::default().into()].into_iter().chain(opened).collect(), cx }
    }

    pub(crate) fn screens(&self) -> &[Screen] {
        &self.screens
    }

    fn top(&self) -> &dyn Behaviour {
        self.screens[self.screens.len() - 1].behaviour()
    }

    /// When the app next needs a [`Event::Tick`]; `None` while nothing is moving.
    pub(crate) fn deadline(&self) -> Option<Duration> {
        self.top().deadline(self.cx.clock.now)
    }

    /// The one table behind dispatch, the footer and help.
    pub(crate) fn bindings(&self) -> Vec<Binding> {
        let mut bindings = self.top().bindings(&self.cx);
        if !matches!(self.screens.last(), Some(Screen::Page(_))) {
            bindings.push(Binding::new([Action::Help], "help", "these rules and keys").pinned());
        }
        if !self.top().is_typing() {
            let quit = Binding::new([Action::Quit], "quit", "quit; a game is kept for later");
            bindings.push(if self.screens.len() == 1 { quit.pinned() } else { quit });
        }
        if self.screens.len() > 1 && Binding::find(&bindings, Key::Esc).is_none() {
            bindings.push(Binding::new([Action::Back], "back", "go back").pinned());
        }
        bindings.push(Binding::new([Action::Interrupt], "", "quit from anywhere"));
        if cfg!(unix) {
            bindings.push(Binding::new([Action::Suspend], "", "suspend; fg comes back"));
        }
        bindings
    }

    pub(crate) fn update(&mut self, event: Event, clock: Clock) -> Vec<Effect> {
        self.cx.clock = clock;
        let last = self.screens.len() - 1;
        let (top, cx) = (self.screens[last].behaviour_mut(), &mut self.cx);
        match event {
            Event::Key(key) => self.press(key),
            Event::Paste(text) => {
                top.field().into_iter().for_each(|field| field.paste(&text));
                top.edited();
            }
            Event::Click(Target::Action(action)) => self.dispatch(action.key()),
            Event::Click(target) => top.click(target, cx),
            Event::Hover(target) => top.hover(target),
            Event::Tick => {}
            Event::Answer(ticket, answer) => {
                if let Some(Screen::FuscScreen(fusc)) = self.screens.get_mut(1) {
                    fusc.receive(ticket, answer, &mut self.cx);
                }
            }
            Event::Notice(text) => cx.notify(text),
            Event::Progress(progress) => cx.progress = *progress,
        }
        self.navigate();
        while self.deadline().is_some_and(|deadline| deadline <= clock.now) {
            let last = self.screens.len() - 1;
            self.screens[last].behaviour_mut().tick(&mut self.cx);
        }
        self.cx.take_effects()
    }

    fn press(&mut self, key: Key) {
        self.cx.dismiss_notice();
        let last = self.screens.len() - 1;
        let top = self.screens[last].behaviour_mut();
        if top.field().is_some_and(|field| field.press(key)) {
            top.edited();
        } else if let Key::Alt(c) = key {
            // Terminals send Esc and a quick second key just as they send Alt with that key.
            self.dispatch(Key::Esc);
            self.navigate();
            self.press(Key::Char(c));
        } else {
            self.dispatch(key);
        }
    }

    fn dispatch(&mut self, key: Key) {
        let bindings = self.bindings();
        let last = self.screens.len() - 1;
        match Binding::find(&bindings, key) {
            Some(Action::Quit | Action::Interrupt) => self.cx.request(Effect::Quit),
            Some(Action::Suspend) => self.cx.request(Effect::Suspend),
            Some(Action::Back) => self.cx.close(),
            Some(Action::Help) => self.cx.open(page::Page::help(self.top().topic(), &bindings)),
            Some(action) => self.screens[last].behaviour_mut().act(action, &mut self.cx),
            None => {}
        }
    }

    fn navigate(&mut self) {
        for step in self.cx.take_navigation() {
            match step {
                Navigation::Open(screen) => self.screens.push(screen),
                Navigation::Close => self.screens.truncate((self.screens.len() - 1).max(1)),
                Navigation::Menu => self.screens.truncate(1),
            }
        }
    }
}

#[cfg(test)]
mod tests;
