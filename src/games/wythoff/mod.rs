//! Wythoff's game, as Corner the Queen: take any number from one heap, or the same from both.
//!
//! The two heaps are the row and the column of a queen, who moves toward the corner of a chessboard. A square is
//! **safe** if the player who moves her on to it can then force a win.

mod board;
mod chessboard;
mod commands;
mod cursor;
mod drills;
mod explain;
mod heaps;
mod piece;
mod position;
mod rules;
mod solve;
mod words;

use std::sync::LazyLock;

use crate::rules::{Command, Engine, Entry, Input, Parameter, Phrases, Stored};

const PARAMETERS: &[Parameter] =
    &[Parameter::new("heaps", Input::Text("A,B"), "The two heaps, which are the queen's row and column, like 9,12")
        .or("9,12")
        .setting("Heaps", Stored::Numbers, "Type the queen's row and column, each up to 200, like 9,12.")];

pub(super) static ENTRY: Entry = Entry {
    name: "wythoff",
    title: "Corner the Queen",
    short_title: "Queen",
    about: "Move one queen in turn; whoever brings her to the corner wins.",
    emblem: "wythoff --heaps 2,3",
    simplest_puzzle: "wythoff --heaps 1,4",
    about_starting: "The starter can win unless the queen begins on a safe square.",
    help: "Play Corner the Queen (Wythoff's game), or solve it",
    examples: &[("--heaps 14,20", "play Corner the Queen"), ("table --count 10", "its first safe squares")],
    parameters: PARAMETERS,
    commands: &[
        Command::solve(PARAMETERS, commands::solve),
        Command {
            name: "table",
            help: "Print the safe pairs",
            parameters: &[Parameter::new("count", Input::Text("N"), "How many pairs, from 0 0").or("20")],
            run: commands::table,
        },
    ],
    phrases: LazyLock::new(|| Phrases::read(include_str!("../../../assets/games/wythoff/phrases.toml"))),
    presets: include_str!("../../../assets/games/wythoff/presets.toml"),
    lessons: include_str!("../../../assets/games/wythoff/lessons.toml"),
    engine: Engine::of::<rules::WythoffRules>(),
};

#[cfg(test)]
mod tests;
