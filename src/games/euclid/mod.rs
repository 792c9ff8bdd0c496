//! Euclid's game: take a multiple of the smaller number from the larger. Whoever makes a zero wins.

mod board;
mod drills;
mod position;
mod rules;
mod words;

use crate::rules::{Command, Engine, Entry, Input, Parameter, Stored};

const PARAMETERS: &[Parameter] =
    &[Parameter::new("pair", Input::Text("A,B"), "The two numbers, which are the rectangle's sides")
        .or("25,7")
        .setting("Sides", Stored::Numbers, "Type the rectangle's two sides, each up to 999, like 25,7.")];

pub(super) static ENTRY: Entry = Entry {
    name: "euclid",
    title: "Euclid",
    short_title: "Euclid",
    about: "Cut squares from a rectangle; whoever cuts the last wins.",
    how_to_play: "Take turns cutting squares off the end of a rectangle. They are as wide as its shorter side, and you \
        may cut as many of that size as fit. Whoever cuts the last wins.\n\n\
        In numbers, a move takes a multiple of the smaller side from the larger. The rectangle is turned so \
        that its longer side lies flat.",
    emblem: "euclid --pair 13,8",
    about_starting: "The starter wins if one side is over 1.618 times the other.",
    help: "Play Euclid's game, or solve it",
    examples: &[("--pair 97,35", "play Euclid's game")],
    parameters: PARAMETERS,
    commands: &[Command::solve(PARAMETERS, rules::solve)],
    presets: include_str!("../../../assets/games/euclid/presets.toml"),
    lessons: include_str!("../../../assets/games/euclid/lessons.toml"),
    engine: Engine::of::<rules::EuclidRules>(),
};

#[cfg(test)]
mod tests;
