//! `arcade tower`: climbs on screen or in the plain dialogue, or lists the floors.

use clap::Args;
use serde_json::json;

use super::{
    args::CommonFlags,
    launcher::Launcher,
    route::{Routed, print},
};
use crate::{
    host,
    math::dice::Seed,
    play::{puzzle::seed_of, tower},
    script::{Done, Output},
    store::Store,
    text::joined,
};

#[derive(Args)]
pub(super) struct TowerFlags {
    /// Climb this tower [default: your unfinished climb, or else today's tower]
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    seed: Option<Seed>,
    /// Play line by line on standard input and output
    #[arg(long)]
    plain: bool,
    /// Print the position and the level of each floor
    #[arg(long, conflicts_with = "plain")]
    list: bool,
}

pub(super) fn route(flags: &TowerFlags, store: Store, common: &CommonFlags) -> Routed {
    if flags.list {
        let seed = flags.seed.unwrap_or_else(|| seed_of(host::today()));
        return print(move |out| list(seed, out));
    }
    Launcher::new(store, common)?.climb(flags.seed, flags.plain)
}

fn list(seed: Seed, out: &mut Output) -> Done {
    let floors = tower::floors(seed);
    let lines =
        floors.iter().map(|floor| format!("Floor {} ({}): {}", floor.number, floor.difficulty, floor.start.variant()));
    out.answer(joined(lines, "\n"), || {
        let as_json = |floor: &tower::Floor| {
            json!({ "floor": floor.number, "position": floor.start.variant(), "difficulty": floor.difficulty })
        };
        floors.iter().map(as_json).collect()
    })
}
