//! Impartial games, and the theory that solves them all.
//!
//! In an impartial game both players have the same moves, and whoever cannot move loses. By the theorem of Sprague
//! and Grundy, each position of such a game plays like one heap of Nim. The size of that heap is the position's Grundy
//! value. It is the smallest number that is not the Grundy value of any position one move away. The player to move
//! loses exactly when it is 0.

use std::{
    any::{Any, TypeId},
    cell::RefCell,
    collections::HashMap,
    hash::Hash,
};

use super::{Pack, Solved, Value};
use crate::text::Refusal;

/// A position in an impartial game. A game needs only to give its moves. If it has a formula, it overrides a default.
pub(crate) trait Impartial: Clone + Eq + Hash + Send + Sync + 'static {
    type Move: Pack;

    /// Every legal move, in a fixed order. Seeded games depend on that order, so it never changes.
    fn moves(&self) -> impl Iterator<Item = Self::Move>;

    /// The position after a move, or the reason why the move is illegal.
    fn play(&self, chosen: Self::Move) -> Result<Self, Refusal>;

    /// The default searches every position that can follow, so it suits positions that fit a board.
    fn grundy(&self) -> u64 {
        grundy_by_search(self)
    }

    /// The moves that lead to a position with this Grundy value, in the order of [`Self::moves`].
    fn moves_to_grundy(&self, target: u64) -> impl Iterator<Item = Self::Move> {
        self.moves().filter(move |&option| self.play(option).is_ok_and(|next| next.grundy() == target))
    }

    /// Whether the player to move can force a win.
    fn mover_wins(&self) -> bool {
        self.grundy() != 0
    }

    fn is_over(&self) -> bool {
        self.moves().next().is_none()
    }
}

impl<G: Impartial> Solved for G {
    type Move = G::Move;

    fn moves(&self) -> impl Iterator<Item = G::Move> {
        Impartial::moves(self)
    }

    fn play(&self, chosen: G::Move) -> Result<Self, Refusal> {
        Impartial::play(self, chosen)
    }

    fn value(&self) -> Value {
        if self.mover_wins() { 1 } else { -1 }
    }

    fn grundy(&self) -> Option<u64> {
        Some(Impartial::grundy(self))
    }

    fn moves_to_grundy(&self, target: u64) -> impl Iterator<Item = G::Move> {
        Impartial::moves_to_grundy(self, target)
    }

    fn is_over(&self) -> bool {
        Impartial::is_over(self)
    }
}

thread_local! {
    /// The Grundy values found so far. The entry for a type of position `G` is a `HashMap<G, u64>`.
    static KNOWN_VALUES: RefCell<HashMap<TypeId, Box<dyn Any>>> = RefCell::default();
}

/// A position's Grundy value, straight from the definition. No position is searched twice.
pub(crate) fn grundy_by_search<G: Impartial>(position: &G) -> u64 {
    KNOWN_VALUES.with_borrow_mut(|of_every_game| {
        let entry = of_every_game.entry(TypeId::of::<G>()).or_insert_with(|| Box::new(HashMap::<G, u64>::new()));
        let known = entry.downcast_mut().expect("each entry is made for the type that is its key");
        search(position, known)
    })
}

/// The recursion is as deep as the longest game, which on a board is at most a thousand moves.
fn search<G: Impartial>(position: &G, known: &mut HashMap<G, u64>) -> u64 {
    if let Some(&value) = known.get(position) {
        return value;
    }
    let next_positions = Impartial::moves(position).filter_map(|option| Impartial::play(position, option).ok());
    let reached: Vec<u64> = next_positions.map(|next| search(&next, known)).collect();
    let value = smallest_missing(&reached);
    known.insert(position.clone(), value);
    value
}

/// The smallest whole number that is not in the list. Books call it the mex.
pub(crate) fn smallest_missing(numbers: &[u64]) -> u64 {
    let mut is_present = vec![false; numbers.len()];
    for &number in numbers {
        if let Some(place) = is_present.get_mut(number as usize) {
            *place = true;
        }
    }
    is_present.iter().take_while(|&&is_present| is_present).count() as u64
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A whole game in two methods: take at most half of the heap.
    #[derive(Clone, PartialEq, Eq, Hash)]
    struct AtMostHalf(u64);

    impl Impartial for AtMostHalf {
        type Move = u64;

        fn moves(&self) -> impl Iterator<Item = u64> {
            1..=self.0 / 2
        }

        fn play(&self, count: u64) -> Result<Self, Refusal> {
            Ok(Self(self.0 - count))
        }
    }

    #[test]
    fn a_game_that_gives_only_its_moves_is_solved() {
        let values: Vec<u64> = (1..=12).map(|heap| Impartial::grundy(&AtMostHalf(heap))).collect();
        assert_eq!(values, [0, 1, 0, 2, 1, 3, 0, 4, 2, 5, 1, 6]);

        let lost: Vec<u64> = (1..100).filter(|&heap| AtMostHalf(heap).value() < 0).collect();
        assert_eq!(lost, [1, 3, 7, 15, 31, 63]);

        let winning_moves: Vec<u64> = Impartial::moves_to_grundy(&AtMostHalf(20), 0).collect();
        assert_eq!(winning_moves, [5]);
    }
}
