//! Invent: any game that can be typed as a rule, such as `n -> n-k if k <= n/2`.
//!
//! `math/rule` reads and solves the rule. This folder makes it a game like the others.

mod board;
mod chessboard;
mod coach;
mod drills;
mod explain;
mod fresh;
mod heaps;
mod invention;
mod known;
mod position;
mod rules;
mod table;
mod words;

use std::sync::LazyLock;

use crate::rules::{Command, Engine, Entry, Input, Parameter, Phrases, Stored};

const RULE: Parameter =
    Parameter::new("rule", Input::Text("RULE"), "The moves, like 'n -> n-k if k <= n/2', or the name of a known rule")
        .or("n -> n-k if k <= n/2")
        .setting("Rule", Stored::Rule, "Type the moves, like n -> n-1; n -> n-3.");
const START: Parameter = Parameter::new(
    "start",
    Input::Text("PIECES"),
    "The pieces to start with, like 20 or '3,5 & 2,2'",
)
.setting("Start", Stored::Text, "Type the pieces, like 20, or 5 & 8. Leave it empty for the usual start.");
const SAYS: Parameter = Parameter::new("says", Input::Text("TEXT"), "The rule in words, for the board and worksheets")
    .setting("In words", Stored::Text, "Say the rule in your own words, or leave this empty.");
const MISERE: Parameter = Parameter::new("misere", Input::Switch, "Whoever cannot move wins").or("false").setting(
    "Last move",
    Stored::Switch { off: "wins", on: "loses (misère)" },
    "A game in which the last move loses is called misère.",
);
const NORMAL: Parameter =
    Parameter::new("normal", Input::SwitchOff("misere"), "Whoever cannot move loses, whatever the settings say")
        .conflicts(&["misere"]);
const COUNT: Parameter = Parameter::new("count", Input::Text("N"), "How many sizes to list, from 0").or("40");

const PARAMETERS: &[Parameter] = &[RULE, START, SAYS, MISERE, NORMAL];

pub(super) static ENTRY: Entry = Entry {
    name: "invent",
    title: "Invent a game",
    short_title: "Invent",
    about: "Type a rule, see its pattern, and play it against the computer.",
    emblem: "invent --rule 'n -> k & n-k if k < n-k' --start '2 & 4'",
    simplest_puzzle: "invent --rule 'n -> n-k if k <= n/2' --start 5",
    about_starting: "The starter wins unless the start is safe.",
    help: "Invent a game from a rule, and play or solve it",
    examples: &[
        ("", "open the workshop"),
        ("--rule 'n -> n-k if k divides n'", "play a rule"),
        ("table --rule 'n -> n - k^2'", "a rule's Grundy values"),
    ],
    parameters: PARAMETERS,
    commands: &[
        Command::solve(PARAMETERS, rules::solve),
        Command {
            name: "table",
            help: "List a rule's Grundy values",
            parameters: &[RULE, COUNT, Parameter::BFILE],
            run: table::print,
        },
    ],
    phrases: LazyLock::new(|| Phrases::read(include_str!("../../../assets/games/invent/phrases.toml"))),
    presets: include_str!("../../../assets/games/invent/presets.toml"),
    lessons: include_str!("../../../assets/games/invent/lessons.toml"),
    engine: Engine::of::<rules::InventRules>(),
};

#[cfg(test)]
mod tests;
