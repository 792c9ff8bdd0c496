//! Reviews a game: compares each move with the best move, and finds the move that decided the result.

use super::{
    history::History,
    round::{Mode, Round},
};
use crate::rules::{Move, Position, Seat, Value};

/// What was lost by a move that was not the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slip {
    ThrewAwayWin,
    ThrewAwayTie,
    /// The winner stays the same, but the mover ends this much worse off.
    Cost(Value),
}

/// How one move compares with the best.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Judgement {
    pub(crate) mover: Seat,
    /// The value of the best move, for the mover.
    pub(crate) best: Value,
    /// The value of the move that was played, for the mover.
    pub(crate) played: Value,
    /// Whether the mover could have gone wrong. See [`has_choice`].
    pub(crate) mattered: bool,
}

impl Judgement {
    pub(crate) fn changed_the_result(&self) -> bool {
        self.best.signum() != self.played.signum()
    }

    /// Returns `None` for a best move.
    pub(crate) fn slip(&self) -> Option<Slip> {
        if self.played == self.best {
            None
        } else if self.best > 0 && self.played <= 0 {
            Some(Slip::ThrewAwayWin)
        } else if self.best == 0 {
            Some(Slip::ThrewAwayTie)
        } else {
            Some(Slip::Cost(self.best - self.played))
        }
    }
}

/// Judges each move that leads to the current position, in order.
pub(crate) fn judge(history: &History) -> Vec<Judgement> {
    let positions = &history.positions()[..=history.at()];
    let mut judgements = Vec::new();
    for (before, after) in positions.iter().zip(&positions[1..]) {
        judgements.push(Judgement {
            mover: before.turn(),
            best: before.value(),
            played: -after.value(),
            mattered: has_choice(before),
        });
    }
    judgements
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

/// The point at which a finished game was decided: the last move that changed its result, or else its start.
pub(crate) struct TurningPoint {
    /// The game as it stood just before the deciding move, or at its start if no move decided it.
    pub(crate) moment: Round,
    /// The deciding move.
    pub(crate) slip: Option<Move>,
    /// Whether the player never had a chance against the computer.
    pub(crate) was_lost: bool,
    /// A sentence that says what decided the game.
    pub(crate) words: String,
}

impl TurningPoint {
    pub(crate) fn of(round: &Round) -> Self {
        let judgements = judge(&round.history);
        for (index, (position, chosen)) in round.history.played().enumerate().rev() {
            if judgements[index].changed_the_result() {
                let words = format!(
                    "Move {} decided it: {}, which was a mistake.",
                    index + 1,
                    round.describe_move((position, chosen))
                );
                return Self { moment: rewound(round, index), slip: Some(chosen), was_lost: false, words };
            }
        }
        Self::at_the_start(round)
    }

    fn at_the_start(round: &Round) -> Self {
        let start = round.history.start();
        let was_lost = round.setup.mode == Mode::Solo && standing(start, round.you) < 0;
        let words = if start.value() == 0 {
            "It was a tie from the start, and nobody made a mistake.".into()
        } else {
            let result = if was_lost { "lost" } else { "won" };
            let starters_result = if start.value() > 0 { "wins" } else { "loses" };
            format!("It was {result} from the start: if nobody makes a mistake, whoever starts {starters_result}.")
        };
        Self { moment: rewound(round, 0), slip: None, was_lost, words }
    }
}

/// A copy of `round` that has only its first `moves` moves.
fn rewound(round: &Round, moves: usize) -> Round {
    Round { history: round.history.up_to(moves), ..round.clone() }
}
