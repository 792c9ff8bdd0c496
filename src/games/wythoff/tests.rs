use proptest::prelude::*;

use super::{
    position::{Queen, is_safe},
    solve::{partner, safe_pair},
};
use crate::{
    math::UBig,
    rules::{Playable, Solved},
};

const SIDE: usize = 70;

#[test]
fn every_winning_move_matches_a_search() {
    let mut is_lost = [[false; SIDE]; SIDE];
    for (a, b) in (0..SIDE).flat_map(|a| (0..SIDE).map(move |b| (a, b))) {
        let takes = (1..SIDE).flat_map(|count| [(count, 0), (0, count), (count, count)]);
        let mut winning: Vec<String> = takes
            .filter(|&(x, y)| x <= a && y <= b && is_lost[a - x][b - y])
            .map(|(x, y)| format!("{x} {y}"))
            .collect();
        is_lost[a][b] = winning.is_empty();
        let queen = Queen::new([a as u64, b as u64]);
        let mut found: Vec<String> = queen.winning_moves().map(|slide| queen.notation(slide)).collect();
        winning.sort();
        found.sort();
        assert_eq!((queen.value() < 0, found), (is_lost[a][b], winning), "{a},{b}");
    }
}

#[test]
fn published_pairs() {
    // OEIS A000201 and A001950.
    assert_eq!([0, 1, 2, 3, 4, 20].map(safe_pair), [[0, 0], [1, 2], [3, 5], [4, 7], [6, 10], [32, 52]]);
}

/// Whether a = ⌊kφ⌋, from φ² = φ + 1 alone.
fn is_k_times_phi(a: u64, k: u64) -> bool {
    let is_below = |a: UBig, k: UBig| &a * &a <= &a * &k + &k * &k;
    is_below(a.into(), k.into()) && !is_below((a + 1).into(), k.into())
}

#[test]
fn the_pairs_are_exact_at_the_fibonacci_numbers_where_floating_point_fails() {
    let fibonacci = std::iter::successors(Some((1u64, 2u64)), |&(this, next)| Some((next, this + next)));
    for (gap, _) in fibonacci.take_while(|&(gap, _)| gap <= 10u64.pow(18)) {
        assert!(is_k_times_phi(safe_pair(gap)[0], gap), "{gap}");
    }
}

#[test]
fn a_move_that_is_no_queens_is_refused_with_the_reason() {
    let queen = Queen::new([9, 12]);
    for (typed, reason) in
        [("3", "each heap"), ("0 0", "the same from both"), ("2 3", "the same from both"), ("10 10", "only 9 and 12")]
    {
        let refusal = queen.parse_move(typed).and_then(|slide| queen.play(slide)).unwrap_err();
        assert!(refusal.to_string().contains(reason), "{typed}: {refusal}");
    }
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn huge_heaps_have_one_partner_and_a_move_to_safety(row in 0..=10u64.pow(18), column in 0..=10u64.pow(18)) {
        let (smaller, gap) = (row.min(partner(row)), row.abs_diff(partner(row)));
        prop_assert!(is_k_times_phi(smaller, gap));
        let queen = Queen::new([row, column]);
        prop_assert_eq!(queen.winning_moves().next().is_none(), is_safe(queen.square));
        prop_assert!(queen.winning_moves().all(|slide| is_safe(queen.play(slide).unwrap().square)));
    }
}
