//! The two badges of each game: one for beating Perfect unaided, and one for doing so on fresh boards in a row.

use serde::{Deserialize, Serialize};

use super::{Change, Contest, Progress, Streak};
use crate::{
    math::dice::Seed,
    play::{
        opponent::Difficulty,
        round::{Mode, Round},
    },
    rules::Kind,
};

const WINS_IN_A_ROW: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Badge {
    BeatPerfect,
    FreshBoards,
}

impl Badge {
    pub(crate) fn symbol(self) -> &'static str {
        match self {
            Self::BeatPerfect => "☆",
            Self::FreshBoards => "★",
        }
    }
}

/// One game's unaided wins in a row against Perfect on fresh boards.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct FreshRun {
    wins: Streak,
    /// The id of the round that is begun and not finished.
    unfinished: Option<Seed>,
}

impl FreshRun {
    /// Leaving a round for another ends the run, or else a player could walk away from every loss.
    pub(super) fn begin(&mut self, id: Seed) {
        if self.unfinished.replace(id).is_some_and(|earlier| earlier != id) {
            self.wins.record(false);
        }
    }

    pub(super) fn finish(&mut self, id: Seed, is_unaided_win: bool) {
        self.begin(id);
        self.unfinished = None;
        self.wins.record(is_unaided_win);
    }
}

/// Whether a round adds to its game's run, or ends it.
pub(super) fn is_part_of_a_run(round: &Round) -> bool {
    round.is_fresh && round.setup.mode == Mode::Solo && round.setup.difficulty == Difficulty::Perfect
}

impl Progress {
    /// The better badge that the player has earned in a game.
    pub(crate) fn badge(&self, game: Kind) -> Option<Badge> {
        let unaided_against_perfect = Contest { game, difficulty: Difficulty::Perfect, helped: false };
        if self.fresh_wins(game).best >= WINS_IN_A_ROW {
            Some(Badge::FreshBoards)
        } else if self.score(|contest| contest == unaided_against_perfect).won > 0 {
            Some(Badge::BeatPerfect)
        } else {
            None
        }
    }

    fn fresh_wins(&self, game: Kind) -> Streak {
        self.fresh_runs.get(&game).map(|run| run.wins).unwrap_or_default()
    }

    /// Says how to earn a game's next badge, or that both are earned.
    pub(crate) fn badge_goal(&self, game: Kind) -> String {
        let wins = self.fresh_wins(game).now;
        match self.badge(game) {
            None => "For the ☆ badge, beat Perfect with no help.".into(),
            Some(Badge::BeatPerfect) => {
                format!(
                    "For the ★ badge, beat Perfect unaided on {WINS_IN_A_ROW} fresh boards in a row: {wins} so far."
                )
            }
            Some(Badge::FreshBoards) => format!("★ You beat Perfect on {WINS_IN_A_ROW} fresh boards in a row."),
        }
    }

    /// What a result that is about to be recorded does for the badges of its game, if that is good news.
    pub(crate) fn badge_news(&self, game: Kind, result: &Change) -> Option<String> {
        let mut after = self.clone();
        after.apply(result);
        let is_new = after.badge(game) != self.badge(game);
        let wins = after.fresh_wins(game).now;
        match after.badge(game)? {
            Badge::BeatPerfect if is_new => Some("☆ A new badge! You beat Perfect with no help.".into()),
            Badge::BeatPerfect if wins > self.fresh_wins(game).now => {
                Some(format!("Fresh boards in a row: {wins} of {WINS_IN_A_ROW} for the ★ badge."))
            }
            Badge::FreshBoards if is_new => {
                Some(format!("★ A new badge! You beat Perfect on {WINS_IN_A_ROW} fresh boards in a row."))
            }
            _ => None,
        }
    }
}
