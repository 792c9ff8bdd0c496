//! Chomp: bite a corner off a bar of chocolate. Whoever is left with the poisoned square loses.

mod bar;
mod board;
mod chocolate;
mod drills;
mod explain;
mod rules;
mod solve;
mod words;

use std::sync::LazyLock;

use crate::rules::{Command, Engine, Entry, Input, Parameter, Phrases, Stored};

const PARAMETERS: &[Parameter] = &[
    Parameter::new("size", Input::Text("RxC"), "The bar's rows and columns, like 4x7")
        .or("4x7")
        .with_notes(rules::notes_on_size)
        .setting("Bar", Stored::Text, "Type rows by columns, like 4x7; or each row's length, like 7,7,4."),
    Parameter::new("rows", Input::Text("LENGTHS"), "Each row's length, from the poisoned one, like 7,7,4")
        .conflicts(&["size"]),
];

pub(super) static ENTRY: Entry = Entry {
    name: "chomp",
    title: "Chomp",
    short_title: "Chomp",
    about: "Bite the chocolate, and leave the poisoned square to your opponent.",
    emblem: "chomp --rows 4,3,1",
    simplest_puzzle: "chomp --size 2x3",
    about_starting: "The starter can win any whole bar, though nobody knows a rule for how.",
    help: "Play Chomp, or solve it",
    examples: &[("--size 5x8", "play Chomp")],
    parameters: PARAMETERS,
    commands: &[Command::solve(PARAMETERS, rules::solve)],
    phrases: LazyLock::new(|| Phrases::read(include_str!("../../../assets/games/chomp/phrases.toml"))),
    presets: include_str!("../../../assets/games/chomp/presets.toml"),
    lessons: include_str!("../../../assets/games/chomp/lessons.toml"),
    engine: Engine::of::<rules::ChompRules>(),
};

#[cfg(test)]
mod tests;
