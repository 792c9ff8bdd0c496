//! The end of a game: the moment that decided it, and what to do next.

use crate::{
    play::review::{Judgement, Slip, judge},
    screens::{
        Note,
        game::{Mode, Move, Round, catalog::lesson_for, standing},
    },
};
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Next {
    Stage,
    Rematch,
    /// A rematch that the other side starts.
    Swap,
    Review,
    Lesson,
}

pub(super) struct Ending {
    /// The game as it stood just before the move that decided it, or at its start if none did.
    pub(super) moment: Round,
    pub(super) slip: Option<Move>,
    pub(super) words: String,
    pub(super) lesson: &'static Note,
    pub(super) choices: Vec<Next>,
    pub(super) marked: usize,
}

impl Ending {
    pub(super) fn of(round: &Round, has_next_stage: bool) -> Self {
        let changed_the_result =
            |judged: &Judgement| matches!(judged.slip(), Some(Slip::ThrewAwayWin | Slip::ThrewAwayTie));
        let at = judge(&round.history).iter().rposition(changed_the_result);
        let moment = Round { history: round.history.up_to(at.unwrap_or(0)), ..round.clone() };
        let slip = at.and_then(|at| round.history.played().nth(at));
        let (start, is_solo) = (round.history.start(), round.setup.mode == Mode::Solo);
        let was_lost = is_solo && slip.is_none() && standing(start, round.you) < 0;
        let words = match (at.zip(slip), start.value()) {
            (Some((at, slip)), _) => format!("Move {} decided it: {}, and let it slip.", at + 1, round.told(slip)),
            (None, 0) => "It was level from the start, and nobody slipped.".into(),
            (None, value) => {
                let (result, starter) =
                    (if was_lost { "lost" } else { "won" }, if value > 0 { "wins" } else { "loses" });
                format!("It was {result} from the start: with best play, whoever starts {starter}.")
            }
        };
        let again = if was_lost && round.setup.stage.is_none() { Next::Swap } else { Next::Rematch };
        let choices = vec![if has_next_stage { Next::Stage } else { again }, Next::Review, Next::Lesson];
        Self { slip: slip.map(|(_, chosen)| chosen), words, lesson: lesson_for(&moment), choices, marked: 0, moment }
    }

    pub(super) fn label(&self, next: Next, is_short: bool) -> String {
        match next {
            Next::Stage => "Next stage".into(),
            Next::Rematch => "Rematch".into(),
            Next::Swap if is_short => "Swap start".into(),
            Next::Swap => "Rematch, swapping who starts".into(),
            Next::Review => "Review".into(),
            Next::Lesson if is_short => "Lesson".into(),
            Next::Lesson => format!("Lesson: {}", self.lesson.title),
        }
    }
}
