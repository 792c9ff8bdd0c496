use std::{collections::HashMap, sync::Arc};

use proptest::prelude::*;

use super::{
    explain::{Picture, without_a_twin},
    lane::Lane,
};
use crate::{
    math::octal::Sequence,
    rules::{Explanation, Playable, Solved, grundy_by_search},
};

/// Rows as a line of pins with gaps, searched with no labels.
struct Search {
    digits: Vec<u8>,
    is_ring: bool,
    known: HashMap<Vec<bool>, bool>,
}

impl Search {
    /// Each by its first place and its count.
    fn winning(&mut self, pins: &[bool]) -> Vec<(usize, usize)> {
        let (is_ring, length) = (self.is_ring, pins.len());
        let place = |at: usize| if is_ring { at % length } else { at };
        let mut winning = Vec::new();
        for (first, count) in (0..length)
            .flat_map(|first| (1..=self.digits.len().min(length)).map(move |count| (first, count)))
            .collect::<Vec<_>>()
        {
            let stands = |at: usize| pins.get(place(at)) == Some(&true);
            let sides = usize::from(first > 0 && stands(first - 1)) + usize::from(stands(first + count));
            if (first..first + count).all(stands)
                && self.digits[count - 1] >> sides & 1 == 1
                && (first == 0 || count < length)
            {
                let mut left = pins.to_vec();
                (first..first + count).for_each(|at| left[place(at)] = false);
                let is_lost = self.known.get(&left).copied().unwrap_or_else(|| self.winning(&left).is_empty());
                self.known.insert(left, is_lost);
                winning.extend(is_lost.then_some((first, count)));
            }
        }
        winning
    }
}

fn lane(rows: &[u64], code: &str, is_ring: bool) -> Lane {
    let mut labels = Sequence::new(code.parse().unwrap(), 1000);
    labels.extend(1000, &|_| {});
    Lane::new(rows, Arc::new(labels), is_ring)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 120, ..crate::seeded() })]

    #[test]
    fn every_winning_knock_matches_a_search_and_each_reason_is_true(rows in prop::collection::vec(1..5u64, 1..4), digits in "77|[0-7]{1,3}") {
        let pins: Vec<bool> = rows.iter().flat_map(|&length| (0..=length).map(move |place| place < length)).collect();
        let mut search = Search { digits: digits.bytes().map(|digit| digit - b'0').collect(), is_ring: false, known: HashMap::new() };
        let numbered = |(first, count): (usize, usize)| (pins[..first].iter().filter(|&&stands| stands).count(), count);
        let (expected, lane): (Vec<_>, _) = (search.winning(&pins).into_iter().map(numbered).collect(), lane(&rows, &format!("0.{digits}"), false));
        prop_assert_eq!(&lane.winning_moves().map(|knock| (knock.first as usize, knock.count)).collect::<Vec<_>>(), &expected);
        let Explanation { advice, picture, .. } = lane.explain(None);
        let after = advice.map_or(lane.clone(), |knock| lane.play(knock).unwrap());
        prop_assert!(after.value() < 0 && (picture == Picture::Labels || without_a_twin(&after).is_empty()));
    }
}

#[test]
fn a_ring_matches_a_search_and_its_ends_are_neighbours() {
    for petals in 1..12 {
        let expected = Search { digits: vec![7, 7], is_ring: true, known: HashMap::new() }.winning(&vec![true; petals]);
        let ring = lane(&[petals as u64], "0.77", true);
        assert_eq!(ring.winning_moves().map(|knock| (knock.first as usize, knock.count)).collect::<Vec<_>>(), expected);
    }
    let after = |moves: &[&str], is_ring| {
        moves.iter().try_fold(lane(&[11], "0.77", is_ring), |lane, typed| lane.play(lane.parse_move(typed)?))
    };
    assert_eq!(after(&["5", "11-1"], true).unwrap().lengths().collect::<Vec<_>>(), [5, 3]);
    assert!(after(&["11-1"], false).is_err() && after(&["5", "4-6"], false).is_err());
}

#[test]
fn a_long_row_skips_only_a_middle_with_no_winning_knock() {
    for rows in (0..40).map(|extra| [500 + extra, 1 + extra / 2]) {
        let lane = lane(&rows, "0.77", false);
        assert!(
            lane.winning_moves().eq(lane.moves().filter(|&knock| lane.play(knock).unwrap().value() < 0)),
            "{rows:?}"
        );
    }
    let huge = lane(&[10u64.pow(18); 41], "0.77", false);
    assert!(huge.winning_moves().take(1001).all(|knock| huge.play(knock).unwrap().value() < 0));
}

#[test]
fn the_grundy_value_of_rows_and_rings_is_the_one_that_a_search_finds() {
    let rings = (1..10).map(|pins| lane(&[pins], "0.77", true));
    let rows = [lane(&[9], "0.77", false), lane(&[3, 5], "0.77", false), lane(&[4, 7], "0.137", false)];
    for lane in rings.chain(rows) {
        assert_eq!(lane.grundy(), Some(grundy_by_search(&lane)), "{}", lane.layout());
    }
}
