//! Draws the settings screen: the form, and a note about the marked row.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Length, Min},
        Layout, Rect,
    },
    text::Line,
    widgets::Widget,
};

use super::{FormLine, SettingsScreen};
use crate::{
    screens::shared::Shared,
    ui::{
        Ui,
        geometry::{cells, middle},
        theme::Role,
        widgets::{Clipped, Form, FormValue, Header},
    },
};

const FORM_WIDTH: u16 = 56;
const LEAST_NOTE_ROWS: u16 = 3;
const MOST_NOTE_ROWS: u16 = 5;

pub(super) fn draw(screen: &SettingsScreen, [top, body]: [Rect; 2], buf: &mut Buffer, ui: &Ui, shared: &Shared) {
    Header::new(ui, &["Settings"]).render(top, buf);
    let area = ui.framed(body, buf);
    let note = note(screen, area.width, ui, shared);
    let note_rows = cells(note.len()).clamp(LEAST_NOTE_ROWS, MOST_NOTE_ROWS);
    let [form, below] = Layout::vertical([Min(0), Length(note_rows)]).areas(area);

    let settings = shared.settings.table();
    let mut rows = Vec::new();
    let lines = screen.lines();
    for &line in &lines {
        rows.push(match line {
            FormLine::Heading(heading) => (heading, FormValue::Heading),
            FormLine::Row(row) => (screen.rows[row].label, FormValue::Choice(screen.rows[row].shown(&settings))),
        });
    }
    let marked = lines.iter().position(|&line| line == FormLine::Row(screen.marked)).unwrap_or(0);
    Form { ui, rows, marked }.render(middle(form, FORM_WIDTH, form.height), buf);
    Clipped::new(note).centred().render(below, buf);
}

/// What is wrong with the settings file, unless a notice is showing, or else a few words about the marked row.
fn note(screen: &SettingsScreen, width: u16, ui: &Ui, shared: &Shared) -> Vec<Line<'static>> {
    match shared.faults.first() {
        Some(fault) if shared.notices.is_empty() => {
            ui.wrapped(&format!("Changes are not saved until this is mended: {fault}"), Role::Bad, width)
        }
        _ => ui.wrapped(screen.rows[screen.marked].about, Role::Muted, width),
    }
}
