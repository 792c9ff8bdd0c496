//! Games that are deep, endless or too large. None may overflow the stack or run for ever.

use super::{Grundy, Limits, Solver, Trouble, grundy, piece, rule, solver};
use crate::{math::rule::MisereSearch, text::Refusal};

const SMALL: Limits = Limits { most_tries: 100_000, most_pieces: 1000, most_moves_of_a_piece: 100, ..Limits::SCRIPT };

fn refusal(text: &str, start: &[u32]) -> String {
    Refusal::from(grundy(text, start, Limits::BOARD).unwrap_err()).to_string()
}

#[test]
fn a_game_may_be_a_million_moves_deep() {
    assert_eq!(grundy("n -> n-1", &[999_999], Limits::SCRIPT), Ok(1));
}

#[test]
fn a_misere_game_may_be_deeper_than_recursion_allows() {
    assert_eq!(MisereSearch::new(&rule("n -> n-1"), Limits::SCRIPT).mover_wins(&[piece(&[30_000])]), Ok(true));
}

/// Each of these would take minutes if its moves were tried until the limit was reached.
#[test]
fn work_that_is_sure_to_be_too_much_is_refused_before_it_is_done() {
    for text in ["n -> n-k", "n -> n-k-j", "n -> n-i-j-k", "n -> n-1 if k in 1..10^18 and k^2 = 2"] {
        assert_eq!(grundy(text, &[999_999], Limits::SCRIPT), Err(Trouble::TooMuchWork), "{text}");
    }
}

#[test]
fn a_loop_is_shown() {
    assert!(refusal("n -> n", &[5]).ends_with(": 5 -> 5"));
    assert!(refusal("9 -> 1; 1 -> 2; 2 -> 1", &[9]).ends_with(": 1 -> 2 -> 1"));
    assert!(refusal("a,b -> b,a", &[1, 2]).ends_with(": 1,2 -> 2,1 -> 1,2"));
    assert!(refusal("n -> n/2", &[0]).ends_with(": 0 -> 0; add a condition, like if n > 0"));
    assert!(refusal("n -> (n+1) mod 100", &[1]).ends_with(": 1 -> 2 -> 3 -> 4 -> ... -> 99 -> 0 -> 1"));
}

#[test]
fn a_loop_that_cannot_be_reached_does_no_harm() {
    let mut solver = solver("5 -> 5; n -> n-1", &[6], SMALL);
    assert!(matches!(solver.value(piece(&[6])), Err(Trouble::Loop(_))));
    assert_eq!(solver.value(piece(&[3])), Ok(1));
}

#[test]
fn a_game_that_grows_without_end_is_refused() {
    assert!(refusal("n -> n+1", &[1]).contains("from 9999 makes a number past the limit of 9,999"));
    for text in ["n -> n+k", "n -> 2^32 + n", "n -> 2^64 + n", "a -> 0 & a*a"] {
        assert!(refusal(text, &[9000]).contains("grows too large"), "{text}");
    }
}

#[test]
fn a_sum_that_is_too_large_to_work_out_is_refused() {
    for text in ["n -> 9^9^9", "n -> 0 if 9^9^9 > n", "n -> 0 if 2^61 - 1 is prime"] {
        assert_eq!(grundy(text, &[3], Limits::SCRIPT), Err(Trouble::HugeSum(piece(&[3]))), "{text}");
    }
    assert_eq!(grundy("n -> n - 1^9^9", &[3], SMALL), Ok(1));
}

#[test]
fn slow_arithmetic_counts_as_more_work() {
    assert_eq!(grundy("n -> n-k if k^2 > 0", &[100], SMALL), Ok(100));
    for text in [
        "n -> n-k if (k+1)^9000 > 0",
        "n -> n-k if 10^12 + k is prime",
        "n -> n-1 if a in {3^9000} and k in 1..100 and (a divides k or k = 1)",
    ] {
        assert_eq!(grundy(text, &[100], Limits { most_tries: 300_000, ..SMALL }), Err(Trouble::TooMuchWork), "{text}");
    }
}

#[test]
fn too_many_pieces_moves_or_tables_are_refused() {
    assert_eq!(grundy("n -> n-1", &[999], SMALL), Ok(1));
    assert_eq!(grundy("n -> n-1", &[1000], SMALL), Err(Trouble::TooManyPieces(1000)));

    let too_many = Trouble::TooManyMoves { from: piece(&[101]), limit: 100 };
    let mut solver = solver("n -> n-k", &[101], SMALL);
    assert_eq!(solver.results(piece(&[101])), Err(too_many.clone()));
    assert_eq!(solver.value(piece(&[101])), Ok(101));
    assert_eq!(solver.check_moves_can_be_listed(), Err(too_many));

    let mut search = MisereSearch::new(&rule("n -> k & n-k if k < n"), SMALL);
    assert!(matches!(search.mover_wins(&[piece(&[40])]), Err(Trouble::TooManyPieces(_))));
}

#[test]
fn the_moves_of_different_pieces_count_together() {
    let limits = Limits { most_moves_of_a_table: 150, ..SMALL };
    let check = |heaps: [u32; 2]| {
        Solver::<Grundy>::new(&rule("n -> n-k"), &heaps.map(|heap| piece(&[heap])), limits).check_moves_can_be_listed()
    };
    assert_eq!(check([90, 90]), Ok(()));
    assert_eq!(check([90, 60]), Ok(()));
    assert_eq!(check([90, 61]), Err(Trouble::TooManyMovesInAll(150)));
}

#[test]
fn moves_that_pass_the_check_can_be_listed_however_many_pieces_they_leave() {
    for heap in 40..110 {
        let mut solver = solver("n -> n-k & 0 & 0", &[heap], SMALL);
        solver.value(piece(&[heap])).unwrap();
        assert_eq!(solver.check_moves_can_be_listed().is_ok(), solver.results(piece(&[heap])).is_ok(), "{heap}");
    }
}
