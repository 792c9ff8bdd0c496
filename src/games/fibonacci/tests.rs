//! Checks the solution of Fibonacci Nim against a search, and against a published result.

use super::position::{Heap, groups};
use crate::rules::Solved;

#[test]
fn every_winning_move_matches_a_search() {
    const MOST: usize = 150;
    // Whether the player to move wins, for each number of tokens and each cap.
    let mut wins = vec![[false; 2 * MOST + 1]; MOST + 1];
    for tokens in 1..=MOST {
        for cap in 0..=2 * MOST {
            let winning_counts = (1..=cap.min(tokens)).filter(|&count| !wins[tokens - count][2 * count]);
            let winning_moves: Vec<u64> = winning_counts.map(|count| count as u64).collect();
            wins[tokens][cap] = !winning_moves.is_empty();

            let heap = Heap::new(tokens as u64, Some(cap as u64));
            assert_eq!(heap.value() > 0, wins[tokens][cap], "{heap:?}");
            assert_eq!(Vec::from_iter(heap.winning_moves()), winning_moves, "{heap:?}");
        }
    }
}

/// Whinihan proved this in 1963.
#[test]
fn the_starter_loses_from_a_fibonacci_number_of_any_size() {
    const FIBONACCI_87: u64 = 679_891_637_638_612_258;
    assert!(Heap::new(89, None).value() < 0);
    assert!(Heap::new(FIBONACCI_87, None).value() < 0);

    let four_more = Heap::new(FIBONACCI_87 + 4, None);
    assert_eq!(groups(four_more.tokens), [1, 3, FIBONACCI_87]);
    assert_eq!(Vec::from_iter(four_more.winning_moves()), [1, 4]);
}
