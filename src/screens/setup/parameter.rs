//! One of a game's parameters, as the setup screen edits it.

use crate::{
    rules::{Setting, Stored},
    text::cycled,
    ui::field::Field,
};

const LONGEST_ENTRY: usize = 2000;

pub(super) struct EditedParameter {
    pub(super) name: &'static str,
    pub(super) setting: Setting,
    /// A switch or a choice keeps its word here too, though nobody types it.
    pub(super) field: Field,
}

impl EditedParameter {
    pub(super) fn new(name: &'static str, setting: Setting, text: &str) -> Self {
        Self { name, setting, field: Field::new(text, LONGEST_ENTRY) }
    }

    pub(super) fn set(&mut self, text: &str) {
        self.field = Field::new(text, LONGEST_ENTRY);
    }

    pub(super) fn is_typed(&self) -> bool {
        !matches!(self.setting.stored, Stored::Switch { .. } | Stored::Choice(_))
    }

    /// Goes to the next word of a switch or a choice, or to the one before.
    pub(super) fn cycle(&mut self, step: isize) {
        let words = match self.setting.stored {
            Stored::Choice(words) => words,
            Stored::Switch { .. } => &["true", "false"],
            _ => return,
        };
        let word = cycled(words, &self.field.text(), step).to_owned();
        self.set(&word);
    }
}
