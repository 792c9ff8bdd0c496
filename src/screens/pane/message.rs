//! A line under a board: news, praise, or a refusal.

use crate::text::{Refusal, capitalised};

#[derive(Clone, Debug)]
pub(crate) enum Message {
    Plain(String),
    Good(String),
    Bad(String),
}

impl From<Refusal> for Message {
    fn from(refusal: Refusal) -> Self {
        Self::Bad(capitalised(&refusal.to_string()) + ".")
    }
}
