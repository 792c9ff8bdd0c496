//! A question about an explorer's sequence: a step's `ask`.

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

    /// In words, what its view shows, for a learner who has no screen.
    pub(crate) fn background(&self) -> Option<String> {
        match self {
            Self::Fusc(question) => question.background(),
            Self::Stepping(question) => question.background(),
        }
    }

    /// Another of the same kind and about the same size.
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
        let words: Vec<&str> = words.iter().map(String::as_str).skip_while(|&word| word == "arcade").collect();
        match words.split_first() {
            Some((&"fusc", rest)) => FuscQuestion::read(rest).map(Self::Fusc),
            Some((&"stepping", rest)) => SteppingQuestion::read(rest).map(Self::Stepping),
            _ => refuse!("{} is not a question; write one like fusc at 11, or stepping count 10 99", quoted(text)),
        }
    }
}
