//! Checks Nim against a search of the game tree, the definition of Grundy values and published positions.

use std::collections::{HashMap, HashSet};

use arcade::game::{
    Game,
    nim::{Grundy, Nim, Period, Take, Takes},
};
use proptest::prelude::*;

/// A search of the whole game tree, which remembers who wins each position.
struct Search {
    takes: Vec<u64>,
    misere: bool,
    known: HashMap<Vec<u64>, bool>,
}

impl Search {
    /// Lists every move, with the heaps that it leaves.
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

/// Computes the Grundy values of the heaps `0..heap_count` straight from the definition.
fn grundy_by_definition(takes: &[u64], heap_count: u64) -> Vec<u64> {
    let mut values: Vec<u64> = Vec::new();
    for heap in 0..heap_count {
        let legal_takes = takes.iter().filter(|&&count| count <= heap);
        let reachable: HashSet<u64> = legal_takes.map(|count| values[(heap - count) as usize]).collect();
        values.push((0..).find(|value| !reachable.contains(value)).unwrap());
    }
    values
}

/// Finds the shortest period below 100 that holds for the second half of `values`, and the heap where it starts.
fn apparent_period(values: &[u64]) -> Option<Period> {
    let repeats =
        |start: usize, length: usize| (start..values.len() - length).all(|heap| values[heap] == values[heap + length]);
    let length = (1..100).find(|&length| repeats(values.len() / 2, length))?;
    let start = (0..).find(|&start| repeats(start, length)).unwrap();
    Some(Period { start: start as u64, length: length as u64 })
}

fn comma_separated(counts: &[u64]) -> String {
    let counts: Vec<String> = counts.iter().map(u64::to_string).collect();
    counts.join(",")
}

/// Generates the allowed takes twice over: as the engine parses them, and as a plain list for the brute force.
fn takes() -> impl Strategy<Value = (Takes, Vec<u64>)> {
    let any = Just(("any".parse().unwrap(), (1..400).collect()));
    let range = (1..5u64, 0..6u64).prop_map(|(least, more)| {
        let most = least + more;
        (format!("{least}-{most}").parse().unwrap(), (least..=most).collect())
    });
    let list = prop::collection::btree_set(1..12u64, 1..5).prop_map(|set| {
        let counts: Vec<u64> = set.into_iter().collect();
        (comma_separated(&counts).parse().unwrap(), counts)
    });
    prop_oneof![any, range, list]
}

#[test]
fn known_periods_are_proven() {
    let period = |takes: &str| Grundy::new(takes.parse().unwrap()).period();
    assert_eq!(period("1,2,3"), Some(Period { start: 0, length: 4 }));
    assert_eq!(period("1,3,4"), Some(Period { start: 0, length: 7 }));
    assert_eq!(period("2,4,7"), Some(Period { start: 8, length: 3 }));
    assert_eq!(period("4,9,12"), Some(Period { start: 18, length: 21 }));
    assert_eq!(period("1,8,31,38,39"), Some(Period { start: 57, length: 11757 }));
    assert_eq!(period("any"), None);
}

#[test]
fn winners_match_published_positions() {
    let first_wins =
        |heaps: &[u64], takes: &str| Nim::new(heaps.to_vec(), takes.parse().unwrap(), false).unwrap().value() > 0;
    // From CSES 1730 "Nim Game I" and 1729 "Stick Game".
    assert!(first_wins(&[5, 7, 2, 5], "any"));
    assert!(!first_wins(&[3, 5, 6], "any"));
    assert!(first_wins(&[5], "1,3,4"));
    assert!(!first_wins(&[9], "1,3,4"));
}

#[test]
fn huge_heaps_are_solved_or_refused_but_never_guessed() {
    let huge = 10u64.pow(18);
    let first_winning_takes = |takes: &str| {
        let nim = Nim::new(vec![huge], takes.parse().unwrap(), false);
        nim.map(|nim| nim.winning_moves().map(|take| take.count).take(3).collect())
    };
    // 10^18 is 1 more than a multiple of 7, and the losing heaps are 0 and 2 more.
    assert_eq!(first_winning_takes("1,3,4"), Ok(vec![1]));
    assert_eq!(first_winning_takes("1-10^18"), Ok(vec![huge]));
    let nine_tenths = huge / 10 * 9;
    assert_eq!(first_winning_takes("10^17-10^18"), Ok(vec![nine_tenths + 1, nine_tenths + 2, nine_tenths + 3]));
    assert!(first_winning_takes("2,16,61,75,77").unwrap_err().to_string().contains("no period"));
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn winning_moves_match_a_search(
        heaps in prop::collection::vec(0..14u64, 1..4),
        (takes, counts) in takes(),
        misere: bool,
    ) {
        let nim = Nim::new(heaps.clone(), takes, misere).unwrap();
        let mut search = Search { takes: counts, misere, known: HashMap::new() };
        let mut legal = Vec::new();
        let mut winning = Vec::new();
        for (take, next) in search.options(&heaps) {
            legal.push(take);
            if !search.mover_wins(&next) {
                winning.push(take);
            }
        }
        prop_assert_eq!(nim.moves().collect::<Vec<_>>(), legal);
        prop_assert_eq!(nim.winning_moves().collect::<Vec<_>>(), winning);
        prop_assert_eq!(nim.value() > 0, search.mover_wins(&heaps));
    }

    #[test]
    fn grundy_values_and_least_periods_match_the_definition((takes, counts) in takes()) {
        let expected = grundy_by_definition(&counts, 300);
        let grundy = Grundy::new(takes);
        let found: Vec<u64> = (0..300).map(|heap| grundy.of(heap).unwrap()).collect();
        prop_assert_eq!(&found, &expected);
        prop_assert_eq!(grundy.period(), apparent_period(&expected));
    }
}

#[test]
fn named_takes_and_long_lists_have_the_values_of_the_definition() {
    const HEAP_COUNT: u64 = 1500;
    let is_prime = |number: u64| number > 1 && (2..number).all(|factor| !number.is_multiple_of(factor));
    let long_list: Vec<u64> = (1..=300).map(|place| 2 * place + (place % 3) * place).collect();
    for (typed, counts) in [
        ("Squares".into(), (1..40).map(|root| root * root).collect()),
        ("primes".into(), (1..HEAP_COUNT).filter(|&number| is_prime(number)).collect()),
        ("powers of 2".into(), (0..11).map(|power| 1 << power).collect()),
        ("fibonacci".into(), vec![1, 2, 3, 5, 8, 13, 21, 34, 55, 89, 144, 233, 377, 610, 987]),
        (comma_separated(&long_list), long_list),
    ] {
        let values = grundy_by_definition(&counts, HEAP_COUNT);
        for first_heap in (0..HEAP_COUNT).step_by(149) {
            let heaps = [first_heap, 700];
            let nim = Nim::new(heaps.to_vec(), typed.parse().unwrap(), false).unwrap();
            // With two heaps, a move wins if it leaves their values equal.
            let is_winning = |take: &Take| {
                let mut after = heaps;
                after[take.heap] -= take.count;
                values[after[0] as usize] == values[after[1] as usize]
            };
            assert!(nim.winning_moves().eq(nim.moves().filter(is_winning)), "{typed:.20} {first_heap}");
        }
    }
}
