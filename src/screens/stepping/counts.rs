//! The Counts view: a table of how many stepping numbers have each length and last digit, whatever the range's bounds.
//!
//! Under the table, a chart shows the marked length's counts as bars.

use std::ops::Range;

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Length, Min},
        Layout, Rect,
    },
    text::Span,
    widgets::{Bar, BarChart, Row, Table, Widget},
};

use crate::{
    math::{
        UBig,
        number::ratio,
        stepping::{MOST_DIGITS, Stepping, digit_symbol},
    },
    screens::explorer::brief,
    ui::{
        Ui,
        drawn::{Measures, Target},
        geometry::{cells, middle, row, window},
        theme::Role,
    },
};

const LENGTH_WIDTH: u16 = 7;
const GROWTH_WIDTH: u16 = 7;
const MAX_BAR_PITCH: u16 = 10;

pub(super) struct Counts<'a> {
    pub(super) ui: &'a Ui,
    pub(super) numbers: &'a Stepping,
    pub(super) marked_length: usize,
    /// If there is no room for a column for every last digit, those around this one are shown.
    pub(super) marked_digit: u8,
    /// In a lesson the table stops at the marked length, and has no totals, growth or chart.
    pub(super) is_in_a_lesson: bool,
}

/// The counts for the numbers of one length.
struct LengthCounts {
    length: usize,
    by_last_digit: Vec<UBig>,
    total: UBig,
}

impl LengthCounts {
    fn new(numbers: &Stepping, length: usize) -> Self {
        let by_last_digit = numbers.by_last_digit(length);
        let total = by_last_digit.iter().sum();
        Self { length, by_last_digit, total }
    }
}

/// The columns that follow the one for the length.
struct Columns {
    total_width: u16,
    growth_width: u16,
    digit_width: u16,
    /// The last digits that have a column.
    digits: Range<usize>,
}

impl Columns {
    fn widths(&self) -> Vec<u16> {
        let mut widths = vec![LENGTH_WIDTH, self.total_width, self.growth_width];
        widths.extend(vec![self.digit_width; self.digits.len()]);
        widths
    }
}

impl Widget for Counts<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let ui = self.ui;
        let chart_rows = if self.is_in_a_lesson {
            0
        } else if area.height < 9 {
            2
        } else {
            area.height / 3 + 1
        };
        let [heading, body, chart] = Layout::vertical([Length(1), Min(0), Length(chart_rows)]).areas(area);

        let lengths = self.lengths_shown(body.height);
        ui.measure(Measures { rows: lengths.len(), ..Measures::default() });
        let counts: Vec<LengthCounts> = lengths.map(|length| LengthCounts::new(self.numbers, length)).collect();
        let columns = self.columns(&counts, body.width);

        let mut rows = Vec::new();
        for (y, counts) in (0..).zip(&counts) {
            rows.push(self.table_row(counts, &columns));
            ui.target(row(body, y), Target::Row(counts.length));
        }
        let widths = columns.widths();
        let table_area = middle(heading.union(body), widths.iter().sum(), u16::MAX);
        Table::new(rows, widths).header(self.heading_row(&columns)).column_spacing(0).render(table_area, buf);

        self.draw_chart(chart, buf);
    }
}

impl Counts<'_> {
    fn lengths_shown(&self, height: u16) -> Range<usize> {
        let longest = if self.is_in_a_lesson { self.marked_length } else { MOST_DIGITS };
        let from_zero = window(longest, self.marked_length - 1, height.into());
        // The row for length 1 counts the number 0, from which nothing grows. That would spoil a lesson's pattern.
        let shortest = if self.is_in_a_lesson && self.marked_length > 1 { 2 } else { 1 };
        (from_zero.start + 1).max(shortest)..from_zero.end + 1
    }

    fn columns(&self, counts: &[LengthCounts], width: u16) -> Columns {
        let greatest_total = counts.iter().map(|counts| &counts.total).max();
        let total_digits = greatest_total.map_or(1, |total| cells(total.to_string().len()));
        let max_total_digits = (width / 5).max(14);
        let total_width = if self.is_in_a_lesson { 0 } else { total_digits.clamp(5, max_total_digits) + 1 };
        let growth_width = if self.is_in_a_lesson { 0 } else { GROWTH_WIDTH };

        let base = u16::from(self.numbers.base.get());
        let width_left = width.saturating_sub(LENGTH_WIDTH + total_width + growth_width);
        // Seven cells hold any count with an exponent, so a column need be no wider than that and a space.
        let narrowest = total_digits.min(7) + 1;
        let widest = total_digits.max(5) + 2;
        let digit_width = (width_left / base).clamp(narrowest, widest);
        let digits = window(base.into(), self.marked_digit.into(), (width_left / digit_width).into());
        Columns { total_width, growth_width, digit_width, digits }
    }

    fn heading_row(&self, columns: &Columns) -> Row<'static> {
        let mut headings = Vec::from(["digits", "total", "growth"].map(String::from));
        for digit in columns.digits.clone() {
            headings.push(format!("…{}", digit_symbol(digit as u8)));
        }
        Row::new(headings.into_iter().map(|heading| self.ui.span(heading, Role::Muted).into_right_aligned_line()))
    }

    fn table_row(&self, counts: &LengthCounts, columns: &Columns) -> Row<'static> {
        let ui = self.ui;
        let is_marked = counts.length == self.marked_length;
        let length_style = if is_marked { ui.skin.marked() } else { ui.skin.style(Role::Muted) };
        let count_style = if is_marked { ui.skin.style(Role::Accent).bold() } else { ui.skin.style(Role::Text) };
        let mut spans = vec![
            Span::styled(format!(" {} ", counts.length), length_style),
            ui.bold(brief::number(&counts.total, columns.total_width.saturating_sub(1)), Role::Token),
            ui.span(self.growth_text(counts), Role::Muted),
        ];
        for count in &counts.by_last_digit[columns.digits.clone()] {
            spans.push(Span::styled(brief::count(count, columns.digit_width - 1), count_style));
        }
        Row::new(spans.into_iter().map(Span::into_right_aligned_line))
    }

    /// How many times greater a length's total is than the total for one digit fewer, if there is such a ratio.
    fn growth_text(&self, counts: &LengthCounts) -> String {
        if counts.length == 1 {
            return String::new();
        }
        let shorter = LengthCounts::new(self.numbers, counts.length - 1);
        if shorter.total.is_zero() { String::new() } else { format!("×{:.3}", ratio(&counts.total, &shorter.total)) }
    }

    fn draw_chart(&self, area: Rect, buf: &mut Buffer) {
        let ui = self.ui;
        let gap_rows = if area.height > 5 { 1 } else { 0 };
        let title_rows = if area.height > 3 { 1 } else { 0 };
        let [_, title_area, area] = Layout::vertical([Length(gap_rows), Length(title_rows), Min(0)]).areas(area);
        let title = format!("length {}, by last digit", self.marked_length);
        ui.span(title, Role::Muted).into_centered_line().render(title_area, buf);

        let counts = self.numbers.by_last_digit(self.marked_length);
        let greatest = counts.iter().max().cloned().unwrap_or(UBig::ONE);
        // Heights are in eighths of a row. They are rounded up, so that only a count of zero has no bar.
        let full_height = 8 * u64::from(area.height.saturating_sub(1));
        let mut bars = Vec::new();
        for (digit, count) in (0..).zip(&counts) {
            let height = (ratio(count, &greatest) * full_height as f64).ceil() as u64;
            bars.push(Bar::with_label(digit_symbol(digit).to_string(), height).text_value(""));
        }

        let bar_count = cells(bars.len());
        let pitch = (area.width / bar_count).clamp(1, MAX_BAR_PITCH);
        let gap = if pitch > 1 { 1 } else { 0 };
        BarChart::new(bars)
            .max(full_height)
            .bar_width(pitch - gap)
            .bar_gap(gap)
            .bar_style(ui.skin.style(Role::Token))
            .label_style(ui.skin.style(Role::Muted))
            .render(middle(area, pitch * bar_count, area.height), buf);
    }
}
