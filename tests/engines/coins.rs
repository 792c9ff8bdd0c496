use arcade::game::{
    Game, Seat,
    coins::{Coins, End, solve},
};
use proptest::prelude::*;

/// The mover's margin for every stretch `from..to`, by the quadratic table.
fn margins(line: &[i32]) -> Vec<Vec<i64>> {
    let mut table = vec![vec![0; line.len() + 1]; line.len() + 1];
    for from in (0..line.len()).rev() {
        for to in from + 1..=line.len() {
            table[from][to] =
                (i64::from(line[from]) - table[from + 1][to]).max(i64::from(line[to - 1]) - table[from][to - 1]);
        }
    }
    table
}

fn lines() -> impl Strategy<Value = Vec<i32>> {
    prop_oneof![Just(0..3), Just(-5..6), Just(0..200), Just(-1_000_000_000..1_000_000_001)]
        .prop_flat_map(|worth| prop::collection::vec(worth, 1..40))
}

#[test]
fn published_lines() {
    let totals = |line: &[i32]| (solve(line).first, solve(line).second);
    // AtCoder DP L "Deque", and EPIJudge "picking_up_coins".
    assert_eq!(totals(&[4, 2, 9, 7, 1, 5]), (15, 13));
    assert_eq!(totals(&[8, 7, 3, 1, 454, 1, 0]), (13, 461));
}

#[test]
fn the_classic_line_is_won_only_from_the_left() {
    let solution = solve(&[100, 50, 1, 10, 5, 20, 200, 2]);
    assert_eq!((solution.first, solution.second, solution.left, solution.right), (306, 82, 224, -124));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, ..crate::seeded() })]

    #[test]
    fn every_move_of_the_solution_is_best(line in lines()) {
        let (solution, table) = (solve(&line), margins(&line));
        let (mut from, mut to, mut game) = (0, line.len(), Coins::new(&line));
        let openings = [i64::from(line[0]) - table[1][to], i64::from(line[to - 1]) - table[0][to - 1]];
        prop_assert_eq!([solution.left, solution.right], openings);
        prop_assert_eq!(game.values(), [(End::Left, openings[0]), (End::Right, openings[1])]);
        for &end in &solution.moves {
            let best = table[from][to];
            let coin = if end == End::Left { from += 1; line[from - 1] } else { to -= 1; line[to] };
            prop_assert_eq!(i64::from(coin) - table[from][to], best);
            game = game.play(end).unwrap();
        }
        prop_assert_eq!(from, to);
        prop_assert_eq!((game.total(Seat::First), game.total(Seat::Second)), (solution.first, solution.second));
    }
}
