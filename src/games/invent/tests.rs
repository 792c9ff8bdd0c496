//! Checks that games which have solvers of their own come out the same when they are written as rules.

use crate::{
    math::dice::Seed,
    rules::{Position, Variant},
};

const QUEEN: &str = "a,b -> a-k,b; a,b -> a,b-k; a,b -> a-k,b-k";

fn position(words: &str) -> Position {
    let variant: Variant = words.parse().unwrap_or_else(|refusal| panic!("{words}: {refusal}"));
    variant.deal(Seed(0))
}

fn invented(rule: &str, start: &str) -> String {
    format!("invent --rule '{rule}' --start '{start}'")
}

/// The outcomes of a position's moves: whether any of them wins, and whether any loses.
fn outcomes(game: &Position) -> [bool; 2] {
    let values = game.values();
    [1, -1].map(|sign| values.iter().any(|(_, value)| value.signum() == sign))
}

fn check_agree(own_words: &str, invented_words: &str) {
    let own = position(own_words);
    let invented = position(invented_words);
    assert_eq!(invented.value() > 0, own.value() > 0, "{own_words}");
    assert_eq!(invented.grundy(), own.grundy(), "{own_words}");
    assert_eq!(outcomes(&invented), outcomes(&own), "{own_words}");
}

fn pairs(largest: u32) -> impl Iterator<Item = (u32, u32)> {
    (1..=largest).flat_map(move |one| (1..=largest).map(move |other| (one, other)))
}

#[test]
fn nim_agrees_whether_the_last_move_wins_or_loses() {
    for ending in ["", "--misere"] {
        for (one, other) in pairs(6) {
            for heaps in [format!("{one},{other}"), format!("{one},{other},1"), format!("{one},{other},5")] {
                for (take, rule) in [("any", "n -> n-k"), ("1,2,3", "n -> n-k if k <= 3")] {
                    let own = format!("nim --heaps {heaps} --take {take} {ending}");
                    check_agree(&own, &format!("{} {ending}", invented(rule, &heaps)));
                }
            }
        }
    }
}

#[test]
fn kayles_agrees() {
    let rule = "n -> k & n-k-j if j in 1..2 and k in 0..n";
    let two_rows = pairs(7).map(|(one, other)| format!("{one},{other}"));
    for rows in (1..=60).map(|row| row.to_string()).chain(two_rows) {
        check_agree(&format!("kayles --rows {rows}"), &invented(rule, &rows));
    }
}

#[test]
fn the_queen_agrees() {
    for (a, b) in pairs(13) {
        check_agree(&format!("wythoff --heaps {a},{b}"), &invented(QUEEN, &format!("{a},{b}")));
    }
}

#[test]
fn euclid_agrees() {
    let rule = "a,b -> a-k*b,b if b > 0; a,b -> a,b-k*a if a > 0";
    for (a, b) in pairs(16) {
        check_agree(&format!("euclid --pair {a},{b}"), &invented(rule, &format!("{a},{b}")));
    }
}

#[test]
fn fibonacci_nim_agrees() {
    let rule = "n,c -> n-k,2*k if k <= c";
    for (heap, cap) in pairs(22).filter(|(heap, cap)| cap < heap) {
        check_agree(&format!("fibonacci --heap {heap} --cap {cap}"), &invented(rule, &format!("{heap},{cap}")));
    }
}
