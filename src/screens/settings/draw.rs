//! The rows, and a note on the marked one.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Length, Min},
        Layout, Rect,
    },
    widgets::Widget,
};

use super::SettingsScreen;
use crate::{
    screens::Shared,
    ui::{
        Ui,
        geometry::{cells, middle},
        theme::Role,
        widgets::{Clipped, Form, FormValue, Header},
    },
};

const FORM_WIDTH: u16 = 62;

pub(super) fn draw(screen: &SettingsScreen, [top, body]: [Rect; 2], buf: &mut Buffer, ui: &Ui, shared: &Shared) {
    Header::new(ui, &["Settings"]).render(top, buf);
    let area = ui.framed(body, buf);
    let note = match shared.faults.first().filter(|_| shared.notices.is_empty()) {
        Some(fault) => {
            ui.wrapped(&format!("Changes are not saved until this is mended: {fault}"), Role::Bad, area.width)
        }
        None => ui.wrapped(screen.rows[screen.row].about, Role::Muted, area.width),
    };
    let [form, below] = Layout::vertical([Min(0), Length(cells(note.len()).clamp(3, 5))]).areas(area);
    let settings = shared.settings.table();
    let rows = screen.rows.iter().map(|row| {
        let name = row.current(&settings).map(|(_, name)| name.clone());
        (row.label.as_str(), FormValue::Choice(name.unwrap_or_default()))
    });
    Form { ui, rows: rows.collect(), marked: screen.row }.render(middle(form, FORM_WIDTH, form.height), buf);
    Clipped::new(note).centred().render(below, buf);
}
