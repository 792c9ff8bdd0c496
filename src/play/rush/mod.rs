//! Rush: "find the winning move", against the clock. Nothing here reads a clock, so every call is told the time.

mod dealer;
mod plan;
#[cfg(test)]
mod tests;

use std::{mem, time::Duration};

pub(crate) use dealer::{Batch, Question, Supply};
pub(crate) use plan::{LONGEST_SECONDS, Plan, STANDARD_SECONDS};

use crate::{math::dice::Seed, rules::Move, text::Refusal};

/// What a wrong answer takes off the clock.
pub(crate) const PENALTY: Duration = Duration::from_secs(10);
/// This many right answers in a row fill the combo bar.
pub(crate) const FULL_BAR: u32 = 5;
/// What a full bar adds to the clock.
pub(crate) const BONUS: Duration = Duration::from_secs(5);
/// How long the right move is shown after a wrong answer. The clock stands still meanwhile.
const CORRECTION_TIME: Duration = Duration::from_millis(1800);
const SECOND: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    /// The clock is running, and will reach zero at `ends_at`.
    Asking {
        ends_at: Duration,
    },
    /// The right move of the last miss is on show.
    Correcting {
        until: Duration,
        left: Duration,
    },
    Paused {
        left: Duration,
    },
    TimeIsUp,
}

/// How a question differs from the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Novelty {
    Game,
    Rule,
}

/// A question that was answered wrongly.
#[derive(Clone)]
pub(crate) struct Miss {
    pub(crate) question: Question,
    pub(crate) chosen: Move,
}

/// One run.
pub(crate) struct Rush {
    pub(crate) supply: Supply,
    question: Question,
    novelty: Option<Novelty>,
    stage: Stage,
    /// Whether each answer so far was right.
    answers: Vec<bool>,
    misses: Vec<Miss>,
}

impl Rush {
    /// Starts the clock, with the first question asked.
    pub(crate) fn start(plan: &Plan, seed: Seed, now: Duration) -> Self {
        Self::asking_from(Supply::new(&plan.games, seed), now + Duration::from_secs(plan.seconds))
    }

    fn asking_from(mut supply: Supply, ends_at: Duration) -> Self {
        let question = supply.take();
        Self { supply, question, novelty: None, stage: Stage::Asking { ends_at }, answers: vec![], misses: vec![] }
    }

    pub(crate) fn stage(&self) -> Stage {
        self.stage
    }

    /// The question that the next answer is for.
    pub(crate) fn question(&self) -> &Question {
        &self.question
    }

    pub(crate) fn novelty(&self) -> Option<Novelty> {
        self.novelty
    }

    pub(crate) fn answers(&self) -> &[bool] {
        &self.answers
    }

    pub(crate) fn misses(&self) -> &[Miss] {
        &self.misses
    }

    pub(crate) fn score(&self) -> u32 {
        (self.answers.len() - self.misses.len()) as u32
    }

    /// The right answers since the last miss.
    pub(crate) fn combo(&self) -> u32 {
        self.combos().next_back().unwrap_or(0)
    }

    pub(crate) fn longest_combo(&self) -> u32 {
        self.combos().max().unwrap_or(0)
    }

    fn combos(&self) -> impl DoubleEndedIterator<Item = u32> {
        self.answers.split(|&is_right| !is_right).map(|combo| combo.len() as u32)
    }

    /// How much of the bar is filled, out of [`FULL_BAR`]. A full bar stays so until the next answer.
    pub(crate) fn bar(&self) -> u32 {
        match self.combo() {
            0 => 0,
            combo => (combo - 1) % FULL_BAR + 1,
        }
    }

    fn time_left(&self, now: Duration) -> Duration {
        match self.stage {
            Stage::Asking { ends_at } => ends_at.saturating_sub(now),
            Stage::Correcting { left, .. } | Stage::Paused { left } => left,
            Stage::TimeIsUp => Duration::ZERO,
        }
    }

    /// What the clock shows. It is rounded up, so that it shows 0 only when the time is up.
    pub(crate) fn seconds_left(&self, now: Duration) -> u64 {
        self.time_left(now).as_nanos().div_ceil(SECOND.as_nanos()) as u64
    }

    /// When the clock or the stage next changes by itself, if it ever does.
    pub(crate) fn next_change(&self, now: Duration) -> Option<Duration> {
        match self.stage {
            Stage::Asking { ends_at } => {
                let next_reading = self.seconds_left(now).saturating_sub(1);
                Some(ends_at - Duration::from_secs(next_reading))
            }
            Stage::Correcting { until, .. } => Some(until),
            Stage::Paused { .. } | Stage::TimeIsUp => None,
        }
    }

    /// Does whatever is due by `now`.
    pub(crate) fn advance(&mut self, now: Duration) {
        if let Stage::Correcting { until, left } = self.stage
            && until <= now
        {
            self.stage = Stage::Asking { ends_at: now + left };
        }
        if let Stage::Asking { ends_at } = self.stage
            && ends_at <= now
        {
            self.stage = Stage::TimeIsUp;
        }
    }

    pub(crate) fn pause(&mut self, now: Duration) {
        let left = self.time_left(now);
        self.stage = if left.is_zero() { Stage::TimeIsUp } else { Stage::Paused { left } };
    }

    pub(crate) fn resume(&mut self, now: Duration) {
        if let Stage::Paused { left } = self.stage {
            self.stage = Stage::Asking { ends_at: now + left };
        }
    }

    /// Judges a move and asks the next question. An illegal move is refused, at no cost. While the clock is not
    /// running, a move is ignored.
    pub(crate) fn answer(&mut self, chosen: Move, now: Duration) -> Result<(), Refusal> {
        self.advance(now);
        let Stage::Asking { ends_at } = self.stage else { return Ok(()) };
        self.question.game.play(chosen)?;

        let question = self.ask_next();
        let is_right = question.answers.contains(&chosen);
        self.answers.push(is_right);
        if !is_right {
            self.misses.push(Miss { question, chosen });
            let left = self.time_left(now).saturating_sub(PENALTY);
            self.stage = Stage::Correcting { until: now + CORRECTION_TIME, left };
        } else if self.bar() == FULL_BAR {
            self.stage = Stage::Asking { ends_at: ends_at + BONUS };
        }
        Ok(())
    }

    /// Moves on to the next question, and returns the one before it.
    fn ask_next(&mut self) -> Question {
        let before = mem::replace(&mut self.question, self.supply.take());
        let game = &self.question.game;
        self.novelty = if game.kind() != before.game.kind() {
            Some(Novelty::Game)
        } else if game.rules() != before.game.rules() {
            Some(Novelty::Rule)
        } else {
            None
        };
        before
    }
}
