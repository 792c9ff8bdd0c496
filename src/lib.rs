//! A mathematical arcade for the terminal.
//!
//! [`math`] and [`game`] are the exact engines behind every screen and command.
#![allow(dead_code, unused_imports)]

mod config;
pub mod game;
pub mod math;
mod play;
mod store;
mod text;

pub use text::Refusal;
