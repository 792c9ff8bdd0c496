//! Checks the solver for coins in a line against the usual quadratic table.

use arcade::game::{
    Game, Seat,
    coins::{Coins, End, solve},
};
use proptest::prelude::*;

/// Returns a table in which `[from][to]` is the margin by which the mover wins the coins `from..to`.
fn margins(line: &[i32]) -> Vec<Vec<i64>> {
    let mut table = vec![vec![0; line.len() + 1]; line.len() + 1];
    for from in (0..line.len()).rev() {
        for to in from + 1..=line.len() {
            let taking_left = i64::from(line[from]) - table[from + 1][to];
            let taking_right = i64::from(line[to - 1]) - table[from][to - 1];
            table[from][to] = taking_left.max(taking_right);
        }
    }
    table
}

/// Generates lines with many ties, with negative coins, with everyday coins and with the largest allowed.
fn lines() -> impl Strategy<Value = Vec<i32>> {
    prop_oneof![Just(0..3), Just(-5..6), Just(0..200), Just(-1_000_000_000..1_000_000_001)]
        .prop_flat_map(|coin_values| prop::collection::vec(coin_values, 1..40))
}

#[test]
fn totals_match_published_examples() {
    let totals = |line: &[i32]| {
        let solution = solve(line);
        (solution.first, solution.second)
    };
    // From AtCoder DP L "Deque", and EPIJudge "picking_up_coins".
    assert_eq!(totals(&[4, 2, 9, 7, 1, 5]), (15, 13));
    assert_eq!(totals(&[8, 7, 3, 1, 454, 1, 0]), (13, 461));
}

#[test]
fn the_classic_line_is_won_only_from_the_left() {
    let solution = solve(&[100, 50, 1, 10, 5, 20, 200, 2]);
    assert_eq!(solution.first, 306);
    assert_eq!(solution.second, 82);
    assert_eq!(solution.left, 224);
    assert_eq!(solution.right, -124);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, ..crate::seeded() })]

    #[test]
    fn every_move_of_the_solution_is_best(line in lines()) {
        let solution = solve(&line);
        let table = margins(&line);
        let mut game = Coins::new(&line);
        let mut from = 0;
        let mut to = line.len();

        let taking_left = i64::from(line[0]) - table[1][to];
        let taking_right = i64::from(line[to - 1]) - table[0][to - 1];
        prop_assert_eq!(solution.left, taking_left);
        prop_assert_eq!(solution.right, taking_right);
        prop_assert_eq!(game.values(), [(End::Left, taking_left), (End::Right, taking_right)]);

        for &end in &solution.moves {
            let best_margin = table[from][to];
            let coin;
            if end == End::Left {
                coin = line[from];
                from += 1;
            } else {
                coin = line[to - 1];
                to -= 1;
            }
            prop_assert_eq!(i64::from(coin) - table[from][to], best_margin);
            game = game.play(end).unwrap();
        }
        prop_assert_eq!(from, to);
        prop_assert_eq!(game.total(Seat::First), solution.first);
        prop_assert_eq!(game.total(Seat::Second), solution.second);
    }
}
