//! How many there are of each length and last digit, whatever the bounds.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Length, Min},
        Layout, Rect,
    },
    text::Span,
    widgets::{BarChart, Table, Widget},
};

use super::SteppingScreen;
use crate::{
    math::{
        UBig,
        number::ratio,
        stepping::{MOST_DIGITS, digit_symbol},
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

pub(crate) fn growth(screen: &SteppingScreen) -> String {
    match screen.range.numbers.growth() {
        Some(rate) => format!("In the long run each digit multiplies the count by {rate:.3}."),
        None => "Under this rule the numbers run out: the digits reach an edge.".into(),
    }
}

use ratatui::widgets::{Bar, Row};
pub(super) struct Counts<'a> {
    pub(super) ui: &'a Ui,
    pub(super) screen: &'a SteppingScreen,
    /// In a lesson the table stops at the marked length, and has no chart.
    pub(super) is_last: bool,
}

impl Widget for Counts<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { ui, screen, is_last } = self;
        let numbers = &screen.range.numbers;
        let chart_rows = match area.height {
            _ if is_last => 0,
            ..9 => 2,
            height => height / 3 + 1,
        };
        let [heading, area, chart] = Layout::vertical([Length(1), Min(0), Length(chart_rows)]).areas(area);
        let lengths = window(if is_last { screen.length } else { MOST_DIGITS }, screen.length - 1, area.height.into());
        // The row of single digits counts 0, from which nothing grows.
        let lengths = lengths.start.max((is_last && screen.length > 1).into())..lengths.end;
        ui.measure(Measures { rows: lengths.len(), ..Measures::default() });
        let rows: Vec<Vec<UBig>> = lengths.clone().map(|place| numbers.by_last_digit(place + 1)).collect();
        let totals: Vec<UBig> = rows.iter().map(|row| row.iter().sum()).collect();
        let base = u16::from(screen.base().get());
        let longest = totals.iter().max().map_or(1, |total| cells(total.to_string().len()));
        let total_width = longest.clamp(5, (area.width / 5).max(14)) + 1;
        let (total_width, growth_width) = if is_last { (0, 0) } else { (total_width, GROWTH_WIDTH) };
        let spare = area.width.saturating_sub(LENGTH_WIDTH + total_width + growth_width);
        let pitch = (spare / base).min(longest.max(5) + 2).max(longest.min(7) + 1);
        let own_digit = screen.marked.as_ref().map_or(0, |marked| marked.digits()[marked.len() - 1]);
        let digits = window(base.into(), own_digit.into(), (spare / pitch).into());
        let width = LENGTH_WIDTH + total_width + growth_width + pitch * cells(digits.len());

        let table_row = |lead: [Span<'static>; 3], cell: &dyn Fn(usize) -> Span<'static>| {
            Row::new(lead.into_iter().chain(digits.clone().map(cell)).map(Span::into_right_aligned_line))
        };
        let (muted, text) = (ui.skin.style(Role::Muted), ui.skin.style(Role::Text));
        let headings = table_row(["digits", "total", "growth"].map(|name| Span::styled(name, muted)), &|digit| {
            Span::styled(format!("…{}", digit_symbol(digit as u8)), muted)
        });
        let mut before: Option<UBig> = (lengths.start > 0).then(|| numbers.by_last_digit(lengths.start).iter().sum());
        let mut table_rows = Vec::new();
        for (y, ((length, counts), total)) in (0..).zip((lengths.start + 1..).zip(&rows).zip(totals)) {
            let is_marked = length == screen.length;
            let rate = before
                .filter(|before| !before.is_zero())
                .map_or(String::new(), |before| format!("×{:.3}", ratio(&total, &before)));
            let name = Span::styled(format!(" {length} "), if is_marked { ui.skin.marked() } else { muted });
            let lead = [
                name,
                ui.bold(brief::number(&total, total_width.saturating_sub(1)), Role::Token),
                Span::styled(rate, muted),
            ];
            let style = if is_marked { ui.skin.style(Role::Accent).bold() } else { text };
            table_rows.push(table_row(lead, &|digit| Span::styled(brief::count(&counts[digit], pitch - 1), style)));
            ui.target(row(area, y), Target::Row(length));
            before = Some(total);
        }
        let widths = [LENGTH_WIDTH, total_width, growth_width].into_iter().chain(digits.clone().map(|_| pitch));
        let table = Table::new(table_rows, widths).header(headings).column_spacing(0);
        table.render(middle(heading.union(area), width, u16::MAX), buf);
        last_digits(&numbers.by_last_digit(screen.length), screen.length, chart, buf, ui);
    }
}

fn last_digits(counts: &[UBig], length: usize, area: Rect, buf: &mut Buffer, ui: &Ui) {
    let (gap, title_rows) = (u16::from(area.height > 5), u16::from(area.height > 3));
    let [_, title, area] = Layout::vertical([Length(gap), Length(title_rows), Min(0)]).areas(area);
    ui.span(format!("length {length}, by last digit"), Role::Muted).into_centered_line().render(title, buf);
    let pitch = (area.width / cells(counts.len())).clamp(1, 10);
    let tallest = counts.iter().max().cloned().unwrap_or(UBig::ONE);
    // In eighths of a row, rounded up, so that only a count of none is empty.
    let full = 8 * u64::from(area.height.saturating_sub(1));
    let bar = |(digit, count): (u8, &UBig)| {
        let eighths = (ratio(count, &tallest) * full as f64).ceil() as u64;
        Bar::with_label(digit_symbol(digit).to_string(), eighths).text_value("")
    };
    BarChart::new((0..).zip(counts).map(bar).collect::<Vec<_>>())
        .max(full)
        .bar_width((pitch - 1).max(1))
        .bar_gap((pitch > 1).into())
        .bar_style(ui.skin.style(Role::Token))
        .label_style(ui.skin.style(Role::Muted))
        .render(middle(area, pitch * cells(counts.len()), area.height), buf);
}
