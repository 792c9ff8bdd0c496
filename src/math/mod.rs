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

/// A page has only the thread that draws it, so a long sum would freeze it. The limits on work are lower there.
const HAS_ONE_THREAD: bool = cfg!(target_family = "wasm");
