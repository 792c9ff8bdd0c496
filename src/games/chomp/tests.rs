use std::{cmp::Reverse, collections::HashMap};

use proptest::prelude::*;

use super::{bar::Bar, explain::simply_safe};
use crate::rules::{Playable, Solved, grundy_by_search};

fn winning_bites(rows: &[usize], known: &mut HashMap<Vec<usize>, bool>) -> Vec<String> {
    let mut winning = Vec::new();
    for (row, column) in (0..rows.len()).flat_map(|row| (0..rows[row]).map(move |column| (row, column))).skip(1) {
        let mut left = rows.to_vec();
        left[row..].iter_mut().for_each(|length| *length = column.min(*length));
        let is_lost = known.get(&left).copied().unwrap_or_else(|| winning_bites(&left, known).is_empty());
        known.insert(left, is_lost);
        winning.extend(is_lost.then(|| format!("{} {}", row + 1, column + 1)));
    }
    winning
}

fn found(bar: &Bar) -> Vec<String> {
    bar.winning_moves().map(|bite| bar.notation(bite)).collect()
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn every_winning_bite_matches_a_search_and_each_simple_rule_is_true(mut rows in prop::collection::vec(1..8usize, 1..7)) {
        rows.sort_by_key(|&length| Reverse(length));
        let (bar, mut known) = (Bar::new(rows.clone(), usize::MAX).unwrap(), HashMap::new());
        prop_assert_eq!(found(&bar), winning_bites(&rows, &mut known));
        for (shape, is_lost) in known {
            let shape = bar.cut_to(shape);
            prop_assert!((shape.value() < 0) == is_lost && (is_lost || simply_safe(&shape).is_none()));
        }
    }

    #[test]
    fn the_table_of_grundy_values_matches_a_search(mut rows in prop::collection::vec(1..7usize, 1..7)) {
        rows.sort_by_key(|&length| Reverse(length));
        let bar = Bar::new(rows, usize::MAX).unwrap();
        let after_one_bite = bar.moves().map(|bite| bar.play(bite).unwrap());
        for shape in after_one_bite.chain([bar.clone()]) {
            prop_assert_eq!(shape.grundy(), Some(grundy_by_search(&shape)));
        }
    }
}

#[test]
fn published_first_moves() {
    // From github.com/Kitatai/chomp-memoized-search.
    for (rows, columns, moves) in [(3, 4, &["2 3"][..]), (4, 7, &["3 4"]), (6, 9, &["2 3"]), (8, 10, &["4 9", "5 6"])] {
        assert_eq!(found(&Bar::new(vec![columns; rows], usize::MAX).unwrap()), moves);
    }
}
