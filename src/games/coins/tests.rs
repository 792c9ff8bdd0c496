use proptest::prelude::*;

use super::{Coins, End, solve};
use crate::rules::{Game, Playable};

/// The first player's lead, by the quadratic table.
fn lead_by_table(line: &[i32]) -> i64 {
    let mut leads = vec![0; line.len() + 1];
    for length in 1..=line.len() {
        for from in 0..=line.len() - length {
            let [left, right] = [line[from], line[from + length - 1]].map(i64::from);
            leads[from] = (left - leads[from + 1]).max(right - leads[from]);
        }
    }
    leads[0]
}

#[test]
fn long_lines_that_fuse_late_or_never_are_solved_exactly() {
    let falling = || (0..1500).rev().map(|coin| 10 * coin);
    let lines: [Vec<i32>; 4] = [
        falling().rev().collect(),
        falling().chain([7, -1_000_000_000, 3]).collect(),
        falling().rev().chain(falling().map(|coin| coin + coin % 7)).collect(),
        falling().rev().take(700).flat_map(|coin| [coin, coin + 3, coin + 1, coin + 4]).chain(falling()).collect(),
    ];
    for line in lines {
        let solution = solve(&line);
        assert_eq!(solution.left, i64::from(line[0]) - lead_by_table(&line[1..]));
        assert_eq!(solution.first - solution.second, lead_by_table(&line));
        let play = |coins: Coins, &end: &End| coins.play(end).unwrap();
        assert_eq!(
            solution.moves.iter().fold(Coins::new(&line), play).total(crate::rules::Seat::First),
            solution.first
        );
    }
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn the_advice_is_a_best_move_among_debts_too(line in prop::collection::vec(-20..60, 1..11)) {
        let coins = Coins::new(&line);
        prop_assert_eq!(-coins.play(coins.explain().advice.unwrap()).unwrap().value(), coins.value());
    }
}
