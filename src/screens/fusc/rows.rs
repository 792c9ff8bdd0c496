//! Stern's triangle: row k holds the terms from 2^k to 2^(k+1), each under the place it came from.

use dashu_int::ops::BitTest;
use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Length, Min},
        Layout, Rect,
    },
    text::Span,
    widgets::{Fill, Widget},
};

use crate::{
    math::{UBig, fusc::Term, number::ratio},
    screens::explorer::{brief, tint},
    ui::{
        Ui,
        drawn::Target,
        geometry::{cells, middle, part, row, window},
        theme::Role,
        widgets::{Clipped, Column},
    },
};

const ROWS_IN_VIEW: u16 = 7;
/// Keeps the tallest bars from touching the row above.
const HEADROOM: f64 = 0.8;
/// Deeper than this below a column, a row's outline no longer changes by as much as a bar can show.
const DEEPEST: usize = 40;
/// Up to here a row's maximum is written out; beyond, it is named as a Fibonacci number.
const LAST_WRITTEN_ROW: usize = 23;

pub(super) struct Rows<'a> {
    pub(super) ui: &'a Ui,
    pub(super) term: &'a Term,
    /// In a lesson, the rows after this are still to be found.
    pub(super) last_row: Option<usize>,
}

impl Widget for Rows<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { ui, term, last_row } = self;
        let own_row = term.index.bit_len().saturating_sub(1);
        let note = if last_row.is_some() { String::new() } else { origin(term, area.width) };
        let [above, area] = Layout::vertical([Length(last_row.is_none().into()), Min(0)]).areas(area);
        Clipped::line(ui.span(note, Role::Text)).centred().render(above, buf);
        let count = area.height.clamp(1, ROWS_IN_VIEW + area.height / 24);
        let rows = window(last_row.map_or(usize::MAX / 2, |last| last + 1), last_row.unwrap_or(own_row), count.into());
        let count = cells(rows.len());
        let label_width = cells((rows.end - 1).to_string().len()) + 2;
        let peak_width = if area.width < 60 { 4 } else { cells(peak(rows.end - 1).len()).max(3) + 2 };
        // The widest power of two that fits, so that every term has a column of its own or shares one evenly.
        let bits = area.width.saturating_sub(label_width + peak_width + 2).max(1).ilog2() as usize;
        let height = area.height.saturating_sub(1).max(count) / count;
        // Rows of bars take the height that is left over.
        let with_bars = cells(rows.clone().filter(|&row| !has_numbers(row, bits)).count());
        let extra = area.height.saturating_sub(1 + height * count) / with_bars.max(1);
        let area = middle(area, label_width + (1 << bits) + 2 + peak_width, height * count + extra * with_bars + 1);
        let [labels, terms, peaks] = Layout::horizontal([Length(label_width), Min(0), Length(peak_width)]).areas(area);
        let mut y = u16::from(area.height > count);
        ui.span("row", Role::Muted).render(part(area, 0, 0, area.width, y), buf);
        ui.span("max", Role::Muted).into_right_aligned_line().render(part(area, 0, 0, area.width, y), buf);
        for number in rows {
            let height = if has_numbers(number, bits) { height } else { height + extra };
            let last = y + height - 1;
            Fill::new("│").style(ui.skin.style(Role::Border)).render(part(labels, label_width - 2, y, 1, height), buf);
            let style = if number == own_row && last_row.is_none() {
                tint::of_row(ui, number).bold().reversed()
            } else {
                tint::of_row(ui, number)
            };
            Span::styled(number.to_string(), style).render(row(labels, last), buf);
            Clipped::line(Span::styled(format!("{:>1$}", peak(number), peaks.width.into()), tint::of_row(ui, number)))
                .render(row(peaks, last), buf);
            draw_row(term, number, bits, part(terms, 0, y, terms.width, height), buf, ui);
            y += height;
        }
    }
}

/// Where the term comes from, for someone who has only the picture.
fn origin(term: &Term, width: u16) -> String {
    let show = |number: &UBig| brief::number(number, width.saturating_sub(34) / 2);
    match term.is_odd() {
        _ if term.index.is_zero() => "the rows start at fusc(1)".into(),
        _ if term.index.is_one() => "the first row is 1 1".into(),
        true => {
            format!("the sum of the {} and the {} above it", show(&term.parent().value), show(&term.parent().following))
        }
        false => "copied down from the row above".into(),
    }
}

fn peak(row: usize) -> String {
    if row <= LAST_WRITTEN_ROW { Term::at(UBig::ONE).block(row).greatest.to_string() } else { format!("F{}", row + 2) }
}

fn has_numbers(row: usize, bits: usize) -> bool {
    row < bits && 1 << (bits - row) > peak(row).len()
}

fn draw_row(cursor: &Term, row: usize, bits: usize, area: Rect, buf: &mut Buffer, ui: &Ui) {
    let own_row = cursor.index.bit_len().saturating_sub(1);
    let (level, generations) = (row.min(bits), row.saturating_sub(bits).min(DEEPEST));
    let (count, pitch) = (1usize << level, 1u16 << (bits - level));
    let marked = (row == own_row).then(|| &cursor.index >> (row - level));
    let tallest = Term::at(UBig::ONE).block(level + generations).greatest;
    let has_numbers = has_numbers(row, bits);
    for (x, term) in (0..).zip(Term::at(count.into()).onwards().take(count + usize::from(generations == 0))) {
        let (value, is_marked) = (term.block(generations).greatest, marked.as_ref() == Some(&term.index));

        // A number keeps the colour of the row in which it was new.
        let born = row.saturating_sub(if has_numbers { term.index.trailing_zeros().unwrap_or(0) } else { 0 });
        let is_parent = row + 1 == own_row
            && (term.index == &cursor.index >> 1 || (cursor.is_odd() && term.index == (&cursor.index >> 1) + 1u8));
        let style = match tint::of_row(ui, born) {
            _ if is_marked => ui.skin.marked(),
            own if is_parent && has_numbers => own.reversed().bold(),
            own if born == row => own.bold(),
            own => own,
        };
        if has_numbers {
            Span::styled(value.to_string(), style)
                .render(part(area, x * pitch, area.height.saturating_sub(1), pitch, 1), buf);
            if is_marked && row > 0 && area.height > 1 {
                let reach = usize::from(pitch - 1);
                let (left, lines) = match term.is_odd() {
                    true => (pitch, format!("╰{0}+{0}╯", "─".repeat(reach))),
                    false => (0, "│".into()),
                };
                let above = part(area, (x * pitch).saturating_sub(left), area.height - 2, area.width, 1);
                ui.span(lines, Role::Text).render(above, buf);
            }
        } else {
            let room = part(area, x * pitch, (area.height > 2).into(), 1, area.height);
            let ink = if is_marked { ui.skin.style(Role::Accent) } else { tint::of_row(ui, row) };
            let column = Column { share: HEADROOM * ratio(&value, &tallest), style: ink };
            column.render(room, buf);
            if is_marked {
                Span::styled("▼", style)
                    .render(part(room, 0, room.height.saturating_sub(column.rows(room) + 1), 1, 1), buf);
            }
        }
        if let (Ok(index), Ok(from)) =
            (i32::try_from(&term.index << (row - level).min(32)), i32::try_from(&cursor.index))
        {
            ui.target(part(area, x * pitch, 0, pitch, area.height), Target::along(index - from));
        }
    }
}
