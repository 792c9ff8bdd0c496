//! A position of Fibonacci Nim, and its solution.
//!
//! Take the largest Fibonacci number that fits out of the heap, and repeat until nothing is left. This splits the heap
//! into groups, which books call its Zeckendorf representation. Each group is more than twice the one below it. So a
//! player who takes the smallest group leaves an opponent who cannot take the whole of the next, and goes on to win.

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

/// The numbers 1, 2, 3, 5, 8 and so on, as far as `most`.
pub(super) fn fibonacci_numbers_up_to(most: u64) -> Vec<u64> {
    let mut numbers = Vec::new();
    let mut previous: u64 = 1;
    let mut current = 1;
    while current <= most {
        numbers.push(current);
        let Some(next) = previous.checked_add(current) else { break };
        previous = current;
        current = next;
    }
    numbers
}

/// The sizes of the Fibonacci groups in a heap of this many tokens, with the smallest first.
pub(super) fn groups(tokens: u64) -> Vec<u64> {
    let mut left = tokens;
    let mut groups = Vec::new();
    for number in fibonacci_numbers_up_to(tokens).into_iter().rev() {
        if number <= left {
            groups.push(number);
            left -= number;
        }
    }
    groups.reverse();
    groups
}

impl Heap {
    /// If no cap is given, the heap has the usual first cap: all its tokens but one.
    pub(super) fn new(tokens: u64, cap: Option<u64>) -> Self {
        Self { tokens, cap: cap.unwrap_or(tokens.saturating_sub(1)) }
    }

    pub(super) fn has_usual_first_cap(&self) -> bool {
        self.cap + 1 == self.tokens
    }

    pub(super) fn most_to_take(&self) -> u64 {
        self.cap.min(self.tokens)
    }

    /// Every winning move, in rising order. Each takes some of the smallest groups, and leaves the next out of reach.
    pub(super) fn winning_moves(&self) -> impl Iterator<Item = u64> + use<> {
        let groups = groups(self.tokens);
        let mut taken = 0;
        let mut moves = Vec::new();
        for (index, group) in groups.iter().enumerate() {
            taken += group;
            let is_next_out_of_reach = groups.get(index + 1).is_none_or(|&next| next > 2 * taken);
            if taken <= self.cap && is_next_out_of_reach {
                moves.push(taken);
            }
        }
        moves.into_iter()
    }
}

impl Impartial for Heap {
    type Move = u64;

    fn moves(&self) -> impl Iterator<Item = u64> {
        1..=self.most_to_take()
    }

    fn play(&self, count: u64) -> Result<Self, Refusal> {
        let most = self.most_to_take();
        if !(1..=most).contains(&count) {
            refuse!("you cannot take {count}: this move takes from 1 to {most}");
        }
        Ok(Self { tokens: self.tokens - count, cap: 2 * count })
    }

    /// The player to move wins exactly when the cap reaches the smallest group.
    fn mover_wins(&self) -> bool {
        groups(self.tokens).first().is_some_and(|&smallest| smallest <= self.cap)
    }
}
