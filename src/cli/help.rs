//! The examples that end the text of `--help`.

use crate::{games::GAMES, rules::Kind, text::joined};

/// The examples that belong to no game: the arguments, and what they do.
const OTHER_EXAMPLES: [(&str, &str); 4] = [
    ("learn", "open the course"),
    ("puzzles --sheet 12 --format html", "a worksheet to print"),
    ("fusc at '10^25+1'", "one term, at any size"),
    ("stepping count 0 '10^40'", "count without listing"),
];

const EXIT_STATUSES: &str = "Exit status: 0 done, 1 could not be done, 2 bad usage, input or settings.";

struct Example {
    /// What is typed after `arcade`.
    arguments: String,
    description: &'static str,
}

/// The end of `arcade --help`.
pub(super) fn closing_help() -> String {
    let mut examples = vec![Example { arguments: String::new(), description: "open the menu" }];
    for &kind in GAMES {
        examples.extend(examples_of(kind));
    }
    for (arguments, description) in OTHER_EXAMPLES {
        examples.push(Example { arguments: arguments.into(), description });
    }
    format!("{}\n\n{EXIT_STATUSES}", examples_section(&examples))
}

/// The end of `arcade GAME --help`.
pub(super) fn closing_help_of(kind: Kind) -> String {
    examples_section(&examples_of(kind))
}

fn examples_of(kind: Kind) -> Vec<Example> {
    kind.examples
        .iter()
        .map(|&(flags, description)| Example { arguments: format!("{kind} {flags}"), description })
        .collect()
}

fn examples_section(examples: &[Example]) -> String {
    let width = examples.iter().map(|example| example.arguments.chars().count()).max().unwrap_or(0);
    let lines =
        examples.iter().map(|example| format!("  arcade {:width$}  {}", example.arguments, example.description));
    format!("Examples:\n{}", joined(lines, "\n"))
}
