//! Opening a screen, or the plain dialogue in its place.

use std::io;

use super::{
    args::{Common, Play},
    plain::Dialogue,
};
use crate::{
    app::{App, Start},
    config::Settings,
    games::GAMES,
    math::dice::{Purpose, Seed},
    play::round::{MatchSetup, Mode, Round},
    rules::Variant,
    screens::shared::Shared,
    script::{Done, Failure, Output, argument, warn},
    store::{Loaded, Store},
    terminal,
};

const MOST_FAULTS_SHOWN: usize = 3;

pub(super) struct Launcher {
    store: Store,
    loaded: Loaded,
}

impl Launcher {
    pub(super) fn new(store: Store, common: &Common) -> Result<Self, Failure> {
        if common.json {
            return Err(Failure::Input(format!(
                "--json is for script commands, like: arcade {} solve --json",
                GAMES[0]
            )));
        }
        let mut loaded = store.settings.load();
        if let Some(name) = &common.theme {
            let found = argument("--theme", name, |name| loaded.themes.find(name));
            loaded.settings.ui.theme = found.inspect_err(|_| loaded.theme_faults.iter().for_each(warn))?;
        }
        loaded.settings.ui.ascii |= common.ascii;
        Ok(Self { store, loaded })
    }

    pub(super) fn settings(&self) -> &Settings {
        &self.loaded.settings
    }

    pub(super) fn play(mut self, variant: Variant, flags: &Play, out: &mut Output) -> Done {
        let usual = self.settings().setup(variant.kind());
        let mode = [(flags.two_player || flags.opponent.is_some(), Mode::TwoPlayer), (flags.watch, Mode::Watch)]
            .into_iter()
            .find(|(chosen, _)| *chosen)
            .map_or(Mode::Solo, |(_, mode)| mode);
        let mut setup = MatchSetup {
            variant,
            mode,
            difficulty: flags.difficulty.unwrap_or(usual.difficulty),
            first: flags.first.unwrap_or(usual.first),
            names: [self.store.data.player.named().cloned(), flags.opponent.clone()],
            stage: None,
        };
        if !flags.plain {
            return self.open(Start::Game(setup, flags.seed));
        }
        let mut dialogue = self.dialogue(out);
        if flags.first.is_none() && mode == Mode::Solo {
            let Some(first) = dialogue.ask_who_starts(setup.first)? else { return Ok(()) };
            setup.first = first;
        }
        let id = Seed::fresh();
        dialogue.play(Round::new(setup, flags.seed.unwrap_or_else(|| id.dice(Purpose::Series).short_seed()), id))
    }

    pub(super) fn resume(mut self, plain: bool, out: &mut Output) -> Done {
        let Some(round) = self.store.data.game() else {
            self.store.data.take_problems().iter().for_each(warn);
            return Err(Failure::Impossible("there is no unfinished game to resume".into()));
        };
        if plain { self.dialogue(out).play(round) } else { self.open(Start::Resume(Box::new(round))) }
    }

    pub(super) fn dialogue<'a>(&'a mut self, out: &'a mut Output) -> Dialogue<'a, io::StdinLock<'static>> {
        self.fault_notices().iter().for_each(warn);
        Dialogue { input: io::stdin().lock(), out, data: &mut self.store.data, levels: self.loaded.settings.levels }
    }

    fn fault_notices(&self) -> Vec<String> {
        let Loaded { faults, theme_faults, .. } = &self.loaded;
        let mut notices: Vec<String> = faults.iter().chain(theme_faults).take(MOST_FAULTS_SHOWN).cloned().collect();
        if !faults.is_empty() {
            notices.push("The defaults are in use. 'arcade config check' lists every fault.".into());
        }
        notices
    }

    pub(super) fn open(mut self, start: Start) -> Done {
        if let Some(obstacle) = terminal::obstacle() {
            let advice = format!(
                "To play line by line, use --plain, like: arcade {} --plain. For script commands, see: arcade --help",
                GAMES[0]
            );
            return Err(Failure::Impossible(format!("the screens need a terminal, and {obstacle}.\n{advice}")));
        }
        let notices = self.fault_notices();
        let mut shared = Shared::new(self.loaded.settings, self.loaded.themes);
        shared.faults = self.loaded.faults;
        (shared.player, shared.players) = (self.store.data.player.clone(), self.store.players());
        shared.meet(&self.store.data.player);
        shared.progress = self.store.data.progress();
        shared.saved = self.store.data.game();
        // Finding the time zone can wait until after the first frame, unless that shows a day's answers.
        if matches!(start, Start::Daily(_)) || (matches!(start, Start::Menu) && shared.progress.has_dailies()) {
            shared.clock.today = terminal::today();
        }
        let mut app = App::new(shared, start, Seed::fresh());
        for notice in notices.into_iter().chain(self.store.data.take_problems().iter().map(ToString::to_string)) {
            app.notify(notice);
        }
        match terminal::run(app, self.store)? {
            0 => Ok(()),
            status => Err(Failure::Status(status)),
        }
    }
}
