//! Rows of which one is marked: spaced out where there is room, and scrolled where there is not.

use std::ops::Range;

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Length, Min},
        Margin, Rect,
    },
    text::{Line, Span, Text},
    widgets::{List, ListState, Row, StatefulWidget, Table, TableState, Widget},
};

use super::{Clipped, TextField, scrolled::scrollbar};
use crate::ui::{
    Role, Target, Ui,
    field::Field,
    geometry::{cells, middle, part, row, window},
    keys::Action,
};

const POINTER: &str = "▸ ";
const POINTER_WIDTH: u16 = 2;

/// Where the rows go. Each becomes a [`Target::Row`].
struct Placed {
    area: Rect,
    shown: Range<usize>,
    pitch: u16,
}

impl Placed {
    fn new(ui: &Ui, count: usize, marked: usize, area: Rect, buf: &mut Buffer) -> Self {
        let pitch = if usize::from(area.height) >= 2 * count { 2 } else { 1 };
        let shown = window(count, marked, area.height.into());
        let mut area = middle(area, area.width, cells(shown.len()) * pitch);
        scrollbar(ui, count, shown.clone(), area, buf);
        area.width = area.width.saturating_sub((shown.len() < count).into());
        let placed = Self { area, shown, pitch };
        placed.shown.clone().for_each(|number| ui.target(placed.row(number), Target::Row(number)));
        placed
    }

    fn row(&self, number: usize) -> Rect {
        row(self.area, cells(number - self.shown.start) * self.pitch)
    }
}

pub(crate) struct Choices<'a> {
    pub(crate) ui: &'a Ui,
    pub(crate) items: Vec<Line<'a>>,
    pub(crate) marked: usize,
}

impl Widget for Choices<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let placed = Placed::new(self.ui, self.items.len(), self.marked, area, buf);
        let spaced = |item| [item, Line::default()].into_iter().take(placed.pitch.into()).collect::<Text>();
        let list = List::new(self.items.into_iter().map(spaced)).highlight_symbol(self.ui.bold(POINTER, Role::Accent));
        let mut state = ListState::default().with_offset(placed.shown.start).with_selected(Some(self.marked));
        StatefulWidget::render(list, placed.area, buf, &mut state);
    }
}

pub(crate) enum FormValue<'a> {
    /// Changed by the arrows.
    Choice(String),
    Typed(&'a Field),
}

/// Labels, each with a value.
pub(crate) struct Form<'a> {
    pub(crate) ui: &'a Ui,
    pub(crate) rows: Vec<(&'a str, FormValue<'a>)>,
    pub(crate) marked: usize,
}

impl Widget for Form<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { ui, rows, marked } = self;
        let placed = Placed::new(ui, rows.len(), marked, area, buf);
        let label_width = cells(rows.iter().map(|(label, _)| label.chars().count()).max().unwrap_or(0));
        let table_row = |(number, (label, value)): (usize, &(&str, FormValue))| {
            let text = match value {
                _ if number == marked => return Row::new([ui.bold(*label, Role::Accent)]).height(placed.pitch),
                FormValue::Choice(text) => text,
                FormValue::Typed(field) => field.text(),
            };
            Row::new([ui.span(*label, Role::Text), ui.bold(format!("  {text}"), Role::Text)]).height(placed.pitch)
        };
        let table = Table::new(rows.iter().enumerate().map(table_row), [Length(label_width), Min(0)])
            .highlight_symbol(ui.bold(POINTER, Role::Accent));
        let mut state = TableState::new().with_offset(placed.shown.start).with_selected(marked);
        StatefulWidget::render(table, placed.area, buf, &mut state);

        let room = part(placed.row(marked), POINTER_WIDTH + label_width + 1, 0, u16::MAX, 1);
        match &rows[marked].1 {
            FormValue::Typed(field) => TextField { ui, field }.render(room.inner(Margin::new(2, 0)), buf),
            FormValue::Choice(text) => {
                let value = Span::styled(format!(" {text} "), ui.skin.marked());
                let width = cells(value.width()).min(room.width.saturating_sub(2));
                Clipped::line(value).render(part(room, 1, 0, width, 1), buf);
                for (x, arrow, action) in [(0, "◂", Action::Left), (1 + width, "▸", Action::Right)] {
                    ui.span(arrow, Role::Accent).render(part(room, x, 0, 1, 1), buf);
                    ui.target(part(room, x, 0, 1, 1), Target::Action(action));
                }
            }
        }
    }
}
