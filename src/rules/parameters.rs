//! The parameters of a game, and the values that the user gives them.
//!
//! A game lists its [`Parameter`]s once. Its flags, its keys in the settings, its rows in the forms and its positions
//! in words are all built from that list. Values stay as text until the game parses them, wherever they came from.

use std::{
    fmt,
    path::{Path, PathBuf},
};

use crate::{
    script::Failure,
    text::{Refusal, joined, printable, quoted},
};

/// The words that can be part of a flag's value, as in `1 to 3`, `1, 3 or 4`, `any number` and `4 by 7`.
const WORDS_IN_VALUES: [&str; 6] = ["to", "or", "and", "number", "by", "x"];

/// What a parameter's flag takes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Input {
    /// The flag takes a value, for which `--help` shows this placeholder.
    Text(&'static str),
    /// The flag takes no value, and turns the parameter on.
    Switch,
    /// The flag takes no value, and turns off the switch that has this name.
    SwitchOff(&'static str),
    /// The flag takes a path. It is allowed only on the command line.
    File,
}

/// How a value is written in the settings file, and edited in the forms.
#[derive(Clone, Copy)]
pub(crate) enum Stored {
    Text,
    Number,
    Numbers,
    /// One of these words. In a form, the arrow keys step through them.
    Choice(&'static [&'static str]),
    /// Positions in words, with `+` between them. The setup screen offers the positions listed here for each table.
    Tables(&'static [&'static str]),
    /// The rule of a game, as `math::rule` reads it. A game that has one is set up in the workshop.
    Rule,
    /// True or false. The forms show these words for the two states.
    Switch {
        off: &'static str,
        on: &'static str,
    },
}

/// The details of a parameter that is also a key in the settings and a row in the forms.
#[derive(Clone, Copy)]
pub(crate) struct Setting {
    pub(crate) label: &'static str,
    pub(crate) about: &'static str,
    pub(crate) stored: Stored,
}

#[derive(Clone, Copy)]
pub(crate) struct Parameter {
    /// The flag, without its dashes.
    pub(crate) name: &'static str,
    pub(crate) input: Input,
    pub(crate) help: &'static str,
    pub(crate) default: Option<&'static str>,
    /// The names of the flags that cannot be given together with this one.
    pub(crate) conflicts: &'static [&'static str],
    pub(crate) setting: Option<Setting>,
    /// Returns a note for each way in which a typed value may have been meant otherwise than it is read.
    notes: fn(&str) -> Vec<String>,
}

impl Parameter {
    /// The flag that prints a sequence in the b-file format of the OEIS.
    pub(crate) const BFILE: Self = Self::new("bfile", Input::Switch, "Print only lines of an index and a value");

    pub(crate) const fn new(name: &'static str, input: Input, help: &'static str) -> Self {
        Self { name, input, help, default: None, conflicts: &[], setting: None, notes: |_| Vec::new() }
    }

    /// Gives the parameter a default value.
    pub(crate) const fn or(self, default: &'static str) -> Self {
        Self { default: Some(default), ..self }
    }

    pub(crate) const fn conflicts(self, conflicts: &'static [&'static str]) -> Self {
        Self { conflicts, ..self }
    }

    pub(crate) const fn with_notes(self, notes: fn(&str) -> Vec<String>) -> Self {
        Self { notes, ..self }
    }

    pub(crate) const fn setting(self, label: &'static str, stored: Stored, about: &'static str) -> Self {
        Self { setting: Some(Setting { label, about, stored }), ..self }
    }

    /// Whether `word` continues this flag's value, as the 4 does in `--heaps 3 4`.
    /// The name of a flag, a command or a level does not.
    pub(crate) fn continues_with(&self, word: &str) -> bool {
        let takes_text = matches!(self.input, Input::Text(_));
        let looks_like_a_name = word.starts_with("--") || word.trim_start_matches('-').starts_with(char::is_alphabetic);
        // The digits are ignored for the sake of `4 x7`.
        let letters = word.trim_end_matches(|character: char| character.is_ascii_digit());
        let belongs_in_values = WORDS_IN_VALUES.iter().any(|known| known.eq_ignore_ascii_case(letters));
        takes_text && (belongs_in_values || !looks_like_a_name)
    }
}

/// The values of parameters, by name. Each is the text that would follow its flag. A switch is `true` or `false`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Values(Vec<(&'static str, String)>);

impl Values {
    pub(crate) fn defaults(parameters: &[Parameter]) -> Self {
        let mut defaults = Vec::new();
        for parameter in parameters {
            if let Some(default) = parameter.default {
                defaults.push((parameter.name, default.into()));
            }
        }
        Self(defaults)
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

/// What a command was given: its flags, and the values to use where there is no flag.
#[derive(Clone, Debug, Default)]
pub(crate) struct Arguments {
    flags: Values,
    pub(crate) file: Option<PathBuf>,
    /// The values to use where there is no flag. They are the defaults or the user's settings.
    pub(crate) usual: Values,
}

impl Arguments {
    /// Arguments that have no flags yet.
    pub(crate) fn over(usual: Values) -> Self {
        Self { usual, ..Self::default() }
    }

    /// Records that a flag was given. For a switch, `text` is ignored.
    pub(crate) fn set_flag(&mut self, parameter: &Parameter, text: &str) {
        match parameter.input {
            Input::Text(_) | Input::File => self.flags.set(parameter.name, text),
            Input::Switch => self.flags.set(parameter.name, true),
            Input::SwitchOff(other) => self.flags.set(other, false),
        }
    }

    /// The same flags, with nothing to stand in for those that are missing.
    pub(crate) fn only_flags(&self) -> Self {
        Self { usual: Values::default(), ..self.clone() }
    }

    pub(crate) fn has_flags(&self) -> bool {
        self.flags != Values::default() || self.file.is_some()
    }

    pub(crate) fn has_flag(&self, name: &str) -> bool {
        self.flags.get(name).is_some()
    }

    /// The notes on any flags that may have been meant otherwise than they are read.
    pub(crate) fn notes(&self, parameters: &[Parameter]) -> Vec<String> {
        let notes_on = |parameter: &Parameter| self.flags.get(parameter.name).map(parameter.notes);
        parameters.iter().filter_map(notes_on).flatten().collect()
    }

    /// A parameter's value, from its flag if there is one. A parameter with no value gives empty text.
    pub(crate) fn text(&self, name: &str) -> &str {
        self.flags.get(name).or(self.usual.get(name)).unwrap_or_default()
    }

    /// Parses a parameter's value, and blames that parameter for any refusal.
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

/// The reason why the values of some parameters do not describe a game.
#[derive(Debug)]
pub(crate) struct ParameterError {
    /// The names of the parameters at fault.
    pub(crate) blamed: Vec<&'static str>,
    /// How a message on the command line refers to those parameters.
    subject: String,
    pub(crate) why: Refusal,
}

impl ParameterError {
    /// Returns a function for `map_err` that blames these parameters for a refusal.
    pub(crate) fn blaming(names: &[&'static str]) -> impl FnOnce(Refusal) -> Self {
        |why| {
            let flags = names.iter().map(|name| format!("--{name}"));
            Self { blamed: names.into(), subject: joined(flags, " and "), why }
        }
    }

    pub(crate) fn in_file(path: &Path, why: Refusal) -> Self {
        let path = path.display().to_string();
        Self { blamed: vec!["file"], subject: format!("--file {}", printable(&path)), why }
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
