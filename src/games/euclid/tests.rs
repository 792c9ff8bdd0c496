//! Checks the solution of Euclid's game against a search, and at sizes where the ratio is hardest to judge.

use super::position::Rectangle;
use crate::rules::Solved;

#[test]
fn the_winning_move_matches_a_search_and_the_first_choice_wins() {
    const SIDES: usize = 160;
    // Whether the player to move wins, for each pair of sides in either order.
    let mut wins = [[false; SIDES]; SIDES];
    for long in 1..SIDES {
        for short in 1..=long {
            let winning_counts = (1..=long / short).filter(|count| !wins[long - count * short][short]);
            let winning_moves: Vec<u64> = winning_counts.map(|count| count as u64).collect();
            let mover_wins = !winning_moves.is_empty();
            wins[long][short] = mover_wins;
            wins[short][long] = mover_wins;

            let rectangle = Rectangle::new([short as u64, long as u64]);
            assert_eq!(Vec::from_iter(rectangle.winning_move()), winning_moves, "{long},{short}");
            assert_eq!(rectangle.value() > 0, mover_wins, "{long},{short}");
            let mover_has_the_first_choice = rectangle.forced_moves().is_multiple_of(2);
            assert_eq!(mover_has_the_first_choice, mover_wins, "{long},{short}");
        }
    }
}

#[test]
fn neighbouring_fibonacci_numbers_fall_on_either_side_of_the_golden_ratio_in_turn() {
    let mut rectangle = Rectangle::new([2, 1]);
    let mut mover_wins = true;
    while rectangle.long <= 10u64.pow(18) {
        assert_eq!(rectangle.value() > 0, mover_wins, "{rectangle:?}");
        rectangle = Rectangle::new([rectangle.long + rectangle.short, rectangle.long]);
        mover_wins = !mover_wins;
    }
}
