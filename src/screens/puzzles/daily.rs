//! How far the player has got with one day's set of puzzles. After the set there is one bonus puzzle.

use jiff::civil::Date;

use crate::{
    play::{
        progress::{Change, Progress},
        puzzle::{DAILY_PUZZLES, Puzzle},
    },
    screens::requests::Requests,
};

#[derive(Clone)]
pub(super) struct DailySet {
    pub(super) date: Date,
    /// A set counts as done on the day on which it was opened, even if it is finished after midnight.
    opened_on: Date,
    /// Whether each answer so far was right. The answer to the bonus puzzle comes last.
    pub(super) answers: Vec<bool>,
}

impl DailySet {
    pub(super) fn new(date: Date, today: Date) -> Self {
        Self { date, opened_on: today, answers: Vec::new() }
    }

    /// The set of a day that is still to come is not recorded, so that it can be done properly on that day.
    pub(super) fn is_practice(&self) -> bool {
        self.date > self.opened_on
    }

    pub(super) fn is_bonus_next(&self) -> bool {
        self.answers.len() == DAILY_PUZZLES
    }

    /// Takes the answers from the player's results, which also have those that were given earlier.
    pub(super) fn read_answers(&mut self, progress: &Progress) {
        if !self.is_practice() {
            self.answers = progress.daily_answers(self.date).to_vec();
            self.answers.extend(progress.bonus_answer(self.date));
        }
    }

    pub(super) fn record_answer(&mut self, puzzle: Puzzle, right: bool, ask: &mut Requests) {
        if !self.is_practice() {
            let on_the_day = self.date == self.opened_on;
            ask.record(Change::Daily { date: self.date, index: self.answers.len(), puzzle, right, on_the_day });
        }
        self.answers.push(right);
    }
}
