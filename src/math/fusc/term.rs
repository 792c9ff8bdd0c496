//! A term with its index and the next term, from which every neighbour is a few additions away however long the index is.

use std::iter::successors;

use dashu_int::{UBig, ops::BitTest};

use super::matrix;

/// So many generations are crossed at once, by a matrix whose entries fit in a word.
const GENERATIONS_AT_ONCE: usize = 32;
/// Far more than the height of a bar can show.
const OUTLINE_BITS: usize = 256;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Term {
    pub(crate) index: UBig,
    /// fusc(index).
    pub(crate) value: UBig,
    /// fusc(index + 1).
    pub(crate) following: UBig,
}

/// The extremes of a run of terms.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Block {
    pub(crate) least: UBig,
    pub(crate) greatest: UBig,
}

/// fusc(n−1) + fusc(n+1) is this multiple of fusc(n).
fn neighbour_factor(index: &UBig) -> usize {
    2 * index.trailing_zeros().unwrap_or(0) + 1
}

/// How a term's value and following make those of the descendant that the last `generations` bits of `turns` lead to.
fn descent(generations: usize, turns: u64) -> [[u64; 2]; 2] {
    let turn = |[left, right]: [u64; 2], bit| if turns.bit(bit) { [left + right, right] } else { [left, left + right] };
    [[1, 0], [0, 1]].map(|row| (0..generations).rev().fold(row, turn))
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

    pub(crate) fn onwards(self) -> impl Iterator<Item = Self> {
        successors(Some(self), |term| Some(term.next()))
    }

    /// Zero stays where it is.
    fn previous(&self) -> Self {
        if self.index.is_zero() {
            return self.clone();
        }
        let value = &self.value * neighbour_factor(&self.index) - &self.following;
        Self { index: &self.index - 1u8, value, following: self.value.clone() }
    }

    pub(crate) fn is_odd(&self) -> bool {
        self.index.bit(0)
    }

    /// The term at half this index, rounded down.
    pub(crate) fn parent(&self) -> Self {
        let (index, Self { value, following, .. }) = (&self.index >> 1, self);
        if self.is_odd() {
            Self { index, value: value - following, following: following.clone() }
        } else {
            Self { index, value: value.clone(), following: following - value }
        }
    }

    pub(crate) fn ancestor(&self, generations: usize) -> Self {
        match generations {
            0 => self.clone(),
            1 => self.parent(),
            2..=GENERATIONS_AT_ONCE => {
                // The determinant is 1, so the inverse has the same entries.
                let [[a, b], [c, d]] = descent(generations, self.last_bits(generations));
                let Self { index, value, following } = self;
                Self {
                    index: index >> generations,
                    value: value * d - following * c,
                    following: following * a - value * b,
                }
            }
            _ => self.ancestor(GENERATIONS_AT_ONCE).ancestor(generations - GENERATIONS_AT_ONCE),
        }
    }

    /// The term whose index is this one followed by the last `generations` bits of `turns`.
    fn descendant(&self, generations: usize, turns: u64) -> Self {
        let ([[a, b], [c, d]], Self { index, value, following }) = (descent(generations, turns), self);
        let index = (index << generations) + turns % (1 << generations);
        Self { index, value: value * a + following * c, following: value * b + following * d }
    }

    fn last_bits(&self, count: usize) -> u64 {
        &self.index & ((1u64 << count) - 1)
    }

    /// The term at twice this index, or at one more than that.
    pub(crate) fn child(&self, odd: bool) -> Self {
        let (index, sum) = ((&self.index << 1) + u8::from(odd), &self.value + &self.following);
        if odd {
            Self { index, value: sum, following: self.following.clone() }
        } else {
            Self { index, value: self.value.clone(), following: sum }
        }
    }

    /// The term `distance` terms away, stopping at zero: up the tree, at most one step across, and down.
    pub(crate) fn offset(&self, distance: i32) -> Self {
        let distance = i64::from(distance).max(-i64::try_from(&self.index).unwrap_or(i64::MAX));
        let generations = match distance {
            -1 => return self.previous(),
            0 => return self.clone(),
            1 => return self.next(),
            _ => distance.unsigned_abs().bit_len(),
        };
        let low_bits = self.last_bits(generations) as i64 + distance;
        let above = self.ancestor(generations);
        let above = match low_bits >> generations {
            0 => above,
            1 => above.next(),
            _ => above.previous(),
        };
        above.descendant(generations, low_bits.cast_unsigned())
    }

    /// The [blocks](Self::block) of `count` terms from this one on: exact if they are short, and otherwise all
    /// divided by one power of two, so that the work and the memory for each do not grow with the index.
    pub(crate) fn outline(&self, count: usize, generations: usize) -> Vec<Block> {
        let levels = count.bit_len();
        let above = self.ancestor(levels);
        let shift = above.value.bit_len().saturating_sub(OUTLINE_BITS);
        // Going down only adds, so what is rounded away here stays negligible.
        let shrunk =
            |term: &Self| Self { index: UBig::ZERO, value: &term.value >> shift, following: &term.following >> shift };
        let roots = [shrunk(&above), shrunk(&above.next())];
        let block = |place: u64| roots[usize::from(place.bit(levels))].descendant(levels, place).block(generations);
        (self.last_bits(levels)..).take(count).map(block).collect()
    }

    /// The extremes of the 2^`generations` terms that descend from this term, without visiting them.
    pub(crate) fn block(&self, generations: usize) -> Block {
        let least = self.value.clone();
        if generations == 0 {
            return Block { greatest: least.clone(), least };
        }
        // Two neighbouring Fibonacci numbers.
        let (light, heavy) = (0..generations).fold((0u64, 1u64), |(this, next), _| (next, this + next));
        let (smaller, larger) = ((&self.value).min(&self.following), (&self.value).max(&self.following));
        Block { least, greatest: larger * heavy + smaller * light }
    }
}
