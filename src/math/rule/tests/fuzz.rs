//! Seeded nonsense for the parser and the solver. `ARCADE_RANDOM_RULES` sets how many texts are tried.

use std::{env, panic, sync::Arc};

use super::random_rules::random_rule;
use crate::{
    math::{
        dice::{Dice, Purpose, Seed},
        rule::{Grundy, Limits, LongestGame, MOST_CHARACTERS, MisereSearch, Piece, Rule, Solver},
    },
    text::{Refusal, joined},
};

const DEFAULT_TEXTS: u64 = 1500;
const LIMITS: Limits = Limits { most_tries: 6000, most_pieces: 300, most_moves_of_a_piece: 200, ..Limits::SCRIPT };
const TOKENS: &str = "-> → if and or not in is divides mod odd even prime square digits min max gcd floor ceil \
    + - * / ^ % ** ( ) { } , & .. ; = != < <= > >= ≤ ≠ × − a b n k j K 0 1 2 3 9 . | é 😀 \u{301} \u{1b} \0";
const HUGE_NUMBERS: &str = "999999 1000001 2147483647 2147483648 4294967295 4294967296 3037000500 281474976710656 \
    4611686018427387904 9223372036854775807 9223372036854775808 (-9223372036854775807-1) (-9223372036854775807) \
    (-1) 0 (1/9223372036854775807) 2^64 3^9000 9^9^9 (2/3)^500 0^(0-1)";
/// Each is repeated to fill a rule, between the text before it and the text after it.
const REPEATS: [[&str; 3]; 12] = [
    ["n -> n-k", "+0", ""],
    ["n -> n-k", "/1", ""],
    ["n -> (n-1)/2", "*1", ""],
    ["n -> n-k", "^1", ""],
    ["n -> ", "-", "n-1"],
    ["n -> ", "(", "n"],
    ["n -> n-k", "&0", ""],
    ["n -> min(n-k", ",n", ")"],
    ["n -> n-k if ", "not ", "k < 3"],
    ["n -> n-k if 0", "<k", ""],
    ["n -> n-k if k in {1", ",2", "}"],
    ["", "n->n-k;", ""],
];

fn one_of(dice: &mut Dice, words: &'static str) -> &'static str {
    dice.pick(&words.split(' ').collect::<Vec<_>>()).unwrap()
}

fn valid_text(dice: &mut Dice) -> String {
    let width = dice.within(1..=3) as usize;
    joined(random_rule(dice, width), "; ")
}

fn soup(dice: &mut Dice) -> String {
    let start = dice.pick(&["", "n -> ", "n -> n-k if ", "a,b -> a,"]).unwrap();
    let gap = dice.pick(&[" ", " ", "", "\n", "\u{a0}"]).unwrap();
    let tokens: Vec<&str> = (0..dice.below(9)).map(|_| one_of(dice, TOKENS)).collect();
    format!("{start}{}", tokens.join(gap))
}

fn mutated(dice: &mut Dice) -> String {
    let mut parts: Vec<String> = valid_text(dice).chars().map(String::from).collect();
    for _ in 0..dice.within(1..=3) {
        let place = dice.below(parts.len() as u64) as usize;
        match dice.below(3) {
            0 => parts[place].clear(),
            1 => parts[place] = one_of(dice, TOKENS).into(),
            _ => parts[place] += one_of(dice, TOKENS),
        }
    }
    parts.concat()
}

fn with_huge_numbers(dice: &mut Dice) -> String {
    let text = valid_text(dice);
    let enlarged = |c: char| {
        if c.is_ascii_digit() && dice.chance(1, 2) { one_of(dice, HUGE_NUMBERS).into() } else { c.to_string() }
    };
    text.chars().map(enlarged).collect()
}

/// These lines are tried in batches, whose arithmetic is apart from the rest.
fn linear_with_huge_numbers(dice: &mut Dice) -> String {
    let shapes = ["n -> # - # * k if k in #..#", "n -> (n - k * #) / # & k if k * # < #", "a,b -> a - k, # + # * k"];
    let shape = dice.pick(&shapes).unwrap();
    let mut number = || if dice.chance(1, 2) { one_of(dice, HUGE_NUMBERS) } else { one_of(dice, "0 1 2") };
    shape.chars().map(|c| if c == '#' { number().into() } else { c.to_string() }).collect()
}

fn nested(dice: &mut Dice) -> String {
    let mut sum = "k".to_owned();
    for _ in 0..dice.within(12..=18) {
        sum = one_of(dice, "(#) floor(#/2) min(#,n) (2^#) (#^2) (n-#) 2(#) gcd(#,6)").replace('#', &sum);
    }
    dice.pick(&["n -> n-#", "n -> n-k if # < n", "n -> n-k if # is prime"]).unwrap().replace('#', &sum)
}

fn long(dice: &mut Dice) -> String {
    let [before, repeated, after] = dice.pick(&REPEATS).unwrap();
    let most = (MOST_CHARACTERS - before.len() - after.len()) / repeated.len();
    let times = dice.pick(&[most / 8, most - 1, most, most + 1]).unwrap();
    format!("{before}{}{after}", repeated.repeat(times))
}

fn random_text(dice: &mut Dice) -> String {
    match dice.below(40) {
        0 => long(dice),
        1..=2 => nested(dice),
        3..=6 => valid_text(dice),
        7..=13 => linear_with_huge_numbers(dice),
        14..=20 => with_huge_numbers(dice),
        21..=29 => mutated(dice),
        _ => soup(dice),
    }
}

fn read_and_solve(text: &str, dice: &mut Dice) {
    let rule: Arc<Rule> = match text.parse() {
        Ok(rule) => Arc::new(rule),
        Err(fault) => {
            assert!(!fault.why.is_empty() && fault.column <= text.chars().count(), "{fault}");
            return;
        }
    };
    let shown = rule.to_string();
    assert_eq!(shown.parse().map(|rule: Rule| rule.to_string()), Ok(shown));

    let largest = dice.pick(&[3, 3, 9, 9, 40, LIMITS.largest_number.into()]).unwrap();
    let piece = Piece::new((0..rule.width()).map(|_| dice.within(0..=largest) as u32));
    let expected = if dice.chance(3, 4) { vec![piece] } else { Vec::new() };
    let mut labels: Solver<Grundy> = Solver::new(&rule, &expected, LIMITS);
    let results = labels.results(piece);
    if let Err(trouble) = labels.value(piece) {
        assert!(!Refusal::from(trouble).to_string().is_empty());
        // A solver may be asked again after it has refused.
        let _ = labels.value(Piece::new(vec![1; rule.width()]));
        return;
    }
    assert!(results.is_ok() || labels.check_moves_can_be_listed().is_err());
    let _ = Solver::<LongestGame>::new(&rule, &expected, LIMITS).value(piece);
    let _ = MisereSearch::new(&rule, LIMITS).mover_wins(&[piece, piece]);
}

#[test]
fn no_text_causes_a_panic() {
    let texts = env::var("ARCADE_RANDOM_RULES").map_or(DEFAULT_TEXTS, |texts| texts.parse().unwrap());
    for seed in 0..texts {
        let text = random_text(&mut Seed(seed).dice(Purpose::Series));
        let outcome = panic::catch_unwind(|| read_and_solve(&text, &mut Seed(seed).dice(Purpose::Deal)));
        assert!(outcome.is_ok(), "seed {seed}: {text:?}");
        if (seed + 1) % 10_000 == 0 {
            println!("{} texts tried", seed + 1);
        }
    }
}
