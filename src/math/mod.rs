//! The two sequences, exact at any size, and the Grundy values of octal games.

pub(crate) mod dice;
pub mod fusc;
pub(crate) mod number;
pub(crate) mod octal;
pub(crate) mod period;
pub mod stepping;

pub use dashu_int::UBig;
