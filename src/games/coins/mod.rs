//! Coins in a line. The players take turns to take one from either end, and the larger total wins.

mod board;
mod commands;
mod drills;
mod explain;
mod lessons;
mod line;
mod marks;
mod mint;
mod money;
mod pile;
mod position;
mod read;
mod rules;
mod solve;
mod words;

use std::sync::LazyLock;

pub use position::{Coin, Coins, End};
pub use solve::{Solution, solve};

use crate::rules::{Command, Engine, Entry, Input, Parameter, Phrases, Stored};

const LINE: Parameter = Parameter::new("line", Input::Text("COINS"), "The coins in order, like '£1, 50p, 2p'")
    .or("£1, 50p, 1p, 10p, 5p, 20p, £2, 2p")
    .setting("Line", Stored::Text, "Type up to 99 coins, like £1, 50p, 2p; or random 20.");
const FILE: Parameter =
    Parameter::new("file", Input::File, "Read the coins from a file; - is standard input").conflicts(&["line"]);
const COLUMN: Parameter =
    Parameter::new("column", Input::Text("NAME|NUMBER"), "The column of the file's table that holds the coins");
const COUNT_FIRST: Parameter =
    Parameter::new("count-first", Input::Switch, "The file's first number is how many coins follow");
const RANDOM: Parameter =
    Parameter::new("random", Input::Text("COUNT"), "A line of this many random coins").conflicts(&["line", "file"]);
const SHUFFLE: Parameter =
    Parameter::new("shuffle", Input::Switch, "Shuffle the line that --line or --file gives").or("true").setting(
        "Order",
        Stored::Switch { off: "as given", on: "shuffled" },
        "A shuffled line lies in a new order every game.",
    );
const UNIT: Parameter =
    Parameter::new("unit", Input::Text("UNIT"), "What bare numbers are: gbp, usd, eur or points").or("gbp").setting(
        "Unit",
        Stored::Choice(&["gbp", "usd", "eur", "points"]),
        "Pence, cents or points. Coins that you type with a sign keep their own.",
    );

pub(super) static ENTRY: Entry = Entry {
    name: "coins",
    title: "Coins",
    short_title: "Coins",
    about: "Take coins from the ends of a line; the larger total wins.",
    emblem: "coins --line '£2, 50p'",
    simplest_puzzle: "coins --line '5p, 20p, 10p, 1p'",
    about_starting: "With an even number of coins, the starter need never lose.",
    help: "Play coins, or solve a line",
    examples: &[
        ("--difficulty hard --plain", "play line by line"),
        ("solve --line '5 25 10 1'", "totals and best play"),
    ],
    parameters: &[LINE, FILE, COLUMN, COUNT_FIRST, RANDOM, SHUFFLE, UNIT],
    commands: &[Command {
        name: "solve",
        help: "Give the totals and a whole game of best moves",
        parameters: &[LINE, FILE, COLUMN, COUNT_FIRST, UNIT],
        run: commands::solve,
    }],
    phrases: LazyLock::new(|| Phrases::read(include_str!("../../../assets/games/coins/phrases.toml"))),
    presets: include_str!("../../../assets/games/coins/presets.toml"),
    lessons: include_str!("../../../assets/games/coins/lessons.toml"),
    engine: Engine::of::<rules::CoinRules>(),
};

#[cfg(test)]
mod tests;
