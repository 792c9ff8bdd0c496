//! Checks the safe squares against a search, against published values, and by exact arithmetic.

use proptest::prelude::*;

use super::{
    position::{Queen, is_safe},
    solve::{partner, safe_pair},
};
use crate::{
    math::UBig,
    rules::{Playable, Solved},
};

/// The search covers a board with this many rows and columns.
const SIDE: usize = 70;
const LARGEST_HEAP: u64 = 10u64.pow(18);

/// The moves to a lost square, as a player types them. `is_lost` must be filled in for every square within reach.
fn searched_moves(row: usize, column: usize, is_lost: &[[bool; SIDE]; SIDE]) -> Vec<String> {
    let mut winning = Vec::new();
    for count in 1..SIDE {
        for [from_row, from_column] in [[count, 0], [0, count], [count, count]] {
            let is_legal = from_row <= row && from_column <= column;
            if is_legal && is_lost[row - from_row][column - from_column] {
                winning.push(format!("{from_row} {from_column}"));
            }
        }
    }
    winning
}

#[test]
fn every_winning_move_matches_a_search() {
    let mut is_lost = [[false; SIDE]; SIDE];
    for row in 0..SIDE {
        for column in 0..SIDE {
            let mut expected = searched_moves(row, column, &is_lost);
            is_lost[row][column] = expected.is_empty();

            let queen = Queen::new([row as u64, column as u64]);
            let mut found: Vec<String> = queen.winning_moves().map(|slide| queen.notation(slide)).collect();
            expected.sort();
            found.sort();
            assert_eq!(found, expected, "{row},{column}");
            assert_eq!(queen.value() < 0, expected.is_empty(), "{row},{column}");
        }
    }
}

#[test]
fn published_pairs() {
    // OEIS A000201 and A001950.
    assert_eq!([0, 1, 2, 3, 4, 20].map(safe_pair), [[0, 0], [1, 2], [3, 5], [4, 7], [6, 10], [32, 52]]);
}

/// Whether a = ⌊kφ⌋. Since φ² = φ + 1, a is at most kφ exactly when a² ≤ ak + k².
fn is_k_times_phi(a: u64, k: u64) -> bool {
    let is_below = |a: UBig, k: UBig| &a * &a <= &a * &k + &k * &k;
    is_below(a.into(), k.into()) && !is_below((a + 1).into(), k.into())
}

#[test]
fn the_pairs_are_exact_at_the_fibonacci_numbers_where_floating_point_fails() {
    let mut gap = 1;
    let mut next_gap = 2;
    while gap <= LARGEST_HEAP {
        assert!(is_k_times_phi(safe_pair(gap)[0], gap), "{gap}");
        let sum = gap + next_gap;
        gap = next_gap;
        next_gap = sum;
    }
}

#[test]
fn a_move_that_is_no_queens_is_refused_with_the_reason() {
    let queen = Queen::new([9, 12]);
    let cases =
        [("3", "each heap"), ("0 0", "the same from both"), ("2 3", "the same from both"), ("10 10", "only 9 and 12")];
    for (typed, reason) in cases {
        let refusal = queen.parse_move(typed).and_then(|slide| queen.play(slide)).unwrap_err();
        assert!(refusal.to_string().contains(reason), "{typed}: {refusal}");
    }
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn huge_heaps_have_one_partner_and_a_move_to_safety(row in 0..=LARGEST_HEAP, column in 0..=LARGEST_HEAP) {
        let smaller = row.min(partner(row));
        let gap = row.abs_diff(partner(row));
        prop_assert!(is_k_times_phi(smaller, gap));
        let queen = Queen::new([row, column]);
        prop_assert_eq!(queen.winning_moves().next().is_none(), is_safe(queen.square));
        prop_assert!(queen.winning_moves().all(|slide| is_safe(queen.play(slide).unwrap().square)));
    }
}
