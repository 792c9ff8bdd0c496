//! The help that a learner can ask for in a lesson. Each request gives more away than the one before.

use super::{attempt::Attempt, fusc::fraction_at, step::Task};
use crate::play::progress::StepRecord;

/// How much help the learner has had with the current task.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Help {
    None,
    /// A sentence that suggests how to think. It is the only help that does not cost the second star.
    Nudge,
    /// The coach's explanation, drawn on the board.
    Drawing,
    Answer,
}

impl Attempt {
    /// Gives the next level of help, and returns its text. `entries` are what the learner has put in a drill's tiles.
    pub(crate) fn more_help(&mut self, entries: &[String]) -> String {
        self.record_in_step(StepRecord { helped: true, ..StepRecord::default() });
        // A written answer cannot be given away, so its only help is the nudge.
        if self.help == Help::None || self.step().is_written() {
            self.help = Help::Nudge;
            return self.nudge_text();
        }
        self.lose_the_second_star();
        // The coach has nothing to say about a question that somebody else wrote.
        if self.is_coached() || matches!(self.task, Task::Answer(..)) {
            self.help = Help::Answer;
            self.answer_text()
        } else {
            self.help = Help::Drawing;
            self.explanation_text(entries)
        }
    }

    fn nudge_text(&self) -> String {
        let nudge = self.step().nudge.as_deref().unwrap_or(default_nudge(&self.task));
        let has_a_star_to_lose = !self.reached.helped && !self.lesson.is_endless && !self.step().is_written();
        if has_a_star_to_lose { format!("{nudge} (Another hint costs a star.)") } else { nudge.into() }
    }

    fn explanation_text(&self, entries: &[String]) -> String {
        match &self.task {
            Task::Drill(drill, _) => match drill.first_wrong(entries) {
                Some(tile) => drill.tiles[tile].why.clone(),
                None => "Nothing is wrong with what you have.".into(),
            },
            Task::Steer(place) => {
                format!("Work upward: {} hangs under {}.", fraction_at(*place), fraction_at(place / 2))
            }
            _ => {
                let first_reason = self.game().and_then(|game| game.analysis().explanation.reasons.first());
                first_reason.cloned().unwrap_or_default()
            }
        }
    }

    fn answer_text(&self) -> String {
        match &self.task {
            Task::Move(round) | Task::Win(round) => round.hint().map(|best| round.hint_words(best)).unwrap_or_default(),
            _ => format!("The answer is {}.", self.solution()),
        }
    }
}

/// The nudge for a step that has none of its own.
fn default_nudge(task: &Task) -> &'static str {
    match task {
        Task::Side(_) | Task::Choose(_) => "Would you be glad to leave this for your opponent? If so, go second.",
        Task::Move(_) | Task::Win(_) => "What would you like to leave for your opponent?",
        Task::Drill(drill, _) if !drill.positions.is_empty() => {
            "Start from the smallest, and see where its moves lead."
        }
        Task::Steer(_) => "A turn to the left makes the bottom larger, and one to the right the top.",
        Task::Answer(..) => "Try the smallest case first, and then the next. What do you notice?",
        Task::Drill(..) | Task::Read(_) => "Do one at a time, from the left.",
    }
}
