//! What every screen shares, and how a screen asks for things.

use std::{mem, time::Duration};

use jiff::civil::Date;

use super::{
    Screen,
    fusc::job::{Job, Ticket},
};
use crate::{
    config::{Assignment, Settings, theme::Themes},
    math::dice::{Dice, Purpose, Seed},
    play::{
        progress::{Change, Progress},
        round::{MatchSetup, Round},
    },
    ui::theme::Palette,
};

/// A notice outlasts keys that were already on their way.
const LEAST_NOTICE: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Clock {
    /// Since the program started.
    pub(crate) now: Duration,
    pub(crate) today: Date,
}

/// What the last frame had room for, so that keys can page without a second copy of the layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Measures {
    pub(crate) columns: usize,
    pub(crate) rows: usize,
    /// The lines of a scrolling text that did not fit.
    pub(crate) overflow: usize,
}

impl Default for Measures {
    fn default() -> Self {
        Self { columns: 8, rows: 8, overflow: 0 }
    }
}

pub(crate) enum Effect {
    Quit,
    Suspend,
    Save(Save),
    Work(Ticket, Job),
}

pub(crate) enum Save {
    Game(Box<Round>),
    ForgetGame(Seed),
    Result(Change),
    Setting(Assignment),
    /// Answered by [`super::Event::Progress`], once all before it is written.
    ReadResults,
}

pub(crate) enum Navigation {
    Open(Screen),
    Close,
    Menu,
}

pub(crate) struct Context {
    pub(crate) settings: Settings,
    pub(crate) themes: Themes,
    pub(crate) palette: Palette,
    /// What is wrong with the settings file, which is then never written.
    pub(crate) faults: Vec<String>,
    pub(crate) progress: Progress,
    pub(crate) saved: Option<Round>,
    pub(crate) clock: Clock,
    pub(crate) measures: Measures,
    pub(crate) notices: Vec<String>,
    noticed_at: Duration,
    dice: Dice,
    effects: Vec<Effect>,
    navigation: Vec<Navigation>,
}

impl Context {
    pub(crate) fn new(settings: Settings, themes: Themes, seed: Seed) -> Self {
        Self {
            palette: themes.palette(&settings.ui.theme),
            settings,
            themes,
            faults: Vec::new(),
            progress: Progress::default(),
            saved: None,
            clock: Clock::default(),
            measures: Measures::default(),
            notices: Vec::new(),
            noticed_at: Duration::ZERO,
            dice: seed.dice(Purpose::Series),
            effects: Vec::new(),
            navigation: Vec::new(),
        }
    }

    pub(crate) fn notify(&mut self, text: String) {
        if !self.notices.contains(&text) {
            self.notices.push(text);
        }
        self.noticed_at = self.clock.now;
    }

    pub(crate) fn dismiss_notice(&mut self) {
        if self.clock.now >= self.noticed_at + LEAST_NOTICE {
            self.notices.clear();
        }
    }

    pub(crate) fn seed(&mut self) -> Seed {
        self.dice.seed()
    }

    pub(crate) fn game_seed(&mut self) -> Seed {
        self.dice.short_seed()
    }

    pub(crate) fn new_round(&mut self, terms: MatchSetup, seed: Option<Seed>) -> Round {
        Round::new(terms, seed.unwrap_or_else(|| self.game_seed()), self.seed())
    }

    pub(crate) fn pause(&self) -> Duration {
        Duration::from_millis(self.settings.ui.think_ms)
    }

    pub(crate) fn open(&mut self, screen: impl Into<Screen>) {
        self.navigation.push(Navigation::Open(screen.into()));
    }

    pub(crate) fn close(&mut self) {
        self.navigation.push(Navigation::Close);
    }

    /// Opens a screen from which `Esc` leads to the menu.
    pub(crate) fn open_from_menu(&mut self, screen: impl Into<Screen>) {
        self.navigation.push(Navigation::Menu);
        self.open(screen);
    }

    pub(crate) fn request(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub(crate) fn record(&mut self, change: Change) {
        self.progress.apply(&change);
        self.request(Effect::Save(Save::Result(change)));
    }

    /// Keeps an unfinished game for Continue, and lets go of a finished one.
    pub(crate) fn keep(&mut self, round: &Round) {
        if round.is_over() {
            self.saved.take_if(|saved| saved.id == round.id);
            self.request(Effect::Save(Save::ForgetGame(round.id)));
        } else {
            self.saved = Some(round.clone());
            self.request(Effect::Save(Save::Game(Box::new(round.clone()))));
        }
    }

    pub(crate) fn take_effects(&mut self) -> Vec<Effect> {
        mem::take(&mut self.effects)
    }

    pub(crate) fn take_navigation(&mut self) -> Vec<Navigation> {
        mem::take(&mut self.navigation)
    }
}
