//! Checks the solver and the coach of Kayles against searches that know nothing of labels.

use std::{collections::HashMap, sync::Arc};

use proptest::prelude::*;

use super::{
    explain::{Picture, without_a_twin},
    lane::{Knock, Lane},
};
use crate::{
    math::octal::Sequence,
    rules::{Explanation, Playable, Solved, grundy_by_search},
    text::Refusal,
};

/// A brute force. It sees a position as a line of places, each of which is true if a pin stands there.
struct Search {
    /// The digits of the octal code, after its point.
    digits: Vec<u8>,
    is_ring: bool,
    known_to_be_lost: HashMap<Vec<bool>, bool>,
}

impl Search {
    fn new(digits: &str, is_ring: bool) -> Self {
        let digits = digits.bytes().map(|digit| digit - b'0').collect();
        Self { digits, is_ring, known_to_be_lost: HashMap::new() }
    }

    /// Each winning knock, as its first place and its count.
    fn winning_knocks(&mut self, places: &[bool]) -> Vec<(usize, usize)> {
        let most_taken = self.digits.len().min(places.len());
        let mut winning = Vec::new();
        for first in 0..places.len() {
            for count in 1..=most_taken {
                if !self.is_legal(places, first, count) {
                    continue;
                }
                let mut after = places.to_vec();
                for place in first..first + count {
                    after[self.wrapped(place, places)] = false;
                }
                if self.is_lost(after) {
                    winning.push((first, count));
                }
            }
        }
        winning
    }

    fn is_legal(&self, places: &[bool], first: usize, count: usize) -> bool {
        let stands = |place: usize| places.get(self.wrapped(place, places)) == Some(&true);
        let has_pin_before = first > 0 && stands(first - 1);
        let has_pin_after = stands(first + count);
        let rows_left = usize::from(has_pin_before) + usize::from(has_pin_after);
        let is_allowed = (self.digits[count - 1] >> rows_left) & 1 == 1;
        // Knocking down a whole ring is one move, wherever it starts.
        let is_repeat = first > 0 && count == places.len();
        (first..first + count).all(stands) && is_allowed && !is_repeat
    }

    fn is_lost(&mut self, places: Vec<bool>) -> bool {
        if let Some(&is_lost) = self.known_to_be_lost.get(&places) {
            return is_lost;
        }
        let is_lost = self.winning_knocks(&places).is_empty();
        self.known_to_be_lost.insert(places, is_lost);
        is_lost
    }

    fn wrapped(&self, place: usize, places: &[bool]) -> usize {
        if self.is_ring { place % places.len() } else { place }
    }
}

/// The winning knocks that the brute force finds in these rows, each as its first pin and its count.
fn searched_knocks(rows: &[u64], digits: &str) -> Vec<(usize, usize)> {
    let mut places = Vec::new();
    for &length in rows {
        places.extend(vec![true; length as usize]);
        places.push(false);
    }
    let mut knocks = Vec::new();
    for (first_place, count) in Search::new(digits, false).winning_knocks(&places) {
        let pins_before = places[..first_place].iter().filter(|&&stands| stands).count();
        knocks.push((pins_before, count));
    }
    knocks
}

/// The winning knocks that the solver finds, in the same form.
fn solved_knocks(lane: &Lane) -> Vec<(usize, usize)> {
    lane.winning_moves().map(|knock| (knock.first as usize, knock.count)).collect()
}

fn lane(rows: &[u64], code: &str, is_ring: bool) -> Lane {
    const LABEL_COUNT: usize = 1000;
    let mut labels = Sequence::new(code.parse().unwrap(), LABEL_COUNT);
    labels.extend(LABEL_COUNT, &|_| {});
    Lane::new(rows, Arc::new(labels), is_ring)
}

fn after_typing(start: &Lane, moves: &[&str]) -> Result<Lane, Refusal> {
    let mut lane = start.clone();
    for typed in moves {
        let knock = lane.parse_move(typed)?;
        lane = lane.play(knock)?;
    }
    Ok(lane)
}

fn wins(lane: &Lane, knock: Knock) -> bool {
    lane.play(knock).unwrap().value() < 0
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 120, ..crate::seeded() })]

    #[test]
    fn every_winning_knock_matches_a_search_and_each_reason_is_true(
        rows in prop::collection::vec(1..5u64, 1..4),
        digits in "77|[0-7]{1,3}",
    ) {
        let lane = lane(&rows, &format!("0.{digits}"), false);
        prop_assert_eq!(solved_knocks(&lane), searched_knocks(&rows, &digits));

        let Explanation { advice, picture, .. } = lane.explain(None);
        let after = match advice {
            Some(knock) => lane.play(knock).unwrap(),
            None => lane,
        };
        prop_assert!(after.value() < 0);
        if picture == Picture::Mirror {
            prop_assert!(without_a_twin(&after).is_empty());
        }
    }
}

#[test]
fn a_ring_matches_a_search_and_its_ends_are_neighbours() {
    for pins in 1..12 {
        let expected = Search::new("77", true).winning_knocks(&vec![true; pins]);
        let ring = lane(&[pins as u64], "0.77", true);
        assert_eq!(solved_knocks(&ring), expected);
    }

    let ring = lane(&[11], "0.77", true);
    let lengths: Vec<u64> = after_typing(&ring, &["5", "11-1"]).unwrap().lengths().collect();
    assert_eq!(lengths, [5, 3]);
    assert!(after_typing(&ring, &["5", &format!("1-{}", u64::MAX)]).is_err());

    let row = lane(&[11], "0.77", false);
    assert!(after_typing(&row, &["11-1"]).is_err());
    assert!(after_typing(&row, &["5", "4-6"]).is_err());
}

#[test]
fn a_long_row_skips_only_a_middle_with_no_winning_knock() {
    for extra in 0..40 {
        let rows = [500 + extra, 1 + extra / 2];
        let lane = lane(&rows, "0.77", false);
        let expected = lane.moves().filter(|&knock| wins(&lane, knock));
        assert!(lane.winning_moves().eq(expected), "{rows:?}");
    }
    let huge = lane(&[10u64.pow(18); 41], "0.77", false);
    assert!(huge.winning_moves().take(1001).all(|knock| wins(&huge, knock)));
}

#[test]
fn the_grundy_value_of_rows_and_rings_is_the_one_that_a_search_finds() {
    let rings = (1..10).map(|pins| lane(&[pins], "0.77", true));
    let rows = [lane(&[9], "0.77", false), lane(&[3, 5], "0.77", false), lane(&[4, 7], "0.137", false)];
    for lane in rings.chain(rows) {
        assert_eq!(lane.grundy(), Some(grundy_by_search(&lane)), "{}", lane.layout());
    }
}
