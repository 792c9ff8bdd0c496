//! The proper mathematics, for the coach's page: Grundy values, binary and the nim-sum.

use ratatui::text::{Line, Span};

use super::{explain::MOST_WRITTEN, position::Nim, takes::Takes};
use crate::{
    math::period::Period,
    text::joined,
    ui::{Ui, theme::Role},
};

const MOST_ROWS_OF_VALUES: usize = 4;
const USUAL_VALUES_PER_ROW: usize = 10;
/// Each row of the table starts with the size of its first heap, like `20:`.
const ROW_HEADING_WIDTH: usize = 3;

pub(super) fn words(nim: &Nim) -> Vec<String> {
    let mut words = Vec::new();
    if *nim.takes() != Takes::ANY {
        words.push("A heap's label is the smallest label that no move from it can reach.".into());
        words.push("Books call it the heap's Grundy value.".into());
    }
    words.push(what_to_leave(nim));
    words
}

fn what_to_leave(nim: &Nim) -> String {
    let values: Vec<u64> = nim.grundy_values().collect();
    if let [value] = values[..] {
        let safe = nim.safe_value();
        if *nim.takes() == Takes::ANY {
            return format!("With only one heap, the safe number to leave is {safe}.");
        }
        return format!("This heap has label {value}. A heap is safe to leave if its label is {safe}.");
    }
    if nim.is_misere_end() {
        return "The last move loses, and the end is near. Leave an odd number of 1s, and nothing bigger.".into();
    }
    let sum = nim.nim_sum();
    let working =
        if values.len() <= MOST_WRITTEN { format!("{} = {sum}", joined(&values, " xor ")) } else { sum.to_string() };
    format!(
        "Below, a 1 stands for a bundle. This way of writing numbers is called binary. The bundles with no partner add \
         up to the nim-sum, and finding it is called xor. Here it is {working}. You want to leave a nim-sum of 0."
    )
}

pub(super) fn diagram(nim: &Nim, width: u16, ui: &Ui) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    if *nim.takes() != Takes::ANY {
        lines.extend(table_of_values(nim, width, ui));
        let period = match nim.grundy.period() {
            Some(period) => {
                format!("From a heap of {} upward, the labels repeat every {}.", period.start, period.length)
            }
            None => "No repeating pattern was found in the labels.".into(),
        };
        lines.extend(ui.wrapped(&period, Role::Muted, width));
    }
    if nim.heaps.len() > 1 {
        lines.extend(binary_sum(nim, ui));
    }
    lines
}

/// The heaps' values in binary, one above another. The 1s of any column that has an odd number are highlighted.
fn binary_sum(nim: &Nim, ui: &Ui) -> Vec<Line<'static>> {
    let values: Vec<u64> = nim.grundy_values().collect();
    let sum = nim.nim_sum();
    let highest_bit = values.iter().copied().fold(1, u64::max).ilog2();
    let row = |name: String, value: u64, role: Role| {
        let mut line = Line::from(ui.span(format!("{name:>9} │"), role));
        for bit in (0..=highest_bit).rev() {
            let place_value = 1 << bit;
            let digit = if value & place_value == 0 {
                ui.span(" 0", Role::Muted)
            } else if sum & place_value == 0 {
                ui.span(" 1", Role::Text)
            } else {
                ui.bold(" 1", Role::Accent)
            };
            line.push_span(digit);
        }
        line
    };

    let values_are_sizes = nim.heaps == values;
    let mut lines = Vec::new();
    for (&size, &value) in nim.heaps.iter().zip(&values) {
        if size > 0 {
            let name = if values_are_sizes { size.to_string() } else { format!("{size} → {value}") };
            lines.push(row(name, value, Role::Text));
        }
    }
    lines.push(row("nim-sum".into(), sum, Role::Accent));
    lines
}

/// The last few rows of the table of Grundy values, which runs as far as the largest heap.
fn table_of_values(nim: &Nim, width: u16, ui: &Ui) -> Vec<Line<'static>> {
    let values: Vec<u64> = (0..=nim.largest_heap()).map(|size| nim.label_of(size)).collect();
    let digits = values.iter().max().map_or(1, |largest| largest.to_string().len());
    let most_per_row = usize::from(width).saturating_sub(ROW_HEADING_WIDTH) / (digits + 1);
    let per_row = values_per_row(nim.grundy.period(), most_per_row.max(1));
    let hidden_rows = values.len().div_ceil(per_row).saturating_sub(MOST_ROWS_OF_VALUES);

    let mut lines = Vec::new();
    for (row, values_in_row) in values.chunks(per_row).enumerate().skip(hidden_rows) {
        let first_size = (row * per_row) as u64;
        let mut line = Line::from(ui.span(format!("{first_size:2}:"), Role::Muted));
        for (size, &value) in (first_size..).zip(values_in_row) {
            let style = if nim.heaps.contains(&size) {
                ui.skin.marked()
            } else if value == 0 {
                ui.skin.style(Role::Good)
            } else {
                ui.skin.style(Role::Text)
            };
            line.push_span(" ");
            line.push_span(Span::styled(format!("{value:digits$}"), style));
        }
        lines.push(line);
    }
    lines
}

/// A row holds whole periods if it can, so that the repeats line up.
fn values_per_row(period: Option<Period>, most: usize) -> usize {
    let usual = most.min(USUAL_VALUES_PER_ROW);
    match period.map(|period| period.length as usize) {
        Some(length) if length <= most => length * (usual / length).max(1),
        _ => usual,
    }
}
