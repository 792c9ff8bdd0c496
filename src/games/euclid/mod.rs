//! Euclid's game. There are two numbers, and a move takes a multiple of the smaller from the larger. Whoever makes a
//! zero wins.
//!
//! The numbers are shown as the sides of a rectangle, so a move cuts one or more squares off its end.

mod board;
mod drills;
mod position;
mod rules;
mod words;

use std::sync::LazyLock;

use crate::rules::{Command, Engine, Entry, Input, Parameter, Phrases, Stored};

const PARAMETERS: &[Parameter] =
    &[Parameter::new("pair", Input::Text("A,B"), "The two numbers, which are the rectangle's sides")
        .or("25,7")
        .setting("Sides", Stored::Numbers, "Type the rectangle's two sides, each up to 999, like 25,7.")];

pub(super) static ENTRY: Entry = Entry {
    name: "euclid",
    title: "Euclid",
    short_title: "Euclid",
    about: "Cut squares from a rectangle; whoever cuts the last wins.",
    emblem: "euclid --pair 13,8",
    simplest_puzzle: "euclid --pair 8,3",
    about_starting: "The starter wins if one side is over 1.618 times the other.",
    help: "Play Euclid's game, or solve it",
    examples: &[("--pair 97,35", "play Euclid's game")],
    parameters: PARAMETERS,
    commands: &[Command::solve(PARAMETERS, rules::solve)],
    phrases: LazyLock::new(|| Phrases::read(include_str!("../../../assets/games/euclid/phrases.toml"))),
    presets: include_str!("../../../assets/games/euclid/presets.toml"),
    lessons: include_str!("../../../assets/games/euclid/lessons.toml"),
    engine: Engine::of::<rules::EuclidRules>(),
};

#[cfg(test)]
mod tests;
