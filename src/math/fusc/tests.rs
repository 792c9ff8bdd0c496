//! Checks the shortcuts through the sequence against the recurrence, and against each other.

use std::collections::HashSet;

use dashu_int::{IBig, UBig};

use super::{Batch, Batches, Block, Term, at, hyperbinary, record, records};
use crate::math::number;

fn by_recurrence(count: usize) -> Vec<u64> {
    let mut terms = vec![0, 1];
    for n in 2..count {
        terms.push(if n % 2 == 0 { terms[n / 2] } else { terms[n / 2] + terms[n / 2 + 1] });
    }
    terms
}

#[test]
fn a_block_has_the_true_extremes_of_its_terms() {
    let terms = by_recurrence(1 << 14);
    for generations in 0..8 {
        for (index, run) in terms.chunks(1 << generations).take(128).enumerate() {
            let least = *run.iter().min().unwrap();
            let greatest = *run.iter().max().unwrap();
            let expected = Block { least: least.into(), greatest: greatest.into() };
            assert_eq!(Term::at(index.into()).block(generations), expected);
        }
    }
}

#[test]
fn an_offset_gives_the_term_at_the_moved_index() {
    for index in [UBig::ZERO, UBig::from(37u8), UBig::ONE << 200, UBig::from(10u8).pow(90) - 3u8] {
        for distance in [0, 1, -1, 2, -2, 37, -38, 4096, -4096, 1_000_003, i32::MIN, i32::MAX] {
            let target = UBig::try_from(IBig::from(index.clone()) + distance).unwrap_or(UBig::ZERO);
            assert_eq!(Term::at(index.clone()).offset(distance), Term::at(target));
        }
    }
}

#[test]
fn an_ancestor_is_the_term_at_the_shifted_index() {
    for index in [UBig::ZERO, UBig::from(37u8), UBig::ONE << 200, (UBig::ONE << 200) - 1u8, UBig::from(3u8).pow(150)] {
        for generations in 0..250 {
            assert_eq!(Term::at(index.clone()).ancestor(generations), Term::at(&index >> generations));
        }
    }
}

/// Returns the extremes of every block, each as a fraction of the first block's greatest term.
fn proportions(blocks: &[Block]) -> Vec<f64> {
    let extremes = blocks.iter().flat_map(|block| [&block.least, &block.greatest]);
    extremes.map(|value| number::ratio(value, &blocks[0].greatest)).collect()
}

#[test]
fn an_outline_is_exact_for_small_terms_and_in_proportion_for_large_ones() {
    let long = UBig::from(3u8).pow(2000);
    for index in [UBig::ZERO, UBig::from(1000u16), (UBig::ONE << 3000) - 70u8, (&long << 900) - 70u8, long] {
        for (count, generations) in [(1, 0), (50, 0), (128, 3), (198, 15)] {
            let first = Term::at(index.clone());
            let outline = first.outline(count, generations);
            let exact: Vec<Block> = first.onwards().take(count).map(|term| term.block(generations)).collect();
            let is_small = u128::try_from(&exact[0].greatest).is_ok();
            if is_small {
                assert_eq!(outline, exact);
            } else {
                assert_eq!(outline.len(), count);
                for (found, expected) in proportions(&outline).into_iter().zip(proportions(&exact)) {
                    assert!((found / expected - 1.0).abs() < 1e-12);
                }
            }
        }
    }
}

#[test]
fn batches_agree_with_single_terms_where_values_outgrow_a_word() {
    for bits in [0, 70, 86, 88, 90, 92, 94, 130] {
        // The terms are largest near the index 0101…01.
        let mut index = (UBig::ONE << bits) / 3u8;
        let end = &index + 3000u16;
        let mut batches = Batches::from(&index);
        while index < end {
            let terms = match batches.next_batch() {
                Batch::Small(terms) => terms.iter().map(|&term| term.into()).collect(),
                Batch::Large(term) => vec![term],
            };
            for term in terms {
                assert_eq!(term, at(&index));
                index += 1u8;
            }
        }
    }
}

#[test]
fn records_are_found_from_any_index_in_both_directions() {
    let all: Vec<UBig> = records().take(300).collect();
    assert_eq!(record::before(&UBig::ONE), None);
    for [earlier, later] in all.array_windows() {
        let just_after_earlier = earlier + 1u8;
        assert_eq!(record::before(later).as_ref(), Some(earlier));
        assert_eq!(record::before(&just_after_earlier).as_ref(), Some(earlier));
        assert_eq!(record::onwards_from(&just_after_earlier).next().as_ref(), Some(later));
    }
}

/// Finds the first term above `threshold`, by descending the tree and going left whenever the left half holds one.
fn first_term_above(threshold: &UBig) -> Term {
    let mut term = Term::at(UBig::ZERO);
    let depth = (1..).find(|&depth| term.block(depth).greatest > *threshold).unwrap();
    for generations in (0..depth).rev() {
        let left = term.child(false);
        term = if left.block(generations).greatest > *threshold { left } else { term.child(true) };
    }
    term
}

#[test]
fn the_record_patterns_match_a_search_by_block_maxima() {
    let mut greatest = UBig::ZERO;
    for index in records().take(1500) {
        let found = first_term_above(&greatest);
        assert_eq!(found.index, index);
        greatest = found.value;
    }
}

#[test]
fn fusc_counts_sums_of_powers_of_two() {
    for (n, &term) in by_recurrence(200).iter().enumerate().skip(1) {
        let total = n as u32 - 1;
        let sums = hyperbinary(total);
        let distinct: HashSet<_> = sums.iter().collect();
        assert_eq!(distinct.len() as u64, term);
        for parts in sums {
            assert_eq!(parts.iter().sum::<u32>(), total);
            assert!(parts.iter().all(|part| part.is_power_of_two()));
            assert!(parts.windows(3).all(|three| three[0] > three[2]), "a part is used three times");
        }
    }
}
