//! The List view: a grid of the numbers around the cursor, above the marked number's staircase.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Length, Min},
        Layout, Rect,
    },
    text::{Line, Span},
    widgets::Widget,
};

use super::{draw::ROOMY_WIDTH, staircase::Staircase};
use crate::{
    math::{
        UBig,
        stepping::{Numeral, Range},
    },
    screens::explorer::{brief, tint},
    ui::{
        Ui,
        drawn::{Measures, Target},
        geometry::{cells, middle, part},
        theme::Role,
        widgets::Clipped,
    },
};

/// A grid has up to this many columns, or exactly twice as many.
const USUAL_COLUMNS: usize = 8;
const MAX_COLUMNS: usize = 2 * USUAL_COLUMNS;
/// A range with at most this many numbers needs little room, so its staircase is drawn taller.
const SHORT_RANGE: u8 = 40;
/// Long numbers are shortened to fit two to a row, but not to less than this width.
const MIN_SHORTENED_WIDTH: u16 = 42;
/// A screen of longer numbers, with a colour for each digit, is only a blur, and is slow to send to the terminal.
const MAX_COLOURED_DIGITS: usize = 8;

pub(super) struct List<'a> {
    pub(super) ui: &'a Ui,
    pub(super) range: &'a Range,
    /// The cursor's position in the range.
    pub(super) offset: &'a UBig,
    pub(super) marked: &'a Numeral,
    /// How many rows to show above the cursor's, as far as the range and the window allow.
    pub(super) rows_above: usize,
}

impl Widget for List<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let lower_rows = self.rows_under_the_grid(area.height);
        let gap = if lower_rows > 6 { 1 } else { 0 };
        let staircase_rows = lower_rows - 1 - gap;
        let [grid, position, staircase] = Layout::vertical([Min(0), Length(1), Length(staircase_rows)]).areas(area);

        Clipped::line(self.position_line(area.width)).centred().render(position, buf);
        Staircase { ui: self.ui, numbers: &self.range.numbers, number: self.marked }.render(staircase, buf);
        self.draw_grid(Rect { height: grid.height.saturating_sub(gap), ..grid }, buf);
    }
}

impl List<'_> {
    fn rows_under_the_grid(&self, height: u16) -> u16 {
        if height < 12 {
            height.saturating_sub(4).clamp(2, 4)
        } else if self.range.count > UBig::from(SHORT_RANGE) {
            height * 2 / 5 + 1
        } else {
            height * 3 / 5 + 1
        }
    }

    /// Says where the cursor is, as in `number 3 of 32`.
    fn position_line(&self, width: u16) -> Line<'static> {
        let ui = self.ui;
        let number_width = width.saturating_sub(14) / 2;
        Line::from(vec![
            ui.span("number ", Role::Muted),
            ui.bold(brief::number(&(self.offset + 1u8), number_width), Role::Accent),
            ui.span(" of ", Role::Muted),
            ui.bold(brief::number(&self.range.count, number_width), Role::Text),
        ])
    }

    fn draw_grid(&self, area: Rect, buf: &mut Buffer) {
        let number_width = self.number_width(area);
        let column_gap = if area.width < ROOMY_WIDTH { 1 } else { 2 };
        let pitch = number_width + column_gap;
        let rows = usize::from(area.height.max(1));
        let columns = self.column_count((area.width / pitch).into(), rows);
        self.ui.measure(Measures { columns, rows, overflow: 0 });

        let cursor_row = self.offset / columns;
        let total_rows = (&self.range.count - 1u8) / columns + 1u8;
        // Near the end of the range the grid scrolls back, so that it has no blank rows at the bottom.
        let rows_above_to_fill = rows.saturating_sub(saturating_usize(&(&total_rows - &cursor_row)));
        let rows_above = self.rows_above.min(rows - 1).max(rows_above_to_fill).min(saturating_usize(&cursor_row));
        let first_offset = (cursor_row - rows_above) * columns;
        let cursor_cell = rows_above * columns + self.offset % columns;

        let total_rows = saturating_usize(&total_rows);
        let row_spacing = if total_rows.saturating_mul(2) < rows { 2 } else { 1 };
        let area = middle(area, cells(columns) * pitch, cells(total_rows).saturating_mul(row_spacing));
        for (cell, number) in self.range.onwards(&first_offset).take(columns * rows).enumerate() {
            let x = cells(cell % columns) * pitch;
            let y = cells(cell / columns) * row_spacing;
            let cell_area = part(area, x, y, number_width, 1);
            self.number_line(&number, number_width, cell == cursor_cell).right_aligned().render(cell_area, buf);
            self.ui.target(cell_area, Target::along(cell as i32 - cursor_cell as i32));
        }
    }

    /// The width of the longest number that could be in view, as far as there is room for it.
    fn number_width(&self, area: Rect) -> u16 {
        let a_screen_ahead = self.offset + MAX_COLUMNS * usize::from(area.height);
        let last_offset = a_screen_ahead.min(&self.range.count - 1u8);
        let longest = self.range.onwards(&last_offset).next().map_or(1, |last| last.len());
        let one_to_a_row = area.width.saturating_sub(2);
        let two_to_a_row = (area.width / 2).saturating_sub(2);
        cells(longest).min(one_to_a_row).min(two_to_a_row.max(MIN_SHORTENED_WIDTH))
    }

    fn column_count(&self, columns_that_fit: usize, rows: usize) -> usize {
        let needs_more_columns = self.range.count > UBig::from(USUAL_COLUMNS * rows);
        if needs_more_columns && columns_that_fit >= MAX_COLUMNS {
            MAX_COLUMNS
        } else {
            columns_that_fit.clamp(1, USUAL_COLUMNS)
        }
    }

    fn number_line(&self, number: &Numeral, width: u16, is_marked: bool) -> Line<'static> {
        let ui = self.ui;
        let text = brief::digits(&number.to_string(), width);
        if is_marked {
            return Span::styled(text, ui.skin.marked()).into();
        }
        let is_shortened = number.len() > width.into();
        if is_shortened || number.len() > MAX_COLOURED_DIGITS {
            return ui.span(text, Role::Text).into();
        }
        let mut line = Line::default();
        for (place, symbol) in text.chars().enumerate() {
            line.push_span(Span::styled(symbol.to_string(), tint::of_step(ui, number.digits(), place)));
        }
        line
    }
}

fn saturating_usize(number: &UBig) -> usize {
    usize::try_from(number).unwrap_or(usize::MAX)
}
