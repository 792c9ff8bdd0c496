//! A line under a board: news, praise, or a refusal.

use ratatui::text::Line;

use crate::{
    text::{Refusal, capitalised},
    ui::{Ui, theme::Role},
};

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

impl Message {
    pub(crate) fn text(&self) -> &str {
        let (Self::Plain(text) | Self::Good(text) | Self::Bad(text)) = self;
        text
    }

    pub(crate) fn lines(&self, width: u16, ui: &Ui) -> Vec<Line<'static>> {
        match self {
            Self::Plain(text) => ui.wrapped(text, Role::Text, width),
            Self::Good(text) => ui.wrapped(text, Role::Good, width),
            Self::Bad(text) => ui.wrapped(text, Role::Bad, width),
        }
    }
}
