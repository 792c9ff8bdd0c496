//! The message under a board, which is coloured by whether it is neutral, good or bad.

use ratatui::text::Line;

use crate::{
    text::Refusal,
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
        Self::Bad(refusal.as_sentence())
    }
}

impl Message {
    pub(crate) fn text(&self) -> &str {
        let (Self::Plain(text) | Self::Good(text) | Self::Bad(text)) = self;
        text
    }

    pub(crate) fn lines(&self, width: u16, ui: &Ui) -> Vec<Line<'static>> {
        let role = match self {
            Self::Plain(_) => Role::Text,
            Self::Good(_) => Role::Good,
            Self::Bad(_) => Role::Bad,
        };
        ui.wrapped(self.text(), role, width)
    }
}
