//! Computes the term at a very long index, as a product of 2×2 matrices.
//!
//! Appending a bit to n changes the row (fusc(n), fusc(n+1)) linearly: a 0 takes (a, b) to (a, a + b), and a 1 takes it
//! to (a + b, b). So the row for an index is (0, 1), the row for zero, times a matrix for each bit from the highest
//! down. The matrices are multiplied as a balanced tree, by halving the index again and again, because big numbers
//! multiply fastest when they are of similar size.
//!
//! The functions here take a part of the index as a slice of machine words, with the lowest word first.

use std::thread;

use dashu_int::{UBig, Word};

/// Below this many words, a second thread costs more than it saves.
const MIN_WORDS_FOR_A_THREAD: usize = 1024;

/// A row or a column of a matrix.
type Vector = [UBig; 2];
/// A matrix as its two rows.
type Matrix = [Vector; 2];

/// Returns fusc(index).
pub(super) fn term(index: &UBig) -> UBig {
    let (low, high) = halves(index.as_words());
    let (row, column) = run_both(low.len(), || bottom_row(high), || first_column(low));
    dot(&row, &column)
}

/// Returns fusc(index) and fusc(index + 1).
pub(super) fn pair(index: &UBig) -> [UBig; 2] {
    let (low, high) = halves(index.as_words());
    let (row, matrix) = run_both(low.len(), || bottom_row(high), || product(low));
    row_times_matrix(&row, &matrix)
}

/// Splits the words into their low half and their high half.
fn halves(words: &[Word]) -> (&[Word], &[Word]) {
    words.split_at(words.len() / 2)
}

/// Runs two jobs of about `word_count` words each, in parallel if they are large enough.
fn run_both<A: Send, B>(word_count: usize, first: impl Fn() -> A + Sync, second: impl FnOnce() -> B) -> (A, B) {
    if word_count < MIN_WORDS_FOR_A_THREAD {
        return (first(), second());
    }
    thread::scope(|scope| {
        let spawned = thread::Builder::new().spawn_scoped(scope, &first);
        let second_result = second();
        let joined = spawned.ok().and_then(|handle| handle.join().ok());
        // If the thread could not start, its job is done here.
        let first_result = joined.unwrap_or_else(&first);
        (first_result, second_result)
    })
}

/// Returns the product of the matrices for all the bits of `words`.
fn product(words: &[Word]) -> Matrix {
    match words {
        [] => [[UBig::ONE, UBig::ZERO], [UBig::ZERO, UBig::ONE]],
        &[word] => {
            let top = append_word([1, 0], word);
            let bottom = append_word([0, 1], word);
            [top.map(UBig::from), bottom.map(UBig::from)]
        }
        _ => {
            let (low, high) = halves(words);
            let low_product = product(low);
            product(high).map(|row| row_times_matrix(&row, &low_product))
        }
    }
}

/// Returns only the bottom row of [`product`], with less work. The row (0, 1) on the left uses nothing else.
fn bottom_row(words: &[Word]) -> Vector {
    if words.len() <= 1 {
        let [_, bottom] = product(words);
        return bottom;
    }
    let (low, high) = halves(words);
    row_times_matrix(&bottom_row(high), &product(low))
}

/// Returns only the first column of [`product`], with less work. The second is needed only for fusc(index + 1).
fn first_column(words: &[Word]) -> Vector {
    if words.len() <= 1 {
        return product(words).map(|[first, _]| first);
    }
    let (low, high) = halves(words);
    let column = first_column(low);
    product(high).map(|row| dot(&row, &column))
}

/// Multiplies a row of the identity matrix by the matrices for the bits of one word.
///
/// No entry can exceed the 66th Fibonacci number, so the entries fit in 64 bits.
fn append_word([mut left, mut right]: [u64; 2], word: Word) -> [u64; 2] {
    for bit in (0..Word::BITS).rev() {
        // A one adds right to left, and a zero adds left to right. The mask, which is all ones or all zeros, chooses
        // between them without a branch that the processor could not predict.
        let mask = u64::from((word >> bit) & 1 == 1).wrapping_neg();
        (left, right) = (left + (right & mask), right + (left & !mask));
    }
    [left, right]
}

fn row_times_matrix([left, right]: &Vector, [top, bottom]: &Matrix) -> Vector {
    [left * &top[0] + right * &bottom[0], left * &top[1] + right * &bottom[1]]
}

fn dot(row: &Vector, column: &Vector) -> UBig {
    &row[0] * &column[0] + &row[1] * &column[1]
}
