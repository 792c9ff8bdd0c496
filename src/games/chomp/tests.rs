//! Checks the solver against a plain search, and against published first moves.

use std::{cmp::Reverse, collections::HashMap};

use proptest::prelude::*;

use super::{bar::Bar, explain::rule_that_makes_safe};
use crate::rules::{Playable, Solved, grundy_by_search};

/// Tries every bite. `verdicts` records whether each shape that it meets is lost.
fn winning_bites_by_search(rows: &[usize], verdicts: &mut HashMap<Vec<usize>, bool>) -> Vec<String> {
    let mut winning = Vec::new();
    for (row, &length) in rows.iter().enumerate() {
        // The poison is never bitten.
        let first_column = if row == 0 { 1 } else { 0 };
        for column in first_column..length {
            let mut after = rows.to_vec();
            for length in &mut after[row..] {
                *length = column.min(*length);
            }
            let is_lost = match verdicts.get(&after) {
                Some(&is_lost) => is_lost,
                None => winning_bites_by_search(&after, verdicts).is_empty(),
            };
            verdicts.insert(after, is_lost);
            if is_lost {
                winning.push(format!("{} {}", row + 1, column + 1));
            }
        }
    }
    winning
}

fn winning_bites(bar: &Bar) -> Vec<String> {
    bar.winning_moves().map(|bite| bar.notation(bite)).collect()
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn every_winning_bite_matches_a_search_and_each_simple_rule_is_true(
        mut rows in prop::collection::vec(1..8usize, 1..7),
    ) {
        rows.sort_by_key(|&length| Reverse(length));
        let bar = Bar::new(rows.clone(), usize::MAX).unwrap();
        let mut verdicts = HashMap::new();
        prop_assert_eq!(winning_bites(&bar), winning_bites_by_search(&rows, &mut verdicts));
        for (shape, is_lost) in verdicts {
            let shape = bar.cut_to(shape);
            prop_assert_eq!(shape.value() < 0, is_lost);
            prop_assert!(is_lost || rule_that_makes_safe(&shape).is_none());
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
        let bar = Bar::new(vec![columns; rows], usize::MAX).unwrap();
        assert_eq!(winning_bites(&bar), moves);
    }
}
