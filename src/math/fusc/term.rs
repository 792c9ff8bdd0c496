//! A term with its index and the next term, from which every neighbour is a few additions away however long the index is.

use std::iter::successors;

use dashu_int::{UBig, ops::BitTest};

use super::matrix;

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
        (0..generations).fold(self.clone(), |term, _| term.parent())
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
        let generations = distance.unsigned_abs().bit_len();
        let low_bits = (&self.index & ((1u64 << generations) - 1)) as i64 + distance;
        let above = self.ancestor(generations);
        let above = match low_bits >> generations {
            0 => above,
            1 => above.next(),
            _ => above.previous(),
        };
        (0..generations).rev().fold(above, |term, bit| term.child(low_bits >> bit & 1 == 1))
    }

    /// The extremes of the 2^`generations` terms that descend from this term, without visiting them.
    pub(crate) fn block(&self, generations: usize) -> Block {
        let least = self.value.clone();
        if generations == 0 {
            return Block { greatest: least.clone(), least };
        }
        let (fibonacci, next_fibonacci) = (0..generations).fold((0u64, 1u64), |(this, next), _| (next, this + next));
        let (smaller, larger) = ((&self.value).min(&self.following), (&self.value).max(&self.following));
        Block { least, greatest: larger * next_fibonacci + smaller * fibonacci }
    }
}
