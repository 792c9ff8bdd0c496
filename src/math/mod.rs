//! Exact mathematics at any size: Stern's sequence ([`fusc`]) and the [`stepping`] numbers.
//!
//! For the rest of the program it also has seeded random numbers, a parser for typed numbers, and the Grundy values
//! of octal games with their periods.

pub(crate) mod dice;
pub mod fusc;
pub(crate) mod number;
pub(crate) mod octal;
pub(crate) mod period;
pub(crate) mod rule;
pub mod stepping;

pub use dashu_int::UBig;
