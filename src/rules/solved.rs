//! The mathematics of a game: its moves, and who wins.

use std::cmp::Ordering;

use super::{Outcome, Pack, Seat, Value};
use crate::text::Refusal;

/// A position in a game for two that is exactly solved.
///
/// A position does not say whose turn it is. The players alternate, so the code that plays the moves keeps count.
///
/// Most games get this trait by implementing [`Impartial`](super::Impartial), which asks for less. A game implements
/// it directly if it keeps a score, or if the last move can lose.
pub(crate) trait Solved: Clone + Send + Sync + 'static {
    type Move: Pack;

    /// Every legal move, in a fixed order. Seeded games depend on that order, so it never changes.
    fn moves(&self) -> impl Iterator<Item = Self::Move>;

    /// The position after a move, or the reason why the move is illegal.
    fn play(&self, chosen: Self::Move) -> Result<Self, Refusal>;

    /// The exact value for the player whose turn it is.
    fn value(&self) -> Value;

    /// The Grundy value: the size of the Nim heap that this position plays like.
    /// There is one exactly when [`Self::check_impartial`] passes.
    fn grundy(&self) -> Option<u64>;

    /// Refuses a position that has no Grundy value, and says why. Unlike finding the value, this takes no time.
    fn check_impartial(&self) -> Result<(), Refusal> {
        Ok(())
    }

    /// The moves that lead to a position with this Grundy value, in the order of [`Self::moves`].
    fn moves_to_grundy(&self, target: u64) -> impl Iterator<Item = Self::Move> {
        self.moves().filter(move |&option| self.play(option).is_ok_and(|next| next.grundy() == Some(target)))
    }

    fn is_over(&self) -> bool {
        self.moves().next().is_none()
    }

    /// How the game ended, if it has. `mover` is the player whose turn it would be.
    fn outcome(&self, mover: Seat) -> Option<Outcome> {
        if !self.is_over() {
            return None;
        }
        Some(match self.value().cmp(&0) {
            Ordering::Greater => Outcome::Won(mover),
            Ordering::Less => Outcome::Won(mover.other()),
            Ordering::Equal => Outcome::Drawn,
        })
    }

    /// Every legal move, with its exact value for the player who makes it.
    fn values(&self) -> Vec<(Self::Move, Value)> {
        let with_value = |option| {
            let next = self.play(option).ok()?;
            Some((option, -next.value()))
        };
        self.moves().filter_map(with_value).collect()
    }
}
