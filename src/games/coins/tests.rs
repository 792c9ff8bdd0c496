use proptest::prelude::*;

use super::{Coins, End, explain::Picture, solve};
use crate::rules::{Explanation, Outcome, Playable, Solved};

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
        prop_assert_eq!(-coins.play(coins.explain(None).advice.unwrap()).unwrap().value(), coins.value());
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, ..crate::seeded() })]

    #[test]
    fn each_reason_is_true(line in prop::collection::vec(-5..25, 1..11), opening in prop::collection::vec(any::<bool>(), 0..3)) {
        let mut coins = Coins::new(&line);
        for is_left in opening.into_iter().take(line.len() - 1) {
            coins = coins.play(if is_left { End::Left } else { End::Right }).unwrap();
        }
        let Explanation { advice, picture, .. } = coins.explain(None);
        let (end, left) = (advice.unwrap(), coins.coins());
        prop_assert_eq!(-coins.play(end).unwrap().value(), coins.value());
        match picture {
            Picture::Stripes(_) => {
                let stripe = coins.place_at(end).unwrap() % 2;
                prop_assert!(wins_by_keeping_to(stripe, &coins));
            }
            Picture::Uncovered => {
                let uncovers = |end| coins.play(end).unwrap().coin_at(end);
                prop_assert!(uncovers(end.other()) > uncovers(end) && -coins.play(end.other()).unwrap().value() < coins.value());
            }
            Picture::Fused(pieces) => {
                let worths: Vec<i32> = pieces.iter().map(|&(_, worth)| worth as i32).collect();
                let ends = [worths[0], worths[worths.len() - 1]];
                prop_assert_eq!(pieces.iter().map(|&(coins, _)| coins).sum::<usize>(), left.len());
                prop_assert_eq!(Coins::new(&worths).value(), Coins::new(left).value());
                prop_assert!(ends[end as usize] >= ends[end.other() as usize] || coins.values()[0].1 == coins.values()[1].1);
            }
        }
    }
}

/// Against every reply.
fn wins_by_keeping_to(stripe: usize, coins: &Coins) -> bool {
    let Some(end) = coins.moves().find(|&end| coins.place_at(end).unwrap() % 2 == stripe) else {
        return coins.outcome(coins.mover()) == Some(Outcome::Won(coins.mover()));
    };
    let next = coins.play(end).unwrap();
    next.moves().all(|reply| wins_by_keeping_to(stripe, &next.play(reply).unwrap()))
}
