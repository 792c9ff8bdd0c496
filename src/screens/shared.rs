//! The state that every screen can read. Only the app changes it.

use std::time::Duration;

use jiff::civil::Date;

use crate::{
    config::{Settings, theme::Themes},
    play::{
        player::Player,
        progress::Progress,
        round::Round,
        scores::{self, BestScores, HighScore, Run},
    },
    ui::drawn::Measures,
};

const MIN_PAUSE_TO_WATCH: Duration = Duration::from_millis(400);

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Clock {
    /// The time since the program started.
    pub(crate) now: Duration,
    pub(crate) today: Date,
}

/// What the front end is able to do for the app.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Features {
    /// Whether the system can stop the program and bring it back later.
    pub(crate) can_suspend: bool,
    pub(crate) can_quit: bool,
    /// Whether it can make an address that opens a screen again.
    pub(crate) can_share_links: bool,
    /// Whether it can ask the player for a file, and open it.
    pub(crate) can_open_files: bool,
}

impl Default for Features {
    fn default() -> Self {
        Self { can_suspend: true, can_quit: true, can_share_links: false, can_open_files: false }
    }
}

pub(crate) struct Shared {
    pub(crate) settings: Settings,
    pub(crate) themes: Themes,
    /// What is wrong with the settings file. A file that has faults is never written to.
    pub(crate) faults: Vec<String>,
    /// The current player.
    pub(crate) player: Player,
    /// Every known player, starting with the default one.
    pub(crate) players: Vec<Player>,
    pub(crate) progress: Progress,
    /// Every player's scores, as they were when [`Request::ReadScores`](super::requests::Request) was last asked for.
    pub(crate) stored_scores: Vec<(Player, BestScores)>,
    /// The unfinished game that Continue resumes.
    pub(crate) saved: Option<Round>,
    pub(crate) clock: Clock,
    pub(crate) features: Features,
    /// How much the last frame had room for.
    pub(crate) measures: Measures,
    /// Messages that are waiting to be read by the user.
    pub(crate) notices: Vec<String>,
}

impl Shared {
    pub(crate) fn new(settings: Settings, themes: Themes) -> Self {
        Self {
            settings,
            themes,
            faults: Vec::new(),
            player: Player::default(),
            players: vec![Player::default()],
            progress: Progress::default(),
            stored_scores: Vec::new(),
            saved: None,
            clock: Clock::default(),
            features: Features::default(),
            measures: Measures::default(),
            notices: Vec::new(),
        }
    }

    /// Adds a player to the known players, unless they are there already.
    pub(crate) fn add_player(&mut self, player: &Player) {
        if !self.players.contains(player) {
            self.players.push(player.clone());
        }
    }

    /// The default player stays in the list after being renamed, with no results.
    pub(crate) fn rename_player(&mut self, old: &Player, new: Player) {
        if self.player == *old {
            self.player = new.clone();
        }
        match self.players.iter_mut().find(|known| known.named() == Some(old)) {
            Some(known) => *known = new,
            None => self.players.push(new),
        }
    }

    /// The high-score table. The current player's part of it is always up to date.
    pub(super) fn high_scores(&self, run: Run) -> Vec<HighScore> {
        let stored = self.stored_scores.iter().map(|(player, scores)| (player, scores));
        let others = stored.filter(|&(player, _)| *player != self.player);
        scores::table(run, others.chain([(&self.player, &self.progress.scores)]))
    }

    /// How long the computer waits before it moves.
    pub(super) fn pause(&self) -> Duration {
        Duration::from_millis(self.settings.ui.think_ms)
    }

    /// The pause between moves when a wrong answer is played out. They must be seen, even if the computer never waits.
    pub(super) fn pause_to_watch(&self) -> Duration {
        (2 * self.pause()).max(MIN_PAUSE_TO_WATCH)
    }
}
