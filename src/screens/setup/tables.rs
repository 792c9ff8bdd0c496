//! Adding, removing and changing a medley's tables with the arrow keys.

use crate::{
    rules::{TABLES_ON_A_BOARD, Variant},
    text::{cycled, joined},
};

const SEPARATOR: &str = " + ";

pub(super) struct Tables {
    pub(super) chosen: Vec<Variant>,
    offered: Vec<Variant>,
}

impl Tables {
    /// `text` is a medley's tables as the medley itself writes them.
    pub(super) fn new(text: &str, offered: &[&str]) -> Self {
        Self {
            chosen: text.split(SEPARATOR).filter_map(|words| words.parse().ok()).collect(),
            offered: offered.iter().filter_map(|words| words.parse().ok()).collect(),
        }
    }

    pub(super) fn text(&self) -> String {
        joined(self.chosen.iter().map(Variant::in_few_words), SEPARATOR)
    }

    /// Adds a table of a game that is not there yet, or removes the last table. It stops at the limits of a board.
    pub(super) fn change_count(&mut self, step: isize) {
        if !TABLES_ON_A_BOARD.contains(&self.chosen.len().saturating_add_signed(step)) {
            return;
        }
        if step < 0 {
            self.chosen.pop();
            return;
        }
        let is_new_game = |offer: &&Variant| self.chosen.iter().all(|table| table.kind() != offer.kind());
        let added = self.offered.iter().find(is_new_game).cloned();
        self.chosen.extend(added);
    }

    /// Puts the next offer on a table, or the one before.
    pub(super) fn change_table(&mut self, table: usize, step: isize) {
        let present = &self.chosen[table];
        let mut choices = self.offered.clone();
        if !choices.contains(present) {
            // A table that was typed takes its place before the offers of the same game.
            let place = choices.iter().position(|offer| offer.kind() == present.kind()).unwrap_or(0);
            choices.insert(place, present.clone());
        }
        self.chosen[table] = cycled(&choices, present, step);
    }
}
