//! A question about fusc or about stepping numbers, as a lesson's step gives it under the key `ask`.

use std::str::FromStr;

use super::{fusc::FuscQuestion, stepping::SteppingQuestion};
use crate::{
    math::dice::Dice,
    rules::Drill,
    text::{Refusal, quoted, refuse},
};

#[derive(Clone)]
pub(crate) enum Question {
    Fusc(FuscQuestion),
    Stepping(SteppingQuestion),
}

impl Question {
    /// The command of the explorer that the question belongs to.
    pub(super) fn topic(&self) -> &'static str {
        match self {
            Self::Fusc(_) => "fusc",
            Self::Stepping(_) => "stepping",
        }
    }

    pub(super) fn drill(&self) -> Drill {
        match self {
            Self::Fusc(question) => question.drill(),
            Self::Stepping(question) => question.drill(),
        }
    }

    /// Says in words what the screen would show beside the question, for a learner in the plain dialogue.
    pub(crate) fn background(&self) -> Option<String> {
        match self {
            Self::Fusc(question) => question.background(),
            Self::Stepping(question) => question.background(),
        }
    }

    /// A random question of the same kind and of about the same size.
    pub(super) fn like(&self, dice: &mut Dice) -> Self {
        match self {
            Self::Fusc(question) => Self::Fusc(question.like(dice)),
            Self::Stepping(question) => Self::Stepping(question.like(dice)),
        }
    }
}

impl FromStr for Question {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let Ok(words) = shell_words::split(&text.to_lowercase()) else {
            refuse!("a quote is not closed in {}", quoted(text))
        };
        // A question is written like a command line, so it may begin with the program's name.
        let words: Vec<&str> = words.iter().map(String::as_str).skip_while(|&word| word == "arcade").collect();
        match words.as_slice() {
            ["fusc", rest @ ..] => FuscQuestion::read(rest).map(Self::Fusc),
            ["stepping", rest @ ..] => SteppingQuestion::read(rest).map(Self::Stepping),
            _ => refuse!("{} is not a question; write one like fusc at 11, or stepping count 10 99", quoted(text)),
        }
    }
}
