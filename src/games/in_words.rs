//! Reading a game's name, and a position in words: `nim --heaps 3,4,5 --take any`.

use std::{iter, str::FromStr};

use super::GAMES;
use crate::{
    rules::{Arguments, Input, Kind, Parameter, SizeLimit, Values, Variant},
    text::{Refusal, joined, one_of, quoted, refuse, stored_as_text},
};

impl Kind {
    pub(crate) fn simplest_puzzle(self) -> Variant {
        self.0.simplest_puzzle.parse().expect("the tests read every game's simplest puzzle")
    }

    /// Its place in [`GAMES`].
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

/// The text is split as a shell would split it, and what it leaves out has its default, whatever the settings say.
impl FromStr for Variant {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let Ok(words) = shell_words::split(text) else { refuse!("a quote is not closed in {}", quoted(text)) };
        Self::from_words(&words, SizeLimit::Board)
    }
}

impl Variant {
    /// Reads a position in words that has been split into its words.
    pub(super) fn from_words(words: &[String], size_limit: SizeLimit) -> Result<Self, Refusal> {
        let mut words = words.iter().map(String::as_str).skip_while(|&word| word == "arcade").peekable();
        let kind: Kind = words.next().unwrap_or_default().parse()?;
        let (mut arguments, mut seen) = (Arguments::over(Values::defaults(kind.parameters)), Vec::<&Parameter>::new());
        while let Some(word) = words.next() {
            let (flag, attached) = word.split_once('=').map_or((word, None), |(flag, value)| (flag, Some(value)));
            let parameter = parameter(kind, flag)?;
            let excludes = |one: &Parameter, other: &Parameter| one.conflicts.contains(&other.name);
            for &earlier in &seen {
                if earlier.name == parameter.name {
                    refuse!("{flag} is given twice");
                } else if excludes(earlier, parameter) || excludes(parameter, earlier) {
                    refuse!("{flag} cannot be used with --{}", earlier.name);
                }
            }
            let value = match (parameter.input, attached) {
                (Input::File, _) => refuse!("a position in words may not name a file"),
                (Input::Text(_), _) => attached.or_else(|| words.next()),
                (_, Some(_)) => refuse!("{flag} takes no value"),
                (_, None) => Some(""),
            };
            let Some(value) = value else { refuse!("{flag} needs a value") };
            let more = iter::from_fn(|| words.next_if(|word| parameter.continues_with(word)));
            arguments.set_flag(parameter, &joined(iter::once(value).chain(more), " "));
            seen.push(parameter);
        }
        kind.variant(&arguments, size_limit).map_err(|error| Refusal::new(error.to_string()))
    }
}

fn parameter(kind: Kind, flag: &str) -> Result<&'static Parameter, Refusal> {
    let Some(parameter) = kind.parameters.iter().find(|parameter| flag.strip_prefix("--") == Some(parameter.name))
    else {
        let known = kind.parameters.iter().filter(|parameter| parameter.input != Input::File);
        refuse!(
            "{} is not a rule of {kind}; use {}",
            quoted(flag),
            one_of(known.map(|known| format!("--{}", known.name)))
        )
    };
    Ok(parameter)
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
        assert!(read("nim --misere 3").is_err() && read("nim --heaps 3 solve").is_err());
    }
}
