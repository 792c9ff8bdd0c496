//! A mathematical arcade for the terminal.
//!
//! [`math`] and [`game`] are the exact engines behind every screen and command; [`run`] is the program.

// The page has no use for the parts that only the commands and the terminal need.
#![cfg_attr(target_family = "wasm", allow(dead_code))]

mod app;
mod cli;
mod config;
pub mod game;
mod games;
mod host;
pub mod math;
mod play;
mod rules;
mod screens;
mod script;
mod store;
#[cfg(not(target_family = "wasm"))]
mod terminal;
mod text;
mod ui;
#[cfg(target_family = "wasm")]
mod web;

#[cfg(not(target_family = "wasm"))]
pub use cli::program::run;
pub use text::Refusal;

/// Property tests run the same cases every time.
#[cfg(test)]
fn seeded() -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        rng_seed: proptest::test_runner::RngSeed::Fixed(2026),
        failure_persistence: None,
        ..Default::default()
    }
}
