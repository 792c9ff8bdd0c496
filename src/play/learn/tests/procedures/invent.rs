//! What the lessons on invented games call safe.

use serde_json::Value;

/// The labels of heaps of 0 to 7, when a move splits a heap into two unequal heaps.
const LABELS: [u64; 8] = [0, 0, 0, 1, 0, 2, 1, 0];

fn pieces(table: &Value) -> Vec<Vec<usize>> {
    serde_json::from_value(table["pieces"].clone()).unwrap()
}

fn heap(table: &Value) -> usize {
    pieces(table)[0][0]
}

pub(super) fn has_equal_numbers(table: &Value) -> bool {
    let square = &pieces(table)[0];
    square[0] == square[1]
}

pub(super) fn is_reached_by_doubling_and_adding_one(table: &Value) -> bool {
    let mut safe = 1;
    while safe < heap(table) {
        safe = 2 * safe + 1;
    }
    safe == heap(table)
}

pub(super) fn is_odd(table: &Value) -> bool {
    heap(table) % 2 == 1
}

pub(super) fn has_paired_labels(table: &Value) -> bool {
    pieces(table).iter().fold(0, |lonely, piece| lonely ^ LABELS[piece[0]]) == 0
}

pub(super) fn has_even_numbers(table: &Value) -> bool {
    pieces(table)[0].iter().all(|number| number.is_multiple_of(2))
}

/// Every line of the rule must take a fixed number, as `n -> n-3` does.
pub(super) fn is_safe_working_up_from_zero(table: &Value) -> bool {
    let lines = table["rule"].as_str().unwrap().split("; ");
    let takes: Vec<usize> = lines.map(|line| line.strip_prefix("n -> n-").unwrap().parse().unwrap()).collect();
    let mut safe_heaps = Vec::new();
    for size in 0..=heap(table) {
        let reaches_a_safe_heap = safe_heaps.iter().any(|safe| takes.contains(&(size - safe)));
        if !reaches_a_safe_heap {
            safe_heaps.push(size);
        }
    }
    safe_heaps.contains(&heap(table))
}
