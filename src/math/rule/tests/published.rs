//! Grundy values from the On-Line Encyclopedia of Integer Sequences. Each test is named after its entry there.

use super::{Limits, piece, solver};

fn first_values(text: &str, count: usize) -> Vec<u32> {
    let mut solver = solver(text, &[count as u32], Limits::SCRIPT);
    (0..count as u32).map(|heap| solver.value(piece(&[heap])).unwrap()).collect()
}

fn check(text: &str, published: &[u32]) {
    assert_eq!(first_values(text, published.len()), published);
}

#[test]
fn grundys_game_is_a002188() {
    check("n -> k & n-k if k < n-k", &[0, 0, 0, 1, 0, 2, 1, 0, 2, 1, 0, 2, 1, 3, 2, 1, 3, 2, 4, 3, 0, 4, 3, 0]);
}

#[test]
fn the_safe_heaps_of_grundys_game_are_a036685() {
    let values = first_values("n -> k & n-k if k < n-k", 300);
    let safe: Vec<usize> = (0..values.len()).filter(|&heap| values[heap] == 0).collect();
    assert_eq!(safe, [0, 1, 2, 4, 7, 10, 20, 23, 26, 50, 53, 270, 273, 276, 282, 285, 288]);
}

#[test]
fn dawsons_chess_is_a002187() {
    let text = "n -> 0 if n in 1..2; n -> n-2; n -> k-1 & n-k-2";
    check(text, &[0, 1, 1, 2, 0, 3, 1, 1, 0, 3, 3, 2, 2, 4, 0, 5, 2, 2, 3, 3, 0, 1, 1, 3]);
}

#[test]
fn taking_a_square_is_a014586() {
    check("n -> n - k^2", &[0, 1, 0, 1, 2, 0, 1, 0, 1, 2, 0, 1, 0, 1, 2, 0, 1, 0, 1, 2, 0, 1, 0, 1, 2, 3, 2, 3, 4, 5]);
}

#[test]
fn taking_at_most_half_is_a025480() {
    check("n -> n-k if k <= n/2", &[0, 0, 1, 0, 2, 1, 3, 0, 4, 2, 5, 1, 6, 3, 7, 0, 8, 4, 9, 2, 10, 5, 11, 1]);
}

#[test]
fn the_queen_is_a004481() {
    let mut solver = solver("a,b -> a-k,b; a,b -> a,b-k; a,b -> a-k,b-k", &[3, 5], Limits::SCRIPT);
    let rows = [0, 1, 2, 3].map(|a| [0, 1, 2, 3, 4, 5].map(|b| solver.value(piece(&[a, b])).unwrap()));
    assert_eq!(rows, [[0, 1, 2, 3, 4, 5], [1, 2, 0, 4, 5, 3], [2, 0, 1, 5, 3, 4], [3, 4, 5, 6, 2, 0]]);
}
