//! Checks the solver against a slow table, and checks that each of the coach's reasons is true.

use proptest::prelude::*;

use super::{
    Coins, End,
    explain::Picture,
    solve::{Piece, solve},
};
use crate::rules::{Explanation, Outcome, Playable, Seat, Solved};

/// The first player's lead, by the quadratic table.
fn lead_by_table(line: &[i32]) -> i64 {
    let mut leads = vec![0; line.len() + 1];
    for length in 1..=line.len() {
        for from in 0..=line.len() - length {
            let left = i64::from(line[from]);
            let right = i64::from(line[from + length - 1]);
            leads[from] = (left - leads[from + 1]).max(right - leads[from]);
        }
    }
    leads[0]
}

#[test]
fn long_lines_that_fuse_late_or_never_are_solved_exactly() {
    let rising = || (0..1500).map(|coin| 10 * coin);
    let falling = || rising().rev();
    let lines: [Vec<i32>; 4] = [
        rising().collect(),
        falling().chain([7, -1_000_000_000, 3]).collect(),
        rising().chain(falling().map(|coin| coin + coin % 7)).collect(),
        rising().take(700).flat_map(|coin| [coin, coin + 3, coin + 1, coin + 4]).chain(falling()).collect(),
    ];
    for line in lines {
        let solution = solve(&line);
        assert_eq!(solution.left, i64::from(line[0]) - lead_by_table(&line[1..]));
        assert_eq!(solution.first - solution.second, lead_by_table(&line));

        let mut game = Coins::new(&line);
        for &end in &solution.moves {
            game = game.play(end).unwrap();
        }
        assert_eq!(game.total(Seat::First), solution.first);
    }
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn the_advice_is_a_best_move_among_debts_too(line in prop::collection::vec(-20..60, 1..11)) {
        let game = Coins::new(&line);
        let advice = game.explain(None).advice.unwrap();
        prop_assert_eq!(value_of_taking(&game, advice), game.value());
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, ..crate::seeded() })]

    #[test]
    fn each_reason_is_true(
        line in prop::collection::vec(-5..25, 1..11),
        opening in prop::collection::vec(any::<bool>(), 0..3),
    ) {
        let mut game = Coins::new(&line);
        for is_left in opening.into_iter().take(line.len() - 1) {
            game = game.play(if is_left { End::Left } else { End::Right }).unwrap();
        }
        let Explanation { advice, picture, .. } = game.explain(None);
        let advice = advice.unwrap();
        prop_assert_eq!(value_of_taking(&game, advice), game.value());
        match picture {
            Picture::Stripes(_) => {
                let stripe = game.place_at(advice).unwrap() % 2;
                prop_assert!(wins_by_keeping_to(stripe, &game));
            }
            Picture::Uncovered => {
                let uncovered_by = |end| game.play(end).unwrap().coin_at(end);
                prop_assert!(uncovered_by(advice.other()) > uncovered_by(advice));
                prop_assert!(value_of_taking(&game, advice.other()) < game.value());
            }
            Picture::Fused(pieces) => check_fused_pieces(&game, advice, &pieces),
        }
    }
}

fn value_of_taking(game: &Coins, end: End) -> i64 {
    -game.play(end).unwrap().value()
}

/// The pieces must play like the coins, and the advice must be their larger end unless both ends are as good.
fn check_fused_pieces(game: &Coins, advice: End, pieces: &[Piece]) {
    let coins_in_pieces: usize = pieces.iter().map(|piece| piece.coins).sum();
    assert_eq!(coins_in_pieces, game.coins().len());

    let worths: Vec<i32> = pieces.iter().map(|piece| piece.worth as i32).collect();
    let fused = Coins::new(&worths);
    assert_eq!(fused.value(), Coins::new(game.coins()).value());

    let is_larger_end = fused.coin_at(advice) >= fused.coin_at(advice.other());
    let values = game.values();
    let is_either_end_best = values[0].1 == values[1].1;
    assert!(is_larger_end || is_either_end_best);
}

/// Whether the player to move beats every reply by taking only from this stripe.
fn wins_by_keeping_to(stripe: usize, game: &Coins) -> bool {
    let Some(end) = game.moves().find(|&end| game.place_at(end).unwrap() % 2 == stripe) else {
        return game.outcome(game.mover()) == Some(Outcome::Won(game.mover()));
    };
    let next = game.play(end).unwrap();
    next.moves().all(|reply| wins_by_keeping_to(stripe, &next.play(reply).unwrap()))
}
