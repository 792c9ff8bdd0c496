//! What a finished game adds to the player's results: a score, and a measure of how accurately it was played.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::badges::is_part_of_a_run;
use crate::{
    math::dice::Seed,
    play::{
        opponent::Difficulty,
        puzzle::Puzzle,
        review::{Slip, judge},
        round::{Mode, Round},
    },
    rules::{Kind, Outcome},
};

/// What one finished game against the computer adds to the results.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct GameResult {
    pub(super) id: Seed,
    /// Whether the game had ended once already. An ending after an undo can earn a star, but is not another game.
    pub(super) counted_before: bool,
    pub(super) contest: Contest,
    /// Whether it was against Perfect on a fresh board.
    #[serde(default)]
    pub(super) is_part_of_a_run: bool,
    pub(super) score: Score,
    pub(super) span: GameSpan,
    /// The lesson whose stars a win earns.
    pub(super) stage: Option<String>,
    /// The last position in which the player threw away a win, to be practised as a puzzle.
    pub(super) blunder: Option<Puzzle>,
}

impl GameResult {
    pub(super) fn of(round: &Round, today: Date) -> Option<Self> {
        if round.setup.mode != Mode::Solo {
            return None;
        }
        let score = Score::of(round)?;

        let mut span = GameSpan { from: today, games: 1, moves: 0, best: 0 };
        let mut last_blunder = None;
        for (index, judgement) in judge(&round.history).iter().enumerate() {
            if judgement.mover != round.you || !judgement.mattered {
                continue;
            }
            span.moves += 1;
            match judgement.slip() {
                None => span.best += 1,
                Some(Slip::ThrewAwayWin) => last_blunder = Some(index),
                Some(Slip::ThrewAwayTie | Slip::Cost(_)) => {}
            }
        }

        Some(Self {
            id: round.id,
            counted_before: round.counted,
            contest: Contest { game: round.game().kind(), difficulty: round.setup.difficulty, helped: round.helped },
            is_part_of_a_run: is_part_of_a_run(round),
            score,
            span,
            stage: round.setup.stage.clone(),
            blunder: last_blunder.and_then(|index| Puzzle::new(round.history.up_to(index))),
        })
    }
}

/// The conditions under which a game was played. Each contest has a score of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Contest {
    pub(crate) game: Kind,
    pub(crate) difficulty: Difficulty,
    pub(crate) helped: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Score {
    pub(crate) won: u32,
    pub(crate) lost: u32,
    pub(crate) drawn: u32,
}

impl Score {
    /// The player's score from this one round, or `None` if it is not over.
    pub(crate) fn of(round: &Round) -> Option<Self> {
        let mut score = Self::default();
        match round.game().outcome()? {
            Outcome::Won(winner) if winner == round.you => score.won = 1,
            Outcome::Won(_) => score.lost = 1,
            Outcome::Drawn => score.drawn = 1,
        }
        Some(score)
    }

    pub(crate) fn plus(self, other: Self) -> Self {
        Self {
            won: self.won.saturating_add(other.won),
            lost: self.lost.saturating_add(other.lost),
            drawn: self.drawn.saturating_add(other.drawn),
        }
    }
}

/// A run of consecutive games, and how accurately the player played in them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct GameSpan {
    /// The date of the first game.
    pub(crate) from: Date,
    pub(crate) games: u32,
    /// How many moves the player made where it was possible to go wrong.
    pub(crate) moves: u32,
    /// How many of those were best moves.
    pub(crate) best: u32,
}

impl GameSpan {
    pub(super) fn plus(self, later: Self) -> Self {
        Self {
            from: self.from,
            games: self.games.saturating_add(later.games),
            moves: self.moves.saturating_add(later.moves),
            best: self.best.saturating_add(later.best),
        }
    }

    /// The share of the moves that were best, from 0 to 1.
    pub(crate) fn share(self) -> f64 {
        let share = f64::from(self.best) / f64::from(self.moves.max(1));
        share.min(1.0)
    }
}

/// Joins neighbouring spans until at most `limit` are left. The pair with the fewest games goes first, oldest on a tie.
pub(crate) fn merged(mut spans: Vec<GameSpan>, limit: usize) -> Vec<GameSpan> {
    while spans.len() > limit {
        let joined_pairs = spans.windows(2).map(|pair| pair[0].plus(pair[1]));
        let Some((index, joined)) = joined_pairs.enumerate().min_by_key(|(_, joined)| joined.games) else { break };
        spans[index] = joined;
        spans.remove(index + 1);
    }
    spans
}
