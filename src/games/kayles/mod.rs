//! Kayles, and any octal game: knock pins out of rows, which may split them. The last move wins.
//!
//! A move is a **knock**. An octal code says which knocks are allowed. A row's **label** is its Grundy value. Two rows
//! of the same length are **twins**, and a lane in which every row has a twin is a **mirror**.

mod alley;
mod board;
mod coach;
mod commands;
mod drills;
mod explain;
mod lane;
mod places;
mod rules;
mod skittle;
mod solve;
mod words;

use std::sync::LazyLock;

use crate::rules::{Command, Engine, Entry, Input, Parameter, Phrases, Stored};

const CODE: Parameter =
    Parameter::new("code", Input::Text("CODE"), "An octal code, or kayles, dawson, dawson-kayles or officers")
        .or("0.77")
        .setting(
            "Code",
            Stored::Text,
            "Type an octal code. Each digit adds 1, 2 and 4 if that many pins may leave no row, one and two.",
        );

const PARAMETERS: &[Parameter] = &[
    Parameter::new("rows", Input::Text("LENGTHS"), "The pins in each row, like 11 or 5,7").or("11").setting(
        "Rows",
        Stored::Numbers,
        "Type up to 8 rows, with 60 pins in all, like 5,7.",
    ),
    CODE,
    Parameter::new("ring", Input::Switch, "Close one row of plain Kayles into a circle").or("false").setting(
        "Shape",
        Stored::Switch { off: "a lane", on: "a ring" },
        "In a ring the last pin stands next to the first.",
    ),
];

pub(super) static ENTRY: Entry = Entry {
    name: "kayles",
    title: "Kayles",
    short_title: "Kayles",
    about: "Knock down one pin or two neighbours; the last pin wins.",
    emblem: "kayles --rows 3",
    simplest_puzzle: "kayles --rows 3",
    about_starting: "The starter can win any single row, but loses a ring of three or more.",
    help: "Play Kayles or any octal game, solve it, or tabulate it",
    examples: &[("--rows 5,7", "play Kayles"), ("table --code 0.16 --search 510000", "prove a period")],
    parameters: PARAMETERS,
    commands: &[
        Command::solve(PARAMETERS, commands::solve),
        Command {
            name: "table",
            help: "Print Grundy values and prove their period",
            parameters: &[
                CODE,
                Parameter::new("count", Input::Text("N"), "How many rows, from 0").or("40"),
                Parameter::new("search", Input::Text("N"), "Seek a period among this many values").or("20000"),
                Parameter::BFILE,
            ],
            run: commands::table,
        },
    ],
    phrases: LazyLock::new(|| Phrases::read(include_str!("../../../assets/games/kayles/phrases.toml"))),
    presets: include_str!("../../../assets/games/kayles/presets.toml"),
    lessons: include_str!("../../../assets/games/kayles/lessons.toml"),
    engine: Engine::of::<rules::KaylesRules>(),
};

#[cfg(test)]
mod tests;
