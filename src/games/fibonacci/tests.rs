use super::position::{Heap, groups};
use crate::rules::Solved;

#[test]
fn every_winning_move_matches_a_search() {
    const MOST: usize = 150;
    let mut wins = vec![[false; 2 * MOST + 1]; MOST + 1];
    for (tokens, cap) in (1..=MOST).flat_map(|tokens| (0..=2 * MOST).map(move |cap| (tokens, cap))) {
        let winning: Vec<u64> =
            (1..=cap.min(tokens)).filter(|&count| !wins[tokens - count][2 * count]).map(|count| count as u64).collect();
        wins[tokens][cap] = !winning.is_empty();
        let heap = Heap::new(tokens as u64, Some(cap as u64));
        assert_eq!((heap.value() > 0, heap.winning_moves().collect()), (wins[tokens][cap], winning), "{tokens}, {cap}");
    }
}

#[test]
fn the_starter_loses_from_a_fibonacci_number_of_any_size() {
    // Whinihan, 1963. This is the 87th.
    let large = 679_891_637_638_612_258;
    assert!([89, large].iter().all(|&tokens| Heap::new(tokens, None).value() < 0));
    assert_eq!(
        (groups(large + 4), Heap::new(large + 4, None).winning_moves().collect()),
        (vec![1, 3, large], vec![1, 4])
    );
}
