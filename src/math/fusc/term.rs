//! Moves about the sequence without starting again from the index.
//!
//! A [`Term`] holds fusc(n) and fusc(n+1). From those two, the next and previous terms, and the parent and children in
//! the tree of indices, each take only a few additions, however long the index is. A generation is one level of that
//! tree, which is one bit of the index.

use std::iter::successors;

use dashu_int::{UBig, ops::BitTest};

use super::matrix;

/// This many generations can be crossed in one step, by a matrix whose entries fit in a word.
const GENERATIONS_AT_ONCE: usize = 32;
/// The precision that [`Term::outline`] keeps, which is far more than the height of a bar can show.
const OUTLINE_BITS: usize = 256;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Term {
    pub(crate) index: UBig,
    /// fusc(index).
    pub(crate) value: UBig,
    /// fusc(index + 1).
    pub(crate) following: UBig,
}

/// The least and the greatest of a run of terms.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Block {
    pub(crate) least: UBig,
    pub(crate) greatest: UBig,
}

impl Term {
    pub(crate) fn at(index: UBig) -> Self {
        let [value, following] = matrix::pair(&index);
        Self { index, value, following }
    }

    pub(crate) fn next(&self) -> Self {
        let index = &self.index + 1u8;
        let following = &self.following * neighbour_factor(&index) - &self.value;
        Self { index, value: self.following.clone(), following }
    }

    /// Lists this term and all that follow it.
    pub(crate) fn onwards(self) -> impl Iterator<Item = Self> {
        successors(Some(self), |term| Some(term.next()))
    }

    /// Returns the term before this one. At index zero it returns the same term.
    fn previous(&self) -> Self {
        if self.index.is_zero() {
            return self.clone();
        }
        let value = &self.value * neighbour_factor(&self.index) - &self.following;
        Self { index: &self.index - 1u8, value, following: self.value.clone() }
    }

    /// Whether the index is odd.
    pub(crate) fn is_odd(&self) -> bool {
        self.index.bit(0)
    }

    /// Returns the term at half this index, rounded down.
    pub(crate) fn parent(&self) -> Self {
        let index = &self.index >> 1;
        if self.is_odd() {
            Self { index, value: &self.value - &self.following, following: self.following.clone() }
        } else {
            Self { index, value: self.value.clone(), following: &self.following - &self.value }
        }
    }

    /// Returns the term at twice this index, plus one if `odd`.
    pub(crate) fn child(&self, odd: bool) -> Self {
        let doubled = &self.index << 1;
        let sum = &self.value + &self.following;
        if odd {
            Self { index: doubled + 1u8, value: sum, following: self.following.clone() }
        } else {
            Self { index: doubled, value: self.value.clone(), following: sum }
        }
    }

    /// Returns the term whose index is this one without its lowest `generations` bits.
    pub(crate) fn ancestor(&self, generations: usize) -> Self {
        match generations {
            0 => self.clone(),
            1 => self.parent(),
            2..=GENERATIONS_AT_ONCE => {
                // Climbing undoes the descent. Its determinant is 1, so its inverse is [[d, -b], [-c, a]].
                let [[a, b], [c, d]] = descent_matrix(generations, self.low_bits(generations));
                Self {
                    index: &self.index >> generations,
                    value: &self.value * d - &self.following * c,
                    following: &self.following * a - &self.value * b,
                }
            }
            _ => self.ancestor(GENERATIONS_AT_ONCE).ancestor(generations - GENERATIONS_AT_ONCE),
        }
    }

    /// Returns the term whose index is this one followed by the lowest `generations` bits of `path`.
    fn descendant(&self, generations: usize, path: u64) -> Self {
        let [[a, b], [c, d]] = descent_matrix(generations, path);
        Self {
            index: (&self.index << generations) + path % (1 << generations),
            value: &self.value * a + &self.following * c,
            following: &self.value * b + &self.following * d,
        }
    }

    /// Returns the lowest `count` bits of the index.
    fn low_bits(&self, count: usize) -> u64 {
        &self.index & ((1u64 << count) - 1)
    }

    /// Returns the term that is `distance` places away, or the term at zero if that would be before the start.
    pub(crate) fn offset(&self, distance: i32) -> Self {
        let distance_to_zero = i64::try_from(&self.index).unwrap_or(i64::MAX);
        match i64::from(distance).max(-distance_to_zero) {
            -1 => self.previous(),
            0 => self.clone(),
            1 => self.next(),
            distance => self.jump(distance),
        }
    }

    /// Moves `distance` places by way of the tree: it climbs until the target is under the same ancestor or the one
    /// beside it, steps across if need be, and descends.
    fn jump(&self, distance: i64) -> Self {
        let generations = distance.unsigned_abs().bit_len();
        let path = self.low_bits(generations) as i64 + distance;
        let carry = path >> generations;
        let own_ancestor = self.ancestor(generations);
        let target_ancestor = match carry {
            0 => own_ancestor,
            1 => own_ancestor.next(),
            _ => own_ancestor.previous(),
        };
        target_ancestor.descendant(generations, path.cast_unsigned())
    }

    /// Returns the [block](Self::block) under each of `count` terms from this one on, for drawing a chart.
    ///
    /// Small values are exact. Large ones are all divided by the same power of two, so that the time and the memory
    /// for each block do not grow with the index.
    pub(crate) fn outline(&self, count: usize, generations: usize) -> Vec<Block> {
        // This many generations up, the terms all descend from two neighbouring ancestors.
        let levels = count.bit_len();
        let ancestor = self.ancestor(levels);
        // Descending only adds, so the bits that are dropped here stay negligible.
        let dropped_bits = ancestor.value.bit_len().saturating_sub(OUTLINE_BITS);
        let scaled_down = |term: &Self| Self {
            index: UBig::ZERO,
            value: &term.value >> dropped_bits,
            following: &term.following >> dropped_bits,
        };
        let first_root = scaled_down(&ancestor);
        let second_root = scaled_down(&ancestor.next());

        let mut blocks = Vec::with_capacity(count);
        for path in (self.low_bits(levels)..).take(count) {
            let root = if path.bit(levels) { &second_root } else { &first_root };
            blocks.push(root.descendant(levels, path).block(generations));
        }
        blocks
    }

    /// Returns the extremes of the 2^`generations` terms that descend from this one, without visiting them.
    ///
    /// The least is the first, which equals this term. The greatest is reached by zigzagging down the tree, which
    /// weights the two values of this term by neighbouring Fibonacci numbers.
    pub(crate) fn block(&self, generations: usize) -> Block {
        let least = self.value.clone();
        if generations == 0 {
            return Block { greatest: least.clone(), least };
        }
        let mut weight = 0u64;
        let mut next_weight = 1u64;
        for _ in 0..generations {
            (weight, next_weight) = (next_weight, weight + next_weight);
        }
        let smaller = (&self.value).min(&self.following);
        let larger = (&self.value).max(&self.following);
        Block { least, greatest: larger * next_weight + smaller * weight }
    }
}

/// Returns the k for which fusc(n−1) + fusc(n+1) = k·fusc(n), where n is `index`.
fn neighbour_factor(index: &UBig) -> usize {
    2 * index.trailing_zeros().unwrap_or(0) + 1
}

/// Returns the matrix that takes a term's row (value, following) to that of a descendant.
///
/// The lowest `generations` bits of `path` lead to the descendant, from the highest of them down.
fn descent_matrix(generations: usize, path: u64) -> [[u64; 2]; 2] {
    let mut matrix = [[1, 0], [0, 1]];
    for [left, right] in &mut matrix {
        for bit in (0..generations).rev() {
            if path.bit(bit) {
                *left += *right;
            } else {
                *right += *left;
            }
        }
    }
    matrix
}
