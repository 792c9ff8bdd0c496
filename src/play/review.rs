//! Each move of a game, measured against the best.

use super::history::History;
use crate::rules::{Position, Seat, Value};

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
