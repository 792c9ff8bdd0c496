//! `arcade rush`: puzzles against the clock.
//!
//! clap prints the doc comments on the flags as the help text.

use clap::Args;

use crate::{
    math::{dice::Seed, number},
    play::rush::{LONGEST_SECONDS, Plan, STANDARD_SECONDS},
    rules::Kind,
};

#[derive(Args)]
pub(super) struct RushFlags {
    /// The same puzzles for everyone who gives this number
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    seed: Option<Seed>,
    /// Only these games [default: those that you have met]
    #[arg(long, value_name = "GAMES", value_delimiter = ',')]
    game: Vec<Kind>,
    /// How long the run lasts, from 1 to 3600
    #[arg(long, value_name = "N", default_value_t = STANDARD_SECONDS, allow_hyphen_values = true)]
    #[arg(value_parser = |text: &str| number::within(text, 1..=LONGEST_SECONDS))]
    seconds: u64,
}

impl RushFlags {
    pub(super) fn plan(self) -> Plan {
        Plan { seed: self.seed, games: self.game, seconds: self.seconds }
    }
}
