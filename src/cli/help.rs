//! The examples at the end of `--help`.

use crate::{games::GAMES, text::joined};

const MORE_EXAMPLES: [(&str, &str); 4] = [
    ("learn", "open the course"),
    ("puzzles --sheet 12 --format html", "a worksheet to print"),
    ("fusc at '10^25+1'", "one term, at any size"),
    ("stepping count 0 '10^40'", "count without listing"),
];

/// Commands to try, each after `arcade` and with what it does.
pub(super) fn examples(examples: impl IntoIterator<Item = (String, &'static str)>) -> String {
    let examples: Vec<_> = examples.into_iter().collect();
    let width = examples.iter().map(|(command, _)| command.chars().count()).max().unwrap_or(0);
    let lines = examples.iter().map(|(command, does)| format!("  arcade {command:width$}  {does}"));
    format!("Examples:\n{}", joined(lines, "\n"))
}

pub(super) fn closing_help() -> String {
    let others = MORE_EXAMPLES.map(|(command, does)| (command.into(), does));
    let games = GAMES.iter().flat_map(|&kind| super::games::examples_of(kind));
    let all = examples([(String::new(), "open the menu")].into_iter().chain(games).chain(others));
    all + "\n\nExit status: 0 done, 1 could not be done, 2 bad usage, input or settings."
}
