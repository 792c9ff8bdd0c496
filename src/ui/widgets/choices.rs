//! Lists and forms in which one row is marked. Rows are spaced out where there is room, and scroll where there is not.

use std::ops::Range;

use ratatui::{
    buffer::Buffer,
    layout::{Constraint::Length, Margin, Rect},
    text::{Line, Span, Text},
    widgets::{List, ListState, Row, StatefulWidget, Table, TableState, Widget},
};

use super::{Clipped, TextField, scrolled::draw_scrollbar};
use crate::ui::{
    Ui,
    drawn::Target,
    field::Field,
    geometry::{cells, middle, part, row, window},
    keys::Action,
    theme::Role,
};

const POINTER: &str = "▸ ";
const POINTER_WIDTH: u16 = 2;
/// The space between a form's labels and its values.
const COLUMN_GAP: u16 = 1;

/// Where the rows of a list or a form go.
struct RowLayout {
    /// The area of the visible rows, without the scrollbar.
    area: Rect,
    visible: Range<usize>,
    /// This is 2 where there is room for a blank line under each row, and otherwise 1.
    row_height: u16,
}

impl RowLayout {
    /// Places `count` rows in `area`. It also draws their scrollbar, and makes each row a [`Target::Row`].
    fn place(ui: &Ui, count: usize, marked: usize, area: Rect, buf: &mut Buffer) -> Self {
        let row_height = if usize::from(area.height) >= 2 * count { 2 } else { 1 };
        let visible = window(count, marked, area.height.into());
        let mut area = middle(area, area.width, cells(visible.len()) * row_height);
        if visible.len() < count {
            draw_scrollbar(ui, count, visible.clone(), area, buf);
            area.width = area.width.saturating_sub(1);
        }
        let layout = Self { area, visible, row_height };
        for index in layout.visible.clone() {
            ui.target(layout.row(index), Target::Row(index));
        }
        ui.focus(layout.row(marked.max(layout.visible.start)));
        layout
    }

    fn row(&self, index: usize) -> Rect {
        row(self.area, cells(index - self.visible.start) * self.row_height)
    }
}

/// A list to choose from.
pub(crate) struct Choices<'a> {
    pub(crate) ui: &'a Ui,
    pub(crate) items: Vec<Line<'a>>,
    pub(crate) marked: usize,
}

impl Widget for Choices<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { ui, items, marked } = self;
        let layout = RowLayout::place(ui, items.len(), marked, area, buf);
        let spaced_items = items.into_iter().map(|item| {
            let mut text = Text::from(item);
            if layout.row_height > 1 {
                text.push_line(Line::default());
            }
            text
        });
        let list = List::new(spaced_items).highlight_symbol(ui.bold(POINTER, Role::Accent));
        let mut state = ListState::default().with_offset(layout.visible.start).with_selected(Some(marked));
        StatefulWidget::render(list, layout.area, buf, &mut state);
    }
}

pub(crate) enum FormValue<'a> {
    /// A value that the left and right arrows change.
    Choice(String),
    Typed(&'a Field),
    /// The row has no value. Its label heads the rows under it.
    Heading,
}

impl FormValue<'_> {
    fn text(&self) -> &str {
        match self {
            Self::Choice(text) => text,
            Self::Typed(field) => field.text(),
            Self::Heading => "",
        }
    }
}

/// Rows that each have a label and a value. The marked row's value is the one being edited.
pub(crate) struct Form<'a> {
    pub(crate) ui: &'a Ui,
    pub(crate) rows: Vec<(&'a str, FormValue<'a>)>,
    pub(crate) marked: usize,
}

impl Widget for Form<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { ui, rows, marked } = self;
        let layout = RowLayout::place(ui, rows.len(), marked, area, buf);
        let label_width = cells(rows.iter().map(|(label, _)| label.chars().count()).max().unwrap_or(0));

        // The table holds the labels. The values are drawn afterwards, so that a long one shows where it is cut.
        let table_rows = rows.iter().enumerate().map(|(index, &(label, _))| {
            let label = if index == marked { ui.bold(label, Role::Accent) } else { ui.span(label, Role::Text) };
            Row::new([label]).height(layout.row_height)
        });
        let table = Table::new(table_rows, [Length(label_width)]).highlight_symbol(ui.bold(POINTER, Role::Accent));
        let mut state = TableState::new().with_offset(layout.visible.start).with_selected(marked);
        StatefulWidget::render(table, layout.area, buf, &mut state);

        for index in layout.visible.clone() {
            let area = part(layout.row(index), POINTER_WIDTH + label_width + COLUMN_GAP, 0, u16::MAX, 1);
            let (label, value) = &rows[index];
            match value {
                FormValue::Heading => draw_heading(ui, label, layout.row(index), buf),
                _ if index != marked => {
                    Clipped::line(ui.bold(format!("  {}", value.text()), Role::Text)).render(area, buf)
                }
                FormValue::Typed(field) => TextField { ui, field }.render(area.inner(Margin::new(2, 0)), buf),
                FormValue::Choice(text) => draw_between_arrows(ui, text, area, buf),
            }
        }
    }
}

fn draw_heading(ui: &Ui, text: &str, area: Rect, buf: &mut Buffer) {
    let rule = "─".repeat(area.width.saturating_sub(1).into());
    ui.span(rule, Role::Border).render(area, buf);
    ui.bold(format!("{text} "), Role::Gold).render(area, buf);
}

/// Draws `◂ text ▸`, with arrows that can be clicked.
fn draw_between_arrows(ui: &Ui, text: &str, area: Rect, buf: &mut Buffer) {
    let value = Span::styled(format!(" {text} "), ui.skin.marked());
    let width = cells(value.width()).min(area.width.saturating_sub(2));
    Clipped::line(value).render(part(area, 1, 0, width, 1), buf);
    for (x, arrow, action) in [(0, "◂", Action::Left), (1 + width, "▸", Action::Right)] {
        let arrow_area = part(area, x, 0, 1, 1);
        ui.span(arrow, Role::Accent).render(arrow_area, buf);
        ui.target(arrow_area, Target::Action(action));
    }
}
