//! The two sequences, exact at any size.

pub(crate) mod dice;
pub mod fusc;
pub(crate) mod number;
pub mod stepping;

pub use dashu_int::UBig;
