//! The heap and its cap, solved by Zeckendorf's sums.

use std::iter;

use crate::{
    rules::Impartial,
    text::{Refusal, refuse},
};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Heap {
    pub(super) tokens: u64,
    /// The most that the next move may take, if there are that many.
    pub(super) cap: u64,
}

/// 1, 2, 3, 5 and so on, as far as `most`.
pub(super) fn numbers_up_to(most: u64) -> Vec<u64> {
    let pairs = iter::successors(Some((1u64, 2u64)), |&(this, next)| Some((next, this.checked_add(next)?)));
    pairs.map(|(this, _)| this).take_while(|&number| number <= most).collect()
}

/// The Fibonacci numbers that make `whole` when the largest that fits is always taken. Smallest first.
pub(super) fn groups(mut whole: u64) -> Vec<u64> {
    let mut groups = Vec::new();
    for number in numbers_up_to(whole).into_iter().rev() {
        if number <= whole {
            groups.insert(0, number);
            whole -= number;
        }
    }
    groups
}

impl Heap {
    pub(super) fn new(tokens: u64, cap: Option<u64>) -> Self {
        Self { tokens, cap: cap.unwrap_or(tokens.saturating_sub(1)) }
    }

    pub(super) fn most(&self) -> u64 {
        self.cap.min(self.tokens)
    }

    /// Some of the smallest groups, such that the next is out of the opponent's reach. Fewest first.
    pub(super) fn winning_moves(&self) -> impl Iterator<Item = u64> + use<> {
        let (groups, mut taken, mut moves) = (groups(self.tokens), 0, Vec::new());
        for (place, group) in groups.iter().enumerate() {
            taken += group;
            if taken <= self.cap && groups.get(place + 1).is_none_or(|&next| next > 2 * taken) {
                moves.push(taken);
            }
        }
        moves.into_iter()
    }
}

impl Impartial for Heap {
    type Move = u64;

    fn moves(&self) -> impl Iterator<Item = u64> {
        1..=self.most()
    }

    fn play(&self, count: u64) -> Result<Self, Refusal> {
        if !(1..=self.most()).contains(&count) {
            refuse!("you cannot take {count}: this move takes from 1 to {}", self.most());
        }
        Ok(Self { tokens: self.tokens - count, cap: 2 * count })
    }

    /// The player to move wins exactly when the cap reaches the smallest group.
    fn mover_wins(&self) -> bool {
        groups(self.tokens).first().is_some_and(|&smallest| smallest <= self.cap)
    }
}
