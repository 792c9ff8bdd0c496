//! The proper mathematics, for the coach's page: Grundy values, binary and the nim-sum.

use ratatui::text::{Line, Span};

use super::{Nim, Takes, explain::MOST_WRITTEN};
use crate::{
    math::period::Period,
    text::joined,
    ui::{Ui, theme::Role},
};

pub(super) fn words(nim: &Nim) -> Vec<String> {
    let (values, sum): (Vec<u64>, _) = (nim.grundy_values().collect(), nim.nim_sum());
    let mut words = Vec::new();
    if *nim.takes() != Takes::ANY {
        words.push("A heap's label is its Grundy value: the least that none of its moves reaches.".into());
    }
    words.push(match values[..] {
        [value] => format!("This heap has value {value}, and the one to leave is {}.", u8::from(nim.misere)),
        _ if nim.is_misere_end() => "This is the misère ending: leave an odd number of 1s, and nothing greater.".into(),
        _ => {
            let working = if values.len() <= MOST_WRITTEN { joined(&values, " xor ") + " = " } else { String::new() };
            format!("Bundles are the 1s of binary. The columns with an odd number make the nim-sum, {working}{sum}. Leave it at 0.")
        }
    });
    words
}

pub(super) fn diagram(nim: &Nim, width: u16, ui: &Ui) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    if *nim.takes() != Takes::ANY {
        let strip: Vec<u64> =
            (0..=nim.heaps.iter().copied().max().unwrap_or(0)).map(|size| nim.label_of(size)).collect();
        lines = grundy_strip(ui, &strip, nim.grundy.period(), &nim.heaps, width);
    }
    if nim.heaps.len() > 1 {
        lines.extend(columns(ui, &nim.heaps, &nim.grundy_values().collect::<Vec<_>>()));
    }
    lines
}

/// Values in binary, one above another, with the columns that hold an odd number of 1s picked out.
fn columns(ui: &Ui, heaps: &[u64], values: &[u64]) -> Vec<Line<'static>> {
    let sum = values.iter().fold(0, |sum, value| sum ^ value);
    let bits = values.iter().max().map_or(0, |largest| largest.max(&1).ilog2()) + 1;
    let row = |name: String, value: u64, role| {
        let bit = |bit: u32| match (value >> bit & 1, sum >> bit & 1) {
            (1, 1) => ui.bold(" 1", Role::Accent),
            (1, _) => ui.span(" 1", Role::Text),
            _ => ui.span(" 0", Role::Muted),
        };
        [ui.span(format!("{name:>9} │"), role)].into_iter().chain((0..bits).rev().map(bit)).collect::<Line>()
    };
    let name = |heap: u64, value: u64| if heaps == values { heap.to_string() } else { format!("{heap} → {value}") };
    let mut lines: Vec<Line> = heaps
        .iter()
        .zip(values)
        .filter(|(heap, _)| **heap > 0)
        .map(|(&heap, &value)| row(name(heap, value), value, Role::Text))
        .collect();
    lines.push(row("nim-sum".into(), sum, Role::Accent));
    lines
}

/// The last rows of the table of values, a period to a row where that fits, so that the repeat lines up.
fn grundy_strip(ui: &Ui, strip: &[u64], period: Option<Period>, heaps: &[u64], width: u16) -> Vec<Line<'static>> {
    const MOST_ROWS: usize = 4;
    let pitch = strip.iter().max().map_or(1, |largest| largest.to_string().len()) + 1;
    let room = (usize::from(width).saturating_sub(3) / pitch).max(1);
    let per_row = period
        .map(|period| period.length as usize)
        .filter(|&length| length <= room)
        .map_or(room.min(10), |length| length * (room.min(10) / length).max(1));
    let cell = |heap: usize| {
        let style = if heaps.contains(&(heap as u64)) {
            ui.skin.marked()
        } else {
            ui.skin.style(if strip[heap] == 0 { Role::Good } else { Role::Text })
        };
        [Span::raw(" "), Span::styled(format!("{:1$}", strip[heap], pitch - 1), style)]
    };
    let starts = (0..strip.len()).step_by(per_row).skip(strip.len().div_ceil(per_row).saturating_sub(MOST_ROWS));
    let row = |start: usize| {
        [ui.span(format!("{start:2}:"), Role::Muted)]
            .into_iter()
            .chain((start..strip.len().min(start + per_row)).flat_map(cell))
            .collect()
    };
    starts.map(row).chain(period_note(ui, period, width)).collect()
}

fn period_note(ui: &Ui, period: Option<Period>, width: u16) -> Vec<Line<'static>> {
    ui.wrapped(&period.map_or("no period found".into(), |period| period.to_string()), Role::Muted, width)
}
