//! One term as a product of 2×2 matrices, one for each bit of its index, multiplied as a balanced tree.

use std::{array, thread};

use dashu_int::{UBig, Word};

/// Below this many words a second thread costs more than it saves.
const WORDS_WORTH_A_THREAD: usize = 1024;

/// Maps the row (fusc(n), fusc(n+1)) to the same row for n followed by some more bits.
type Matrix = [[UBig; 2]; 2];
type Pair = [UBig; 2];

pub(super) fn term(index: &UBig) -> UBig {
    let (low, high) = halves(index.as_words());
    let (above, below) = both(low.len(), || row(high), || column(low));
    dot(&above, &below[0], &below[1])
}

/// fusc(index) and fusc(index + 1).
pub(super) fn pair(index: &UBig) -> Pair {
    let (low, high) = halves(index.as_words());
    let (above, below) = both(low.len(), || row(high), || product(low));
    times(&above, &below)
}

fn halves(words: &[Word]) -> (&[Word], &[Word]) {
    words.split_at(words.len() / 2)
}

fn both<A: Send, B>(words: usize, first: impl Fn() -> A + Sync, second: impl FnOnce() -> B) -> (A, B) {
    if words < WORDS_WORTH_A_THREAD {
        return (first(), second());
    }
    thread::scope(|scope| {
        let helper = thread::Builder::new().spawn_scoped(scope, &first);
        let second = second();
        (helper.ok().and_then(|helper| helper.join().ok()).unwrap_or_else(&first), second)
    })
}

/// The product's lower row, which is the pair for these words: the leftmost factors need no more.
fn row(words: &[Word]) -> Pair {
    if words.len() <= 1 {
        let [_, lower] = product(words);
        return lower;
    }
    let (low, high) = halves(words);
    times(&row(high), &product(low))
}

/// The product's first column: the rightmost factors need no more.
fn column(words: &[Word]) -> Pair {
    if words.len() <= 1 {
        return product(words).map(|[first, _]| first);
    }
    let (low, high) = halves(words);
    let below = column(low);
    product(high).map(|row| dot(&row, &below[0], &below[1]))
}

fn product(words: &[Word]) -> Matrix {
    match words {
        [] => [[UBig::ONE, UBig::ZERO], [UBig::ZERO, UBig::ONE]],
        &[word] => [[1, 0], [0, 1]].map(|row| descend(row, word).map(UBig::from)),
        _ => {
            let (low, high) = halves(words);
            let below = product(low);
            product(high).map(|row| times(&row, &below))
        }
    }
}

/// No entry passes the 66th Fibonacci number, so a word's matrix fits in words.
fn descend([mut left, mut right]: [u64; 2], word: Word) -> [u64; 2] {
    for bit in (0..Word::BITS).rev() {
        let one = u64::from(word >> bit & 1 == 1).wrapping_neg();
        (left, right) = (left + (right & one), right + (left & !one));
    }
    [left, right]
}

fn times(row: &Pair, matrix: &Matrix) -> Pair {
    array::from_fn(|column| dot(row, &matrix[0][column], &matrix[1][column]))
}

fn dot(row: &Pair, upper: &UBig, lower: &UBig) -> UBig {
    &row[0] * upper + &row[1] * lower
}
