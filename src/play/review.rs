//! Each move of a game, measured against the best.

use super::{
    history::History,
    round::{Mode, Round},
};
use crate::rules::{Move, Position, Seat, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slip {
    ThrewAwayWin,
    ThrewAwayTie,
    /// The result stands, but by this much less.
    Cost(Value),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Judgement {
    pub(crate) mover: Seat,
    /// The value for the mover of the best move, and of the one played.
    pub(crate) best: Value,
    pub(crate) played: Value,
    /// Whether the mover [`has_choice`].
    pub(crate) mattered: bool,
}

impl Judgement {
    pub(crate) fn changed_the_result(&self) -> bool {
        self.best.signum() != self.played.signum()
    }

    pub(crate) fn slip(&self) -> Option<Slip> {
        match (self.best, self.played) {
            (best, played) if best == played => None,
            (1.., ..=0) => Some(Slip::ThrewAwayWin),
            (0, _) => Some(Slip::ThrewAwayTie),
            (best, played) => Some(Slip::Cost(best - played)),
        }
    }
}

pub(crate) fn judge(history: &History) -> Vec<Judgement> {
    let judged = history.played().zip(&history.positions()[1..]).map(|((position, _), next)| {
        let best = position.value();
        Judgement { mover: position.turn(), best, played: -next.value(), mattered: has_choice(position) }
    });
    judged.collect()
}

/// Whether some move is worse than another.
pub(crate) fn has_choice(position: &Position) -> bool {
    let best = position.value();
    position.values().iter().any(|&(_, value)| value < best)
}

/// The value of a position for `seat`, whoever is to move.
pub(crate) fn standing(position: &Position, seat: Seat) -> Value {
    if position.turn() == seat { position.value() } else { -position.value() }
}

/// The move that decided a finished game.
pub(crate) struct TurningPoint {
    /// The game as it stood just before that move, or at its start if no move decided it.
    pub(crate) moment: Round,
    pub(crate) slip: Option<Move>,
    /// Whether the player never had a chance.
    pub(crate) was_lost: bool,
    pub(crate) words: String,
}

impl TurningPoint {
    pub(crate) fn of(round: &Round) -> Self {
        let at = judge(&round.history).iter().rposition(Judgement::changed_the_result);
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
        Self { moment, slip: slip.map(|(_, chosen)| chosen), was_lost, words }
    }
}
