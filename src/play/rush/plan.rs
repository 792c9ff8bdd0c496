//! What is chosen before a run: its games, its length and perhaps its seed.

use crate::{
    games::{FIRST_GAMES, GAMES},
    math::dice::Seed,
    play::{
        catalog::DAILY,
        learn::Course,
        progress::{Progress, Score},
    },
    rules::Kind,
    text::joined,
};

pub(crate) const STANDARD_SECONDS: u64 = 180;
pub(crate) const LONGEST_SECONDS: u64 = 3600;

#[derive(Clone, Debug)]
pub(crate) struct Plan {
    /// With a seed everyone gets the same puzzles.
    pub(crate) seed: Option<Seed>,
    pub(crate) games: Vec<Kind>,
    pub(crate) seconds: u64,
}

impl Default for Plan {
    /// A standard run, whose games are still to be chosen.
    fn default() -> Self {
        Self { seed: None, games: Vec::new(), seconds: STANDARD_SECONDS }
    }
}

impl Plan {
    /// Chooses the games, if there are none yet.
    pub(crate) fn with_default_games(mut self, progress: &Progress) -> Self {
        if self.games.is_empty() {
            // The puzzles of a seed must not depend on the player, nor change when a game is added.
            self.games = if self.seed.is_some() { FIRST_GAMES.into() } else { games_met(progress) };
        }
        self
    }

    /// The command that begins a run with these games and this length, and with the puzzles of `seed`.
    pub(crate) fn command(&self, seed: Seed) -> String {
        format!("arcade rush --seed {seed} --game {} --seconds {}", joined(&self.games, ","), self.seconds)
    }

    /// Why such a run stays out of the high-score table, as a sentence. It is `None` for a run that may enter.
    pub(crate) fn why_unranked(&self) -> Option<String> {
        if self.seed.is_some() {
            Some("A run with a chosen seed does not enter the table.".into())
        } else if self.seconds != STANDARD_SECONDS {
            Some(format!("Only a run of {STANDARD_SECONDS} seconds enters the table."))
        } else {
            None
        }
    }
}

/// The games in which the player has finished a game or a lesson. A newcomer gets those of the daily set.
fn games_met(progress: &Progress) -> Vec<Kind> {
    let mut topics = Vec::new();
    // Reading the course takes a moment, which a player with no lesson is spared.
    if progress.finished().next().is_some() {
        let finished = Course::BuiltIn.lessons().filter(|lesson| progress.stars(&lesson.key) > 0);
        topics.extend(finished.filter_map(|lesson| lesson.topic()));
    }
    let has_played = |kind: Kind| progress.score(|contest| contest.game == kind) != Score::default();
    let met: Vec<Kind> =
        GAMES.iter().copied().filter(|&kind| has_played(kind) || topics.contains(&kind.name)).collect();
    if !met.is_empty() {
        return met;
    }
    GAMES.iter().copied().filter(|&kind| DAILY.iter().any(|slot| slot.game == kind)).collect()
}
