//! The state machine: an [`Event`] goes in and [`Effect`]s come out. Nothing here reads a clock or a file.

mod context;
pub(crate) mod cursor;
mod explorer;
pub(crate) mod field;
pub(crate) mod fusc;
pub(crate) mod job;
pub(crate) mod keys;
pub(crate) mod ladder;
pub(crate) mod menu;
pub(crate) mod message;
pub(crate) mod motion;
pub(crate) mod page;
pub(crate) mod puzzles;
pub(crate) mod results;
pub(crate) mod review;
pub(crate) mod settings;
pub(crate) mod setup;
pub(crate) mod stepping;
pub(crate) mod table;

use std::time::Duration;

use context::Navigation;
pub(crate) use context::{Clock, Context, Effect, Measures, Save};
use field::Field;
use keys::{Action, Binding, Key};

use crate::{
    math::{UBig, dice::Seed, stepping::Range},
    play::{
        any::AnyMove,
        progress::Progress,
        round::{Round, Terms},
    },
};

pub(crate) enum Event {
    Key(Key),
    Paste(String),
    Click(Target),
    Hover(Target),
    /// Time has passed. Whatever is due happens after any event, this one included.
    Tick,
    Answer(job::Ticket, job::Answer),
    Notice(String),
    /// The results as they stand on disk, another copy's included.
    Progress(Box<Progress>),
}

/// What a part of the last frame stands for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    Action(Action),
    Row(usize),
    View(usize),
    Move(AnyMove),
    /// A place in an explorer, reached from its cursor: so many levels up, then down, then along.
    Place {
        up: usize,
        down: usize,
        along: i32,
    },
    /// A branch of the stepping tree: so many digits of the marked number, and then these.
    Branch {
        shared: usize,
        digits: Vec<u8>,
    },
}

impl Target {
    /// Whether merely pointing at it marks it.
    pub(crate) fn follows_pointer(&self) -> bool {
        matches!(self, Self::Move(_))
    }

    pub(crate) fn along(along: i32) -> Self {
        Self::Place { up: 0, down: 0, along }
    }
}

/// How a screen behaves. How it looks is in `view`.
trait Behaviour {
    /// The keys that work now, most useful first.
    fn bindings(&self, cx: &Context) -> Vec<Binding>;

    fn act(&mut self, action: Action, cx: &mut Context);

    /// The key of its text in `assets/help.toml`.
    fn topic(&self) -> &'static str;

    fn click(&mut self, _target: Target, _cx: &mut Context) {}

    fn hover(&mut self, _target: Target) {}

    /// The text being typed, which then takes the keys that edit.
    fn field(&mut self) -> Option<&mut Field> {
        None
    }

    fn is_typing(&self) -> bool {
        false
    }

    fn edited(&mut self) {}

    fn deadline(&self, _now: Duration) -> Option<Duration> {
        None
    }

    fn tick(&mut self, _cx: &mut Context) {}
}

macro_rules! screens {
    ($($module:ident::$name:ident),+) => {
        pub(crate) enum Screen { $($name(Box<$module::$name>)),+ }

        impl Screen {
            fn behaviour(&self) -> &dyn Behaviour {
                match self { $(Self::$name(screen) => &**screen),+ }
            }

            fn behaviour_mut(&mut self) -> &mut dyn Behaviour {
                match self { $(Self::$name(screen) => &mut **screen),+ }
            }
        }

        $(impl From<$module::$name> for Screen {
            fn from(screen: $module::$name) -> Self {
                Self::$name(Box::new(screen))
            }
        })+
    };
}

screens!(
    menu::Menu,
    setup::Setup,
    table::Table,
    review::Review,
    fusc::Fusc,
    stepping::Browser,
    ladder::Ladder,
    puzzles::Puzzles,
    results::Results,
    settings::Options,
    page::Page
);

/// The screen that a command opens.
pub(crate) enum Start {
    Menu,
    Game(Terms, Option<Seed>),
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
            Start::Game(terms, seed) => Some(table::Table::new(cx.new_round(terms, seed), &mut cx).into()),
            Start::Resume(round) => Some(table::Table::new(*round, &mut cx).into()),
            Start::Fusc(index) => Some(fusc::Fusc::new(index, &mut cx).into()),
            Start::Stepping(range) => Some(stepping::Browser::new(*range).into()),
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
                if let Some(Screen::Fusc(fusc)) = self.screens.get_mut(1) {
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

/// The row that an action leads to in a list of `rows`, going round at either end.
fn moved_row(row: usize, rows: usize, action: Action) -> usize {
    match action {
        Action::Up => (row + rows - 1) % rows,
        Action::Down => (row + 1) % rows,
        Action::Home => 0,
        Action::End => rows - 1,
        _ => row,
    }
}
