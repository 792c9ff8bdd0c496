//! Tests the public engines against brute forces that share no code with them, and against published values.

mod coins;
mod fusc;
mod nim;
mod stepping;

use proptest::test_runner::{Config, RngSeed};

/// Makes a property test run the same cases every time.
fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Config::default() }
}
