//! What a seed and a date mean. Each sample was written by the release that added it, and is never written again.

use std::{fs, path::Path};

use jiff::{ToSpan, civil::date};

use crate::{
    config::Settings,
    games::GAMES,
    math::dice::{Purpose, Seed},
    play::{opponent::Difficulty, puzzle::bonus},
    rules::Variant,
    text::joined,
};

/// A game between two Medium computers. Each line has every legal move with its value, and then the move that is made.
fn playthrough(position: &str) -> String {
    let levels = Settings::built_in().levels;
    let seed = Seed(2026);
    let mut game = position.parse::<Variant>().unwrap().deal(seed);
    let mut lines = vec![position.to_owned()];
    let mut dice = seed.dice(Purpose::Series);
    while let Some(chosen) = levels.choose(Difficulty::Medium, &game, &mut dice) {
        let values = game.values().into_iter().map(|(option, value)| format!("{}={value}", game.notation(option)));
        lines.push(format!("{} | plays {}", joined(values, ", "), game.notation(chosen)));
        game = game.play(chosen).unwrap();
    }
    lines.push(format!("{:?}", game.outcome().unwrap()));
    lines.join("\n")
}

#[test]
fn every_game_has_the_moves_and_values_of_its_playthroughs() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/playthroughs");
    for game in GAMES {
        let sample = fs::read_to_string(folder.join(format!("{game}.txt"))).unwrap().replace("\r\n", "\n");
        for pinned in sample.trim_end().split("\n\n") {
            let position = pinned.lines().next().unwrap();
            assert_eq!(playthrough(position), pinned);
        }
    }
}

#[test]
fn a_dates_bonus_never_changes() {
    let round_a_new_year = date(2026, 12, 25).series(1.day()).take(14);
    let dates = round_a_new_year.chain([date(2028, 2, 29), date(2028, 12, 31), date(2099, 7, 4)]);
    let lines: String = dates.map(|date| format!("{date} {}\n", bonus(date).game().variant())).collect();
    assert_eq!(lines, include_str!("../../../tests/samples/060e713/bonus.txt"));
}
