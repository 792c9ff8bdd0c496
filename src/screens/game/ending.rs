//! The state of the screen at the end of a game: the moment that decided it, and the choice of what to do next.

use std::sync::Arc;

use crate::{
    play::{
        learn::{Course, Lesson},
        review::TurningPoint,
        round::Round,
    },
    text::cycled,
};

/// What the player can do after a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Next {
    Rematch,
    /// A rematch that the other side starts.
    Swap,
    Review,
    Lesson,
    /// Turns from the finished board to the moment that decided the game, and back.
    OtherView,
}

pub(super) struct Ending {
    pub(super) turning_point: TurningPoint,
    /// The lesson that teaches the idea which decided the game.
    pub(super) lesson: Arc<Lesson>,
    pub(super) choices: [Next; 4],
    pub(super) marked: usize,
    pub(super) shows_turning_point: bool,
}

impl Ending {
    pub(super) fn of(round: &Round) -> Self {
        let turning_point = TurningPoint::of(round);
        let lesson = Course::lesson_for(turning_point.moment.game());
        // A player who never had a chance is offered the other side.
        let rematch = if turning_point.was_lost { Next::Swap } else { Next::Rematch };
        let choices = [rematch, Next::Review, Next::Lesson, Next::OtherView];
        Self { turning_point, lesson, choices, marked: 0, shows_turning_point: false }
    }

    /// Marks the next choice or the one before, going round at either end.
    pub(super) fn move_mark(&mut self, step: isize) {
        let places: Vec<usize> = (0..self.choices.len()).collect();
        self.marked = cycled(&places, &self.marked, step);
    }

    pub(super) fn label(&self, next: Next, is_short: bool) -> String {
        match next {
            Next::Rematch => "Rematch".into(),
            Next::Swap if is_short => "Swap".into(),
            Next::Swap => "Rematch, swapping who starts".into(),
            Next::Review => "Review".into(),
            Next::Lesson if is_short => "Lesson".into(),
            Next::Lesson => format!("Lesson: {}", self.lesson.name),
            Next::OtherView if self.shows_turning_point => "End".into(),
            Next::OtherView => "Why?".into(),
        }
    }
}
