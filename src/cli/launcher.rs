//! Starts an interactive session: loads the settings and the player's data, then opens a screen or the plain dialogue.

use std::io::{self, Write};

use super::{
    args::{CommonFlags, PlayFlags},
    plain::Dialogue,
    route::{Route, Routed, print},
};
use crate::{
    app::Start,
    config::Settings,
    games::GAMES,
    host::Launch,
    math::dice::{Purpose, Seed},
    play::{
        fresh::Fresh,
        round::{MatchSetup, Mode, Round},
    },
    rules::Variant,
    script::{Done, Failure, Output, argument, warn},
    store::{Loaded, Store},
};

const MAX_FAULTS_SHOWN: usize = 3;

pub(super) struct Launcher {
    store: Store,
    loaded: Loaded,
}

impl Launcher {
    /// Loads the settings, and applies `--theme` and `--ascii` to them.
    pub(super) fn new(store: Store, common: &CommonFlags) -> Result<Self, Failure> {
        if common.json {
            let message = format!("--json is for script commands, like: arcade {} solve --json", GAMES[0]);
            return Err(Failure::Input(message));
        }
        let mut loaded = store.settings.load();
        if let Some(name) = &common.theme {
            match argument("--theme", name, |name| loaded.themes.find(name)) {
                Ok(theme) => loaded.settings.ui.theme = theme,
                Err(failure) => {
                    // The theme may be missing because its file has a fault.
                    loaded.theme_faults.iter().for_each(warn);
                    return Err(failure);
                }
            }
        }
        loaded.settings.ui.ascii |= common.ascii;
        Ok(Self { store, loaded })
    }

    pub(super) fn settings(&self) -> &Settings {
        &self.loaded.settings
    }

    /// Starts a new game, on screen or in the plain dialogue.
    pub(super) fn play(self, variant: Variant, flags: PlayFlags) -> Routed {
        let setup = self.match_setup(variant, &flags);
        if flags.plain {
            print(move |out| self.play_plainly(setup, &flags, out))
        } else {
            self.open(Start::Game(setup, flags.seed))
        }
    }

    fn play_plainly(mut self, mut setup: MatchSetup, flags: &PlayFlags, out: &mut Output) -> Done {
        let id = Seed::fresh();
        let seed = flags.seed.unwrap_or_else(|| id.dice(Purpose::Series).short_seed());
        let mut dialogue = self.dialogue(out);
        if flags.fresh {
            // The player has to see the board in order to choose a seat.
            writeln!(dialogue.out, "A fresh board: {}", setup.first_board(seed).variant().in_few_words())?;
        }
        if flags.first.is_none() && setup.mode == Mode::Solo {
            match dialogue.ask_who_starts(setup.first)? {
                Some(first) => setup.first = first,
                None => return Ok(()),
            }
        }
        dialogue.play(Round::new(setup, seed, id))
    }

    /// The settings supply whatever the flags leave out.
    fn match_setup(&self, variant: Variant, flags: &PlayFlags) -> MatchSetup {
        let defaults = self.settings().setup(variant.kind());
        let mode = if flags.two_player || flags.opponent.is_some() {
            Mode::TwoPlayer
        } else if flags.watch {
            Mode::Watch
        } else {
            Mode::Solo
        };
        let opponent = flags.opponent.as_ref().map(|name| name.among(&self.store.players()));
        MatchSetup {
            variant,
            fresh: if flags.fresh { Fresh::Always } else { Fresh::Never },
            mode,
            difficulty: flags.difficulty.unwrap_or(defaults.difficulty),
            first: flags.first.unwrap_or(defaults.first),
            names: [self.store.data.player.named().cloned(), opponent],
            stage: None,
        }
    }

    pub(super) fn resume(mut self, is_plain: bool) -> Routed {
        let Some(round) = self.store.data.game() else {
            if self.store.data.progress().tower.floor_in_play().is_some() {
                return self.climb(None, is_plain);
            }
            self.store.data.take_problems().iter().for_each(warn);
            return Err(Failure::Impossible("there is no unfinished game to resume".into()));
        };
        if is_plain {
            print(move |out| self.dialogue(out).play(round))
        } else {
            self.open(Start::Resume(Box::new(round)))
        }
    }

    pub(super) fn climb(mut self, seed: Option<Seed>, is_plain: bool) -> Routed {
        if is_plain { print(move |out| self.dialogue(out).climb(seed)) } else { self.open(Start::Tower(seed)) }
    }

    /// Warns of any faults in the settings, and starts the plain dialogue on standard input.
    pub(super) fn dialogue<'a>(&'a mut self, out: &'a mut Output) -> Dialogue<'a, io::StdinLock<'static>> {
        self.fault_notices().iter().for_each(warn);
        Dialogue { input: io::stdin().lock(), out, data: &mut self.store.data, levels: self.loaded.settings.levels }
    }

    fn fault_notices(&self) -> Vec<String> {
        let Loaded { faults, theme_faults, .. } = &self.loaded;
        let mut notices: Vec<String> = faults.iter().chain(theme_faults).take(MAX_FAULTS_SHOWN).cloned().collect();
        if !faults.is_empty() {
            notices.push("The defaults are in use. 'arcade config check' lists every fault.".into());
        }
        notices
    }

    pub(super) fn open(self, start: Start) -> Routed {
        let notices = self.fault_notices();
        let Self { store, loaded } = self;
        Ok(Route::Screen(Box::new(Launch { store, loaded, start, notices })))
    }
}
