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

#[derive(Clone, Copy, PartialEq)]
enum FormLine {
    Heading(&'static str),
    /// The row with this index.
    Row(usize),
}

pub(crate) struct SettingsScreen {
    rows: Vec<Row>,
    marked: usize,
}

impl SettingsScreen {
    pub(crate) fn new(shared: &Shared) -> Self {
        Self { rows: all_rows(&shared.settings.table(), &shared.themes), marked: 0 }
    }

    /// The rows, with a heading before each group of them.
    fn lines(&self) -> Vec<FormLine> {
        let mut lines = Vec::new();
        for (index, row) in self.rows.iter().enumerate() {
            if index == 0 || row.group != self.rows[index - 1].group {
                lines.push(FormLine::Heading(row.group));
            }
            lines.push(FormLine::Row(index));
        }
        lines
    }

    /// Asks for the marked row's next value, or for the one before.
    fn change(&self, step: isize, shared: &Shared, ask: &mut Requests) {
        let row = &self.rows[self.marked];
        let Some(current) = row.current(&shared.settings.table()) else { return };
        let chosen = cycled(&row.choices, current, step);
        for &section in &row.sections {
            ask.request(Request::Assign(Assignment { section, key: row.key, value: chosen.value.clone() }));
        }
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
        let Target::Row(line) = target else { return };
        match self.lines().get(line) {
            Some(&FormLine::Row(row)) if row == self.marked => self.change(1, shared, ask),
            Some(&FormLine::Row(row)) => self.marked = row,
            Some(FormLine::Heading(_)) | None => {}
        }
    }
}
