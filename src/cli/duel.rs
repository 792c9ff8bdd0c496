//! `arcade GAME duel`.

use serde_json::json;

use super::{args::Duel, config::sound_settings};
use crate::{
    math::dice::{Purpose, Seed},
    play::opponent,
    rules::{Outcome, Variant},
    script::{Done, Meter, Output},
    store::Store,
    text::{counted, grouped},
};

pub(super) fn run(
    variant: &Variant,
    &Duel { first, second, games, seed }: &Duel,
    store: &Store,
    out: &mut Output,
) -> Done {
    let levels = sound_settings(store.settings.load())?.levels;
    let mut dice = seed.unwrap_or_else(Seed::fresh).dice(Purpose::Series);
    let (mut wins, mut draws) = ([0u64; 2], 0u64);
    for _ in Meter::start(Some(games)).counting(0..games) {
        match opponent::duel(variant.deal(dice.seed()), &levels, [first, second], &mut dice) {
            Some(Outcome::Won(seat)) => wins[seat as usize] += 1,
            _ => draws += 1,
        }
    }
    let share = |count: u64| format!("{} ({:.1}%)", grouped(count), 100.0 * count as f64 / games as f64);
    let plain = format!(
        "{}\n{first}, moving first, won {}\n{second}, moving second, won {}\ndrawn: {}",
        counted(grouped(games), "game"),
        share(wins[0]),
        share(wins[1]),
        share(draws)
    );
    out.answer(plain, || json!({ "games": games, "first_wins": wins[0], "second_wins": wins[1], "draws": draws }))
}
