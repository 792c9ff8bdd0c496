//! Nim: take tokens from one heap. The player who cannot move loses, or wins under misère.
//!
//! The coach and the lessons use a beginner's words, and so does the code that serves them. A heap's *label* is its
//! Grundy value. Its *bundles* are the powers of 2 that add up to it. A heap is *safe* if leaving it wins.

mod annotations;
mod board;
mod bundles;
mod commands;
mod cursor;
mod drills;
mod explain;
mod grid;
mod grundy;
mod heaps;
mod named;
mod position;
mod rules;
mod strip;
mod takes;
mod theory;
mod track;
mod words;

use std::sync::LazyLock;

pub use grundy::Grundy;
pub use position::{Nim, Take};
pub use takes::Takes;

use crate::rules::{Command, Engine, Entry, Input, Parameter, Phrases, Stored};

const TAKE: Parameter = Parameter::new(
    "take",
    Input::Text("AMOUNTS"),
    "What a move may take: 1-3, 1,3,4, any, squares, primes, powers-of-2 or fibonacci",
)
.or("1-3")
.setting("Takes", Stored::Text, "Type a range like 1-3, a list like 1,3,4, any, squares or primes.");

const PARAMETERS: &[Parameter] = &[
    Parameter::new("heaps", Input::Text("SIZES"), "The tokens in each heap, like 12 or 3,4,5").or("12").setting(
        "Heaps",
        Stored::Numbers,
        "Type up to 8 heaps of up to 200 tokens, like 3,4,5; or race 100.",
    ),
    Parameter::new("race", Input::Text("TOTAL"), "Count up to this total, in place of one heap").conflicts(&["heaps"]),
    TAKE,
    Parameter::new("misere", Input::Switch, "Whoever makes the last move loses").or("false").setting(
        "Last move",
        Stored::Switch { off: "wins", on: "loses (misère)" },
        "A game in which the last move loses is called misère.",
    ),
    Parameter::new("normal", Input::SwitchOff("misere"), "Whoever makes the last move wins, whatever the settings say")
        .conflicts(&["misere"]),
];

pub(super) static ENTRY: Entry = Entry {
    name: "nim",
    title: "Nim",
    short_title: "Nim",
    about: "Take tokens in turn; whoever takes the last wins.",
    emblem: "nim --heaps 2,3 --take any",
    simplest_puzzle: "nim --heaps 5",
    about_starting: "With 12 tokens, whoever starts loses against best play.",
    help: "Play Nim, or solve it",
    examples: &[
        ("--heaps 3,4,5 --take any", "play Nim with three heaps"),
        ("--race 100 --take 1-10", "race to 100"),
        ("solve --heaps 21 --misere", "who wins, how and why"),
    ],
    parameters: PARAMETERS,
    commands: &[
        Command::solve(PARAMETERS, commands::solve),
        Command {
            name: "table",
            help: "Print Grundy values and their period",
            parameters: &[
                TAKE,
                Parameter::new("count", Input::Text("N"), "How many heaps, from 0").or("40"),
                Parameter::new("misere", Input::Switch, "Say who wins where the last move loses"),
                Parameter::BFILE,
            ],
            run: commands::table,
        },
    ],
    phrases: LazyLock::new(|| Phrases::read(include_str!("../../../assets/games/nim/phrases.toml"))),
    presets: include_str!("../../../assets/games/nim/presets.toml"),
    lessons: include_str!("../../../assets/games/nim/lessons.toml"),
    engine: Engine::of::<rules::NimRules>(),
};

#[cfg(test)]
mod tests;
