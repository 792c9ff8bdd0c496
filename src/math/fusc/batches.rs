//! Produces long lists of terms quickly, a block of 2^k at a time.
//!
//! For r from 0 to 2^k, fusc(m·2^k + r) = fusc(2^k − r)·fusc(m) + fusc(r)·fusc(m+1). So every term of block m is a
//! weighted sum of the same two numbers, and one small table of weights serves for all the blocks.

use dashu_int::UBig;

use super::term::Term;

/// The k of the formula above.
const BLOCK_BITS: usize = 10;
const BLOCK_SIZE: usize = 1 << BLOCK_BITS;

/// The next terms of a list.
pub(crate) enum Batch<'a> {
    /// The rest of a block whose terms all fit in a machine word.
    Small(&'a [u64]),
    /// One term of a block whose terms may not.
    Large(UBig),
}

/// An endless list of terms, handed out by [`Self::next_batch`].
pub(crate) struct Batches {
    /// The term at m, the number of the current block.
    block: Term,
    /// The r of the next term.
    offset: usize,
    /// The weight of fusc(m) for each r, which is fusc(2^k − r).
    left_weights: Vec<u32>,
    /// The weight of fusc(m+1) for each r, which is fusc(r).
    right_weights: Vec<u32>,
    buffer: Vec<u64>,
}

impl Batches {
    /// Starts the list at `index`.
    pub(crate) fn from(index: &UBig) -> Self {
        let mut fusc = vec![0, 1];
        for n in 2..=BLOCK_SIZE {
            let term = if n % 2 == 0 { fusc[n / 2] } else { fusc[n / 2] + fusc[n / 2 + 1] };
            fusc.push(term);
        }
        Self {
            block: Term::at(index >> BLOCK_BITS),
            offset: index % BLOCK_SIZE,
            left_weights: fusc[1..].iter().rev().copied().collect(),
            right_weights: fusc,
            buffer: Vec::new(),
        }
    }

    pub(crate) fn next_batch(&mut self) -> Batch<'_> {
        if self.offset == BLOCK_SIZE {
            self.block = self.block.next();
            self.offset = 0;
        }
        let left_weights = &self.left_weights[self.offset..];
        let right_weights = &self.right_weights[self.offset..];
        if let Some(left) = as_small(&self.block.value)
            && let Some(right) = as_small(&self.block.following)
        {
            let weights = left_weights.iter().zip(right_weights);
            let terms = weights
                .map(|(&left_weight, &right_weight)| left * u64::from(left_weight) + right * u64::from(right_weight));
            self.buffer.clear();
            self.buffer.extend(terms);
            self.offset = BLOCK_SIZE;
            Batch::Small(&self.buffer)
        } else {
            self.offset += 1;
            Batch::Large(&self.block.value * left_weights[0] + &self.block.following * right_weights[0])
        }
    }
}

/// Returns `value` as a word, if it leaves enough spare bits that a weighted sum cannot overflow.
fn as_small(value: &UBig) -> Option<u64> {
    u64::try_from(value).ok().filter(|word| word.leading_zeros() as usize > BLOCK_BITS)
}
