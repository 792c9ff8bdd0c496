//! Stores Grundy values in the narrowest integer type that holds them all.
//!
//! There can be tens of millions of values. Narrow ones need less memory, and more of them can be compared at once.

use std::ops::BitXor;

/// An integer type in which Grundy values are stored.
pub(super) trait Value: Copy + Eq + BitXor<Output = Self> {
    fn to_usize(self) -> usize;
    /// The caller must make sure that `value` fits.
    fn from_usize(value: usize) -> Self;
}

macro_rules! impl_value {
    ($($type:ty),+) => {
        $(impl Value for $type {
            fn to_usize(self) -> usize {
                self as usize
            }

            fn from_usize(value: usize) -> Self {
                value as Self
            }
        })+
    };
}
impl_value!(u8, u16, u32);

/// The value of each heap, from heap 0 up.
#[derive(Debug)]
pub(super) enum Values {
    U8(Vec<u8>),
    U16(Vec<u16>),
    U32(Vec<u32>),
}

/// Evaluates `$body` with `$values` bound to the vector inside a [`Values`], whatever the type of its items.
macro_rules! with_values {
    ($stored:expr, $values:ident => $body:expr) => {
        match $stored {
            Values::U8($values) => $body,
            Values::U16($values) => $body,
            Values::U32($values) => $body,
        }
    };
}
pub(super) use with_values;

impl Values {
    /// Appends a value, first moving all the values to a wider type if it does not fit.
    pub(super) fn push(&mut self, value: usize) {
        match self {
            Self::U8(values) if value > u8::MAX.into() => {
                *self = Self::U16(values.iter().copied().map(u16::from).collect());
            }
            Self::U16(values) if value > u16::MAX.into() => {
                *self = Self::U32(values.iter().copied().map(u32::from).collect());
            }
            _ => {}
        }
        with_values!(self, values => values.push(Value::from_usize(value)));
    }
}
