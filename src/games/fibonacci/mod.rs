//! Fibonacci Nim. There is one heap, and a move takes up to twice as many tokens as the move before. The first move
//! may take all but one. Whoever takes the last token wins.

mod board;
mod drills;
mod position;
mod rules;
mod words;

use std::sync::LazyLock;

use crate::rules::{Command, Engine, Entry, Input, Parameter, Phrases, Stored};

const PARAMETERS: &[Parameter] = &[
    Parameter::new("heap", Input::Text("N"), "How many tokens").or("20").setting(
        "Heap",
        Stored::Number,
        "Type how many tokens, from 2 to 200.",
    ),
    Parameter::new("cap", Input::Text("N"), "The most that the next move may take; auto is all but one")
        .or("auto")
        .setting("First cap", Stored::Number, "Type the most that the first move may take, or auto for all but one."),
];

pub(super) static ENTRY: Entry = Entry {
    name: "fibonacci",
    title: "Fibonacci Nim",
    short_title: "Fib Nim",
    about: "Take up to twice what was just taken; the last token wins.",
    emblem: "fibonacci --heap 8 --cap 3",
    simplest_puzzle: "fibonacci --heap 4",
    about_starting: "The starter loses just when the heap is a Fibonacci number.",
    help: "Play Fibonacci Nim, or solve it",
    examples: &[("--heap 50", "play Fibonacci Nim")],
    parameters: PARAMETERS,
    commands: &[Command::solve(PARAMETERS, rules::solve)],
    phrases: LazyLock::new(|| Phrases::read(include_str!("../../../assets/games/fibonacci/phrases.toml"))),
    presets: include_str!("../../../assets/games/fibonacci/presets.toml"),
    lessons: include_str!("../../../assets/games/fibonacci/lessons.toml"),
    engine: Engine::of::<rules::FibonacciRules>(),
};

#[cfg(test)]
mod tests;
