//! The settings screen. A change applies at once, and only the key that changed is written to the settings file.

mod draw;
mod rows;

use ratatui::{buffer::Buffer, layout::Rect};
use rows::{Row, all_rows};

use super::{
    Note, Screen, help_on, moved_row,
    requests::{Request, Requests},
    shared::Shared,
};
use crate::{
    config::Assignment,
    text::cycled,
    ui::{
        Ui,
        drawn::Target,
        keys::{Action, Binding},
    },
};

pub(crate) struct SettingsScreen {
    rows: Vec<Row>,
    marked: usize,
}

impl SettingsScreen {
    pub(crate) fn new(shared: &Shared) -> Self {
        Self { rows: all_rows(&shared.settings.table(), &shared.themes), marked: 0 }
    }

    /// Asks for the marked row's next value, or for the one before.
    fn change(&self, step: isize, shared: &Shared, ask: &mut Requests) {
        let row = &self.rows[self.marked];
        let Some(current) = row.current(&shared.settings.table()) else { return };
        let chosen = cycled(&row.choices, current, step);
        ask.request(Request::Assign(Assignment { section: row.section, key: row.key, value: chosen.value }));
    }
}

impl Screen for SettingsScreen {
    fn bindings(&self, _: &Shared) -> Vec<Binding> {
        vec![
            Binding::rows("mark a row"),
            Binding::new([Action::Left, Action::Right], "change", "change it, and save at once").also([Action::Choose]),
        ]
    }

    fn help(&self) -> Note {
        help_on("settings")
    }

    fn draw(&self, areas: [Rect; 2], buf: &mut Buffer, ui: &Ui, shared: &Shared) {
        draw::draw(self, areas, buf, ui, shared);
    }

    fn update(&mut self, action: Action, shared: &Shared, ask: &mut Requests) {
        match action {
            Action::Left | Action::Right | Action::Choose => self.change(action.step(), shared, ask),
            _ => self.marked = moved_row(self.marked, self.rows.len(), action),
        }
    }

    fn click(&mut self, target: Target, shared: &Shared, ask: &mut Requests) {
        match target {
            Target::Row(row) if row == self.marked => self.change(1, shared, ask),
            Target::Row(row) if row < self.rows.len() => self.marked = row,
            _ => {}
        }
    }
}
