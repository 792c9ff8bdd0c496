use super::{position::Rectangle, words::forced_moves};
use crate::rules::Solved;

#[test]
fn the_winning_move_matches_a_search_and_the_first_choice_wins() {
    const SIDE: usize = 160;
    let mut wins = [[false; SIDE]; SIDE];
    for (long, short) in (1..SIDE).flat_map(|long| (1..=long).map(move |short| (long, short))) {
        let winning: Vec<u64> =
            (1..=long / short).filter(|count| !wins[long - count * short][short]).map(|count| count as u64).collect();
        (wins[long][short], wins[short][long]) = (!winning.is_empty(), !winning.is_empty());
        let rectangle = Rectangle::new([short as u64, long as u64]);
        assert_eq!(Vec::from_iter(rectangle.winning_move()), winning, "{long},{short}");
        assert_eq!([rectangle.value() > 0, forced_moves(&rectangle).is_multiple_of(2)], [wins[long][short]; 2]);
    }
}

#[test]
fn neighbouring_fibonacci_numbers_fall_on_either_side_of_the_golden_ratio_in_turn() {
    let (mut pair, mut wins) = ([2, 1], true);
    while pair[0] <= 10u64.pow(18) {
        assert_eq!(Rectangle::new(pair).value() > 0, wins, "{pair:?}");
        (pair, wins) = ([pair[0] + pair[1], pair[0]], !wins);
    }
}
