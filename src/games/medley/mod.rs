//! Medley: several games side by side. A turn is one move on any one table, and whoever has no move loses.
//!
//! Mathematicians call this the sum of the games. It is solved by the Grundy value of each table.

mod board;
mod coach;
mod cursor;
mod drills;
mod explain;
mod position;
mod rules;
mod words;

use std::sync::LazyLock;

use crate::rules::{Command, Engine, Entry, Input, Parameter, Phrases, Stored};

const GAMES: Parameter = Parameter::new(
    "games",
    Input::Text("POSITIONS"),
    "Each table's position in words, with + between them, like 'nim --heaps 6 + kayles --rows 5'",
)
.or("nim --heaps 6 + kayles --rows 5 + chomp --size 3x4")
.with_notes(rules::notes_on_tables)
.setting(
    "In words",
    Stored::Tables(TABLES_OFFERED),
    "For any other table, type each game as its command, with + between them.",
);

/// What the setup screen offers for each table.
const TABLES_OFFERED: &[&str] = &[
    "nim --heaps 6",
    "nim --heaps 11",
    "nim --heaps 5 --take any",
    "nim --heaps 2,3,4 --take any",
    "kayles --rows 3",
    "kayles --rows 5",
    "kayles --rows 8",
    "chomp --size 2x2",
    "chomp --size 2x4",
    "chomp --size 3x4",
    "wythoff --heaps 2,3",
    "wythoff --heaps 4,6",
    "euclid --pair 8,3",
    "euclid --pair 17,5",
    "fibonacci --heap 7",
    "fibonacci --heap 12",
];

pub(super) static ENTRY: Entry = Entry {
    name: "medley",
    title: "Medley",
    short_title: "Medley",
    about: "Several games at once: move on any one table; the last move wins.",
    emblem: "medley --games 'nim --heaps 2 + chomp --size 2x2'",
    simplest_puzzle: "medley --games 'nim --heaps 3 + kayles --rows 1'",
    about_starting: "The starter loses just when the tables' bundles all pair off.",
    help: "Play several games at once, or find any position's Grundy value",
    examples: &[
        ("--games 'nim --heaps 6 + kayles'", "play two games at once"),
        ("solve --games 'chomp --size 4x7'", "a position's Grundy value"),
    ],
    parameters: &[GAMES],
    commands: &[Command::solve(&[GAMES], rules::solve)],
    phrases: LazyLock::new(|| Phrases::read(include_str!("../../../assets/games/medley/phrases.toml"))),
    presets: include_str!("../../../assets/games/medley/presets.toml"),
    lessons: include_str!("../../../assets/games/medley/lessons.toml"),
    engine: Engine::of::<rules::MedleyRules>(),
};

#[cfg(test)]
mod tests;
