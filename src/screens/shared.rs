//! What every screen may read.

use std::time::Duration;

use jiff::civil::Date;

use crate::{
    config::{Settings, theme::Themes},
    play::{player::Player, progress::Progress, round::Round},
    ui::drawn::Measures,
};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Clock {
    /// Since the program started.
    pub(crate) now: Duration,
    pub(crate) today: Date,
}

pub(crate) struct Shared {
    pub(crate) settings: Settings,
    pub(crate) themes: Themes,
    /// What is wrong with the settings file, which is then never written.
    pub(crate) faults: Vec<String>,
    pub(crate) player: Player,
    /// Everyone who plays here, the default player first.
    pub(crate) players: Vec<Player>,
    pub(crate) progress: Progress,
    pub(crate) saved: Option<Round>,
    pub(crate) clock: Clock,
    pub(crate) measures: Measures,
    pub(crate) notices: Vec<String>,
}

impl Shared {
    pub(crate) fn new(settings: Settings, themes: Themes) -> Self {
        let (faults, progress, saved, clock, measures, notices) = Default::default();
        let (player, players) = (Player::default(), vec![Player::default()]);
        Self { settings, themes, faults, player, players, progress, saved, clock, measures, notices }
    }

    pub(crate) fn meet(&mut self, player: &Player) {
        if !self.players.contains(player) {
            self.players.push(player.clone());
        }
    }

    /// A wrong answer is played out to be seen, even where the computer otherwise answers at once.
    pub(super) fn pause_to_watch(&self) -> Duration {
        2 * self.pause().max(Duration::from_millis(200))
    }

    pub(super) fn pause(&self) -> Duration {
        Duration::from_millis(self.settings.ui.think_ms)
    }
}
