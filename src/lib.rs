//! A mathematical arcade for the terminal.
//!
//! [`math`] and [`game`] are the exact engines behind every screen and command; [`run`] is the program.

mod app;
mod cli;
mod config;
pub mod game;
pub mod math;
mod play;
mod store;
mod terminal;
mod text;
mod view;

pub use cli::run;
pub use text::Refusal;
