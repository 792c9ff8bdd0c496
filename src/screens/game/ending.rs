//! The end of a game: the moment that decided it, and what to do next.

use std::sync::Arc;

use crate::play::{
    learn::{Course, Lesson},
    review::TurningPoint,
    round::Round,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Next {
    Rematch,
    /// A rematch that the other side starts.
    Swap,
    Review,
    Lesson,
}

pub(super) struct Ending {
    pub(super) point: TurningPoint,
    /// The one that teaches what decided it.
    pub(super) lesson: Arc<Lesson>,
    pub(super) choices: [Next; 3],
    pub(super) marked: usize,
}

impl Ending {
    pub(super) fn of(round: &Round) -> Self {
        let point = TurningPoint::of(round);
        let choices = [if point.was_lost { Next::Swap } else { Next::Rematch }, Next::Review, Next::Lesson];
        Self { lesson: Course::lesson_for(point.moment.game()), point, choices, marked: 0 }
    }

    pub(super) fn label(&self, next: Next, is_short: bool) -> String {
        match next {
            Next::Rematch => "Rematch".into(),
            Next::Swap if is_short => "Swap start".into(),
            Next::Swap => "Rematch, swapping who starts".into(),
            Next::Review => "Review".into(),
            Next::Lesson if is_short => "Lesson".into(),
            Next::Lesson => format!("Lesson: {}", self.lesson.name),
        }
    }
}
