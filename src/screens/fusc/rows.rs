//! Stern's triangle: row k holds the terms from 2^k to 2^(k+1), each under the place it came from.

use dashu_int::ops::BitTest;
use ratatui::{layout::Rect, text::Span};

use crate::{
    math::{UBig, fusc::Term, number::ratio},
    screens::{canvas::Canvas, explorer::brief, widgets::bar},
    ui::{
        area::{Area, cells, window},
        drawn::Target,
        theme::Role,
    },
};

const ROWS_IN_VIEW: u16 = 7;
/// Keeps the tallest bars from touching the row above.
const HEADROOM: f64 = 0.8;
/// Deeper than this below a column, a row's outline no longer changes by as much as a bar can show.
const DEEPEST: usize = 40;
/// Up to here a row's maximum is written out; beyond, it is named as a Fibonacci number.
const LAST_WRITTEN_ROW: usize = 23;

pub(crate) fn draw(canvas: &mut Canvas, mut area: Rect, term: &Term) {
    let own_row = term.index.bit_len().saturating_sub(1);
    if !term.index.is_zero() {
        let twin = (UBig::from(3u8) << own_row) - &term.index;
        let text = format!("its mirror image is fusc({})", brief::number(&twin, area.width.saturating_sub(27)));
        canvas.centre(area.cut_top(1), canvas.span(text, Role::Muted));
    } else {
        canvas.centre(area.cut_top(1), canvas.span("the triangle starts at fusc(1)", Role::Muted));
    }
    let count = area.height.clamp(1, ROWS_IN_VIEW + area.height / 24);
    let rows = window(usize::MAX / 2, own_row, count.into());
    let label_width = cells((rows.end - 1).to_string().len()) + 2;
    let peak_width = if area.width < 60 { 4 } else { cells(peak(rows.end - 1).len()).max(3) + 2 };
    // The widest power of two that fits, so that every term has a column of its own or shares one evenly.
    let bits = area.width.saturating_sub(label_width + peak_width + 2).max(1).ilog2() as usize;
    let height = area.height.saturating_sub(1).max(count) / count;
    // Rows of bars take the height that is left over.
    let with_bars = cells(rows.clone().filter(|&row| !has_numbers(row, bits)).count());
    let extra = area.height.saturating_sub(1 + height * count) / with_bars.max(1);
    let mut area = area.middle(label_width + (1 << bits) + 2 + peak_width, height * count + extra * with_bars + 1);
    if area.height > count {
        let heading = area.cut_top(1);
        canvas.left(heading, canvas.span("row", Role::Muted));
        canvas.right(heading, canvas.span("max", Role::Muted));
    }
    for row in rows {
        let height = if has_numbers(row, bits) { height } else { height + extra };
        let mut band = area.cut_top(height);
        canvas.fill(band.part(label_width - 2, 0, 1, height), '│', canvas.skin.style(Role::Border));
        let (label, maximum) = (band.cut_left(label_width).row(height - 1), band.cut_right(peak_width).row(height - 1));
        canvas.left(
            label,
            if row == own_row {
                canvas.bold(row.to_string(), Role::Accent)
            } else {
                canvas.span(row.to_string(), Role::Muted)
            },
        );
        canvas.right(maximum, canvas.bold(peak(row), Role::Gold));
        draw_row(canvas, band, term, row, bits);
    }
}

fn peak(row: usize) -> String {
    if row <= LAST_WRITTEN_ROW { Term::at(UBig::ONE).block(row).greatest.to_string() } else { format!("F{}", row + 2) }
}

fn has_numbers(row: usize, bits: usize) -> bool {
    row < bits && 1 << (bits - row) > peak(row).len()
}

fn draw_row(canvas: &mut Canvas, area: Rect, cursor: &Term, row: usize, bits: usize) {
    let own_row = cursor.index.bit_len().saturating_sub(1);
    let (level, generations) = (row.min(bits), row.saturating_sub(bits).min(DEEPEST));
    let (count, pitch) = (1usize << level, 1u16 << (bits - level));
    let marked = (row == own_row).then(|| &cursor.index >> (row - level));
    let tallest = Term::at(UBig::ONE).block(level + generations).greatest;
    let has_numbers = has_numbers(row, bits);
    for (x, term) in (0..).zip(Term::at(count.into()).onwards().take(count + usize::from(generations == 0))) {
        let (value, is_marked) = (term.block(generations).greatest, marked.as_ref() == Some(&term.index));
        let column = area.part(x * pitch, 0, 1, area.height);
        let role = match term.is_odd() {
            _ if value == tallest && row > 0 => Role::Gold,
            is_new if has_numbers => {
                if is_new {
                    Role::Text
                } else {
                    Role::Muted
                }
            }
            _ => Role::Token,
        };
        let style = if is_marked { canvas.skin.marked() } else { canvas.skin.style(role) };
        if has_numbers {
            canvas.left(
                area.part(x * pitch, area.height.saturating_sub(1), pitch, 1),
                Span::styled(value.to_string(), style),
            );
        } else {
            let column = column.part(0, u16::from(column.height > 2), 1, column.height);
            let rows = bar(
                canvas,
                column,
                HEADROOM * ratio(&value, &tallest),
                canvas.skin.style(if is_marked { Role::Accent } else { role }),
            );
            if is_marked {
                canvas.put(column, 0, column.height.saturating_sub(rows + 1), '▼', style);
            }
        }
        if let (Ok(index), Ok(from)) =
            (i32::try_from(&term.index << (row - level).min(32)), i32::try_from(&cursor.index))
        {
            canvas.target(area.part(x * pitch, 0, pitch, area.height), Target::along(index - from));
        }
    }
}
