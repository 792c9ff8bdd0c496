//! A game's table of parameters. Its flags, settings keys, editor and position in words all come from it.

use std::{
    fmt,
    path::{Path, PathBuf},
};

use crate::{
    script::Failure,
    text::{Refusal, joined, printable, quoted},
};

/// As in `1 to 3`, `1, 3 or 4` and `any number`.
const WORDS_IN_VALUES: [&str; 4] = ["to", "or", "and", "number"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Input {
    /// With the name of its value, for help.
    Text(&'static str),
    Switch,
    /// Turns this other parameter off.
    SwitchOff(&'static str),
    /// Only the command line may name one.
    File,
}

/// How a value is written in the settings file.
#[derive(Clone, Copy)]
pub(crate) enum Stored {
    Text,
    Number,
    Numbers,
    /// One of these words, which the forms go through with the arrows.
    Choice(&'static [&'static str]),
    /// Positions in words with `+` between them. The setup screen offers these positions for each.
    Tables(&'static [&'static str]),
    /// With what the forms call each state.
    Switch {
        off: &'static str,
        on: &'static str,
    },
}

/// What makes a parameter a key in the settings, and a row in the forms.
#[derive(Clone, Copy)]
pub(crate) struct Setting {
    pub(crate) label: &'static str,
    pub(crate) about: &'static str,
    pub(crate) stored: Stored,
}

#[derive(Clone, Copy)]
pub(crate) struct Parameter {
    pub(crate) name: &'static str,
    pub(crate) input: Input,
    pub(crate) help: &'static str,
    pub(crate) default: Option<&'static str>,
    pub(crate) conflicts: &'static [&'static str],
    pub(crate) setting: Option<Setting>,
}

impl Parameter {
    pub(crate) const BFILE: Self = Self::new("bfile", Input::Switch, "Print only lines of an index and a value");

    pub(crate) const fn new(name: &'static str, input: Input, help: &'static str) -> Self {
        Self { name, input, help, default: None, conflicts: &[], setting: None }
    }

    pub(crate) const fn or(self, default: &'static str) -> Self {
        Self { default: Some(default), ..self }
    }

    pub(crate) const fn conflicts(self, conflicts: &'static [&'static str]) -> Self {
        Self { conflicts, ..self }
    }

    pub(crate) const fn setting(self, label: &'static str, stored: Stored, about: &'static str) -> Self {
        Self { setting: Some(Setting { label, about, stored }), ..self }
    }

    /// Whether `word` is more of this flag's value, as the 4 is in `--heaps 3 4`. Flags, commands and levels are not.
    pub(crate) fn continues_with(&self, word: &str) -> bool {
        let is_name = word.starts_with("--") || word.trim_start_matches('-').starts_with(char::is_alphabetic);
        matches!(self.input, Input::Text(_))
            && (!is_name || WORDS_IN_VALUES.iter().any(|known| known.eq_ignore_ascii_case(word)))
    }
}

/// Parameters by name, each as the text that its flag would hold. A switch is `true` or `false`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Values(Vec<(&'static str, String)>);

impl Values {
    pub(crate) fn defaults(parameters: &[Parameter]) -> Self {
        Self(parameters.iter().filter_map(|parameter| Some((parameter.name, parameter.default?.into()))).collect())
    }

    pub(crate) fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|(known, _)| *known == name).map(|(_, text)| text.as_str())
    }

    #[must_use]
    pub(crate) fn with(mut self, name: &'static str, value: impl ToString) -> Self {
        self.set(name, value);
        self
    }

    pub(crate) fn set(&mut self, name: &'static str, value: impl ToString) {
        match self.0.iter_mut().find(|(known, _)| *known == name) {
            Some((_, text)) => *text = value.to_string(),
            None => self.0.push((name, value.to_string())),
        }
    }
}

/// Flags, over the values that apply without them.
#[derive(Clone, Debug, Default)]
pub(crate) struct Arguments {
    flags: Values,
    pub(crate) file: Option<PathBuf>,
    pub(crate) usual: Values,
}

impl Arguments {
    pub(crate) fn over(usual: Values) -> Self {
        Self { usual, ..Self::default() }
    }

    /// A switch has no use for `text`.
    pub(crate) fn set_flag(&mut self, parameter: &Parameter, text: &str) {
        match parameter.input {
            Input::Text(_) | Input::File => self.flags.set(parameter.name, text),
            Input::Switch => self.flags.set(parameter.name, true),
            Input::SwitchOff(other) => self.flags.set(other, false),
        }
    }

    pub(crate) fn has_flags(&self) -> bool {
        self.flags != Values::default() || self.file.is_some()
    }

    pub(crate) fn has_flag(&self, name: &str) -> bool {
        self.flags.get(name).is_some()
    }

    pub(crate) fn text(&self, name: &str) -> &str {
        self.flags.get(name).or(self.usual.get(name)).unwrap_or_default()
    }

    pub(crate) fn read<T>(
        &self,
        name: &'static str,
        parse: impl FnOnce(&str) -> Result<T, Refusal>,
    ) -> Result<T, ParameterError> {
        let text = self.text(name);
        parse(text).map_err(|why| ParameterError {
            blamed: vec![name],
            subject: format!("invalid value {} for --{name}", quoted(text)),
            why,
        })
    }
}

/// Why some parameters make no game.
#[derive(Debug)]
pub(crate) struct ParameterError {
    pub(crate) blamed: Vec<&'static str>,
    /// The blamed, as the command line has them.
    subject: String,
    pub(crate) why: Refusal,
}

impl ParameterError {
    pub(crate) fn blaming(names: &[&'static str]) -> impl FnOnce(Refusal) -> Self {
        |why| Self { blamed: names.into(), subject: joined(names.iter().map(|name| format!("--{name}")), " and "), why }
    }

    pub(crate) fn in_file(path: &Path, why: Refusal) -> Self {
        Self { blamed: vec!["file"], subject: format!("--file {}", printable(&path.display().to_string())), why }
    }
}

impl fmt::Display for ParameterError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.subject, self.why)
    }
}

impl From<ParameterError> for Failure {
    fn from(error: ParameterError) -> Self {
        Self::Input(error.to_string())
    }
}
