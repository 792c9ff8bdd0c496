//! Reads the name of a game, and a position in words.
//!
//! A position in words is a game's command with its flags, such as `nim --heaps 3,4,5 --take any`. Presets, lessons
//! and saved games all describe their positions in this way.

use std::str::FromStr;

use super::GAMES;
use crate::{
    rules::{Arguments, Input, Kind, Parameter, SizeLimit, Values, Variant},
    text::{Refusal, one_of, pasted, quoted, refuse, stored_as_text},
};

impl Kind {
    pub(crate) fn simplest_puzzle(self) -> Variant {
        self.0.simplest_puzzle.parse().expect("the tests read every game's simplest puzzle")
    }

    /// The game's index in [`GAMES`].
    pub(crate) fn index(self) -> usize {
        GAMES.iter().position(|&known| known == self).unwrap_or_default()
    }
}

impl FromStr for Kind {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let Some(&kind) = GAMES.iter().find(|kind| kind.name.eq_ignore_ascii_case(text.trim())) else {
            refuse!("{} is not a game; use {}", quoted(text), one_of(GAMES))
        };
        Ok(kind)
    }
}

/// The text is split as a shell would split it. A parameter that is left out has its default, not the user's setting.
impl FromStr for Variant {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        Self::from_words(&split_words(text)?, SizeLimit::Board)
    }
}

/// Splits a command into words as a shell would, after undoing any changes that a word processor has made to it.
pub(crate) fn split_words(text: &str) -> Result<Vec<String>, Refusal> {
    let typed = pasted::as_typed(text);
    let Ok(words) = shell_words::split(&typed) else { refuse!("a quote is not closed in {}", quoted(text)) };
    Ok(words)
}

/// The notes on any flags of a position that may have been meant otherwise than they are read.
pub(crate) fn notes_on_words(words: &[String]) -> Vec<String> {
    match read_arguments(words) {
        Ok((kind, arguments)) => arguments.notes(kind.parameters),
        Err(_) => Vec::new(),
    }
}

impl Variant {
    /// Reads a position in words that has been split into its words.
    pub(crate) fn from_words(words: &[String], size_limit: SizeLimit) -> Result<Self, Refusal> {
        let (kind, arguments) = read_arguments(words)?;
        kind.variant(&arguments, size_limit).map_err(|error| Refusal::new(error.to_string()))
    }
}

fn read_arguments(words: &[String]) -> Result<(Kind, Arguments), Refusal> {
    let mut words = words.iter().map(String::as_str).skip_while(|word| word.eq_ignore_ascii_case("arcade")).peekable();
    let kind: Kind = words.next().unwrap_or_default().parse()?;
    let mut arguments = Arguments::over(Values::defaults(kind.parameters));
    let mut given: Vec<&Parameter> = Vec::new();
    while let Some(word) = words.next() {
        let (flag, attached_value) = match word.split_once('=') {
            Some((flag, value)) => (flag, Some(value)),
            None => (word, None),
        };
        let parameter = find_parameter(kind, flag)?;
        check_compatible(parameter, &given)?;
        given.push(parameter);

        let mut value = String::new();
        match parameter.input {
            Input::File => refuse!("a position in words may not name a file"),
            Input::Text(_) => {
                let Some(first) = attached_value.or_else(|| words.next()) else { refuse!("{flag} needs a value") };
                value.push_str(first);
                while let Some(more) = words.next_if(|word| parameter.continues_with(word)) {
                    value.push(' ');
                    value.push_str(more);
                }
            }
            Input::Switch | Input::SwitchOff(_) => {
                if attached_value.is_some() {
                    refuse!("{flag} takes no value");
                }
            }
        }
        arguments.set_flag(parameter, &value);
    }
    Ok((kind, arguments))
}

fn find_parameter(kind: Kind, flag: &str) -> Result<&'static Parameter, Refusal> {
    let name = flag.strip_prefix("--").map(str::to_lowercase);
    if let Some(parameter) = kind.parameters.iter().find(|parameter| name.as_deref() == Some(parameter.name)) {
        return Ok(parameter);
    }
    let allowed = kind.parameters.iter().filter(|parameter| parameter.input != Input::File);
    let allowed_flags = allowed.map(|parameter| format!("--{}", parameter.name));
    refuse!("{} is not a rule of {kind}; use {}", quoted(flag), one_of(allowed_flags))
}

/// Refuses a flag that repeats one of those already given, or conflicts with one.
fn check_compatible(parameter: &Parameter, given: &[&Parameter]) -> Result<(), Refusal> {
    let name = parameter.name;
    for earlier in given {
        if earlier.name == name {
            refuse!("--{name} is given twice");
        }
        if earlier.conflicts.contains(&name) || parameter.conflicts.contains(&earlier.name) {
            refuse!("--{name} cannot be used with --{}", earlier.name);
        }
    }
    Ok(())
}

stored_as_text!(Kind);
stored_as_text!(Variant);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_needs_no_quotes() {
        let read = |text: &str| text.parse::<Variant>().map(|variant| variant.to_string());
        assert_eq!(read("nim --heaps 3 4 5 --take=1, 3 or 4").unwrap(), "nim --heaps 3,4,5 --take 1,3,4 --normal");
        assert!(read("nim --misere 3").is_err());
        assert!(read("nim --heaps 3 solve").is_err());
    }
}
