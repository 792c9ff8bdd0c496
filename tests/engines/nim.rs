use std::collections::HashMap;

use arcade::game::{
    Game,
    nim::{Grundy, Nim, Period, Take, Takes},
};
use proptest::prelude::*;

struct Search {
    takes: Vec<u64>,
    misere: bool,
    known: HashMap<Vec<u64>, bool>,
}

impl Search {
    fn options(&self, heaps: &[u64]) -> Vec<(Take, Vec<u64>)> {
        let mut options = Vec::new();
        for heap in 0..heaps.len() {
            for &count in self.takes.iter().filter(|&&count| count <= heaps[heap]) {
                let mut next = heaps.to_vec();
                next[heap] -= count;
                options.push((Take { heap, count }, next));
            }
        }
        options
    }

    fn mover_wins(&mut self, heaps: &[u64]) -> bool {
        if let Some(&known) = self.known.get(heaps) {
            return known;
        }
        let options = self.options(heaps);
        let wins =
            if options.is_empty() { self.misere } else { options.iter().any(|(_, next)| !self.mover_wins(next)) };
        self.known.insert(heaps.to_vec(), wins);
        wins
    }
}

/// Takes as they are typed, and as a plain list.
fn takes() -> impl Strategy<Value = (Takes, Vec<u64>)> {
    let listed =
        |list: Vec<u64>| (list.iter().map(u64::to_string).collect::<Vec<_>>().join(",").parse().unwrap(), list);
    prop_oneof![
        Just(("any".parse().unwrap(), (1..400).collect())),
        (1..5u64, 0..6u64).prop_map(|(least, more)| (
            format!("{least}-{}", least + more).parse().unwrap(),
            (least..=least + more).collect()
        )),
        prop::collection::btree_set(1..12u64, 1..5).prop_map(move |set| listed(set.into_iter().collect())),
    ]
}

#[test]
fn proven_periods() {
    let period =
        |takes: &str| Grundy::new(takes.parse().unwrap()).period().map(|Period { start, length }| (start, length));
    assert_eq!(period("1,2,3"), Some((0, 4)));
    assert_eq!(period("1,3,4"), Some((0, 7)));
    assert_eq!(period("2,4,7"), Some((8, 3)));
    assert_eq!(period("4,9,12"), Some((18, 21)));
    assert_eq!(period("1,8,31,38,39"), Some((57, 11757)));
    assert_eq!(period("any"), None);
}

#[test]
fn published_positions() {
    let first_wins = |heaps: &[u64], takes: &str, misere| {
        Nim::new(heaps.to_vec(), takes.parse().unwrap(), misere).unwrap().value() > 0
    };
    // CSES 1730 "Nim Game I" and 1729 "Stick Game".
    assert!(first_wins(&[5, 7, 2, 5], "any", false) && !first_wins(&[3, 5, 6], "any", false));
    assert!(first_wins(&[5], "1,3,4", false) && !first_wins(&[9], "1,3,4", false));
}

#[test]
fn huge_heaps_are_solved_or_refused_but_never_guessed() {
    let huge = 10u64.pow(18);
    let moves = |takes: &str| {
        Nim::new(vec![huge], takes.parse().unwrap(), false)
            .map(|nim| nim.winning_moves().map(|take| take.count).take(3).collect())
    };
    // 10^18 is 1 more than a multiple of 7, and the losing heaps are 0 and 2 more.
    assert_eq!(moves("1,3,4"), Ok(vec![1]));
    assert_eq!(moves("1-10^18"), Ok(vec![huge]));
    assert_eq!(moves("10^17-10^18"), Ok((1..4).map(|more| huge / 10 * 9 + more).collect()));
    assert!(moves("2,16,61,75,77").unwrap_err().to_string().contains("no period"));
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn winning_moves_match_a_search(heaps in prop::collection::vec(0..14u64, 1..4), (takes, list) in takes(), misere: bool) {
        let nim = Nim::new(heaps.clone(), takes, misere).unwrap();
        let mut search = Search { takes: list, misere, known: HashMap::new() };
        let options = search.options(&heaps);
        prop_assert!(nim.moves().eq(options.iter().map(|option| option.0)));
        let winning: Vec<Take> = options.iter().filter(|(_, next)| !search.mover_wins(next)).map(|option| option.0).collect();
        prop_assert_eq!(nim.winning_moves().collect::<Vec<_>>(), winning);
        prop_assert_eq!(nim.value() > 0, search.mover_wins(&heaps));
    }

    #[test]
    fn grundy_values_and_least_periods_match_the_definition((takes, list) in takes()) {
        let mut table: Vec<u64> = Vec::new();
        for heap in 0..300 {
            let reachable: std::collections::HashSet<u64> = list.iter().filter(|&&count| count <= heap).map(|count| table[(heap - count) as usize]).collect();
            table.push((0..).find(|value| !reachable.contains(value)).unwrap());
        }
        let grundy = Grundy::new(takes);
        prop_assert!((0..300).map(|heap| grundy.of(heap).unwrap()).eq(table.iter().copied()));
        let repeats = |start: usize, length: usize| (start..300 - length).all(|heap| table[heap] == table[heap + length]);
        let least = (1..100).find(|&length| repeats(150, length)).map(|length| Period {
            start: (0..).find(|&start| repeats(start, length)).unwrap() as u64,
            length: length as u64,
        });
        prop_assert_eq!(grundy.period(), least);
    }
}

#[test]
fn named_takes_and_long_lists_have_the_values_of_the_definition() {
    const HEAPS: u64 = 1500;
    let is_prime = |number: u64| number > 1 && (2..number).all(|factor| !number.is_multiple_of(factor));
    let long: Vec<u64> = (1..=300).map(|place| 2 * place + place % 3 * place).collect();
    for (typed, takes) in [
        ("Squares".into(), (1..40).map(|root| root * root).collect()),
        ("primes".into(), (1..HEAPS).filter(|&number| is_prime(number)).collect()),
        ("powers of 2".into(), (0..11).map(|power| 1 << power).collect()),
        ("fibonacci".into(), vec![1, 2, 3, 5, 8, 13, 21, 34, 55, 89, 144, 233, 377, 610, 987]),
        (long.iter().map(u64::to_string).collect::<Vec<_>>().join(","), long),
    ] {
        let mut values: Vec<u64> = Vec::new();
        for heap in 0..HEAPS {
            let reached: Vec<u64> =
                takes.iter().filter(|&&count| count <= heap).map(|count| values[(heap - count) as usize]).collect();
            values.push((0..).find(|value| !reached.contains(value)).unwrap());
        }
        for heap in (0..HEAPS).step_by(149) {
            let nim = Nim::new(vec![heap, 700], typed.parse().unwrap(), false).unwrap();
            let is_winning = |Take { heap: which, count }| {
                values[([heap, 700][which] - count) as usize] == values[[700, heap][which] as usize]
            };
            assert!(nim.winning_moves().eq(nim.moves().filter(|&take| is_winning(take))), "{typed:.20} {heap}");
        }
    }
}
