//! The Rows view, which draws Stern's triangle.
//!
//! Row k holds the terms from index 2^k to 2^(k+1). Every row is spread over the same width, so a term that is copied
//! stands under its original, and a sum stands between the two terms that made it. A row whose numbers do not fit is
//! drawn as bars.

use std::ops::Range;

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Length, Min},
        Layout, Rect,
    },
    text::Span,
    widgets::{Fill, Widget},
};

use super::row_of;
use crate::{
    math::{UBig, fusc::Term, number::ratio},
    screens::explorer::{brief, tint},
    ui::{
        Ui,
        drawn::Target,
        geometry::{self, cells, middle, part, window},
        theme::Role,
        widgets::{Clipped, Column},
    },
};

const USUAL_ROWS_SHOWN: u16 = 7;
/// One more row is shown for each time that the window has this many lines.
const LINES_PER_EXTRA_ROW: u16 = 24;
/// The space at the right of the terms, for the last number of a row, which starts past the end of the others.
const LAST_TERM_WIDTH: u16 = 2;
/// The share of its row's height that the tallest bar takes, so that it does not touch the row above.
const TALLEST_BAR_SHARE: f64 = 0.8;
/// Once a bar stands for this many generations, more of them change the outline by less than a bar can show.
const MAX_GENERATIONS: usize = 40;
/// Up to this row the greatest term is written out. Beyond it, it is named as a Fibonacci number.
const LAST_ROW_WITH_WRITTEN_PEAK: usize = 23;

pub(super) struct Rows<'a> {
    pub(super) ui: &'a Ui,
    pub(super) cursor: &'a Term,
    /// In a lesson, the last row to show. The learner is still to find those after it.
    pub(super) last_row: Option<usize>,
}

impl Widget for Rows<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let ui = self.ui;
        let note_lines = if self.is_in_a_lesson() { 0 } else { 1 };
        let [note_area, area] = Layout::vertical([Length(note_lines), Min(0)]).areas(area);
        if !self.is_in_a_lesson() {
            let note = origin_note(self.cursor, area.width);
            Clipped::line(ui.span(note, Role::Text)).centred().render(note_area, buf);
        }

        let rows = self.rows_shown(area.height);
        let row_count = cells(rows.len());
        let deepest_row = rows.end - 1;

        let label_width = cells(deepest_row.to_string().len()) + 2;
        let peak_width = if area.width < 60 { 4 } else { cells(peak_text(deepest_row).len()).max(3) + 2 };
        let margins_width = label_width + LAST_TERM_WIDTH + peak_width;
        // The terms' width is a power of two, so that each term has a column of its own or shares one evenly.
        let width_log2 = area.width.saturating_sub(margins_width).max(1).ilog2() as usize;

        // One line is for the headings. The rows share the others equally, and rows of bars share what is left over.
        let lines = area.height.saturating_sub(1);
        let base_height = (lines / row_count).max(1);
        let rows_of_bars = cells(rows.clone().filter(|&row| !numbers_fit(row, width_log2)).count());
        let extra_height = lines.saturating_sub(base_height * row_count) / rows_of_bars.max(1);
        let total_height = 1 + base_height * row_count + extra_height * rows_of_bars;

        let area = middle(area, margins_width + (1 << width_log2), total_height);
        let [labels, terms, peaks] = Layout::horizontal([Length(label_width), Min(0), Length(peak_width)]).areas(area);
        let mut y = 0;
        if area.height > row_count {
            let headings = geometry::row(area, 0);
            ui.span("row", Role::Muted).render(headings, buf);
            ui.span("max", Role::Muted).into_right_aligned_line().render(headings, buf);
            y = 1;
        }
        for row in rows {
            let height = if numbers_fit(row, width_log2) { base_height } else { base_height + extra_height };
            let bottom = y + height - 1;
            Fill::new("│").style(ui.skin.style(Role::Border)).render(part(labels, label_width - 2, y, 1, height), buf);
            self.draw_label(row, geometry::row(labels, bottom), buf);
            self.draw_peak(row, geometry::row(peaks, bottom), buf);
            self.draw_terms(row, width_log2, part(terms, 0, y, terms.width, height), buf);
            y += height;
        }
    }
}

impl Rows<'_> {
    fn is_in_a_lesson(&self) -> bool {
        self.last_row.is_some()
    }

    fn cursor_row(&self) -> usize {
        row_of(&self.cursor.index)
    }

    fn rows_shown(&self, height: u16) -> Range<usize> {
        const ENDLESS: usize = usize::MAX / 2;
        let room = height.clamp(1, USUAL_ROWS_SHOWN + height / LINES_PER_EXTRA_ROW).into();
        match self.last_row {
            Some(last_row) => window(last_row + 1, last_row, room),
            None => window(ENDLESS, self.cursor_row(), room),
        }
    }

    fn draw_label(&self, row: usize, area: Rect, buf: &mut Buffer) {
        let mut style = tint::of_row(self.ui, row);
        if row == self.cursor_row() && !self.is_in_a_lesson() {
            style = style.bold().reversed();
        }
        Span::styled(row.to_string(), style).render(area, buf);
    }

    fn draw_peak(&self, row: usize, area: Rect, buf: &mut Buffer) {
        let text = format!("{:>width$}", peak_text(row), width = area.width.into());
        Clipped::line(Span::styled(text, tint::of_row(self.ui, row))).render(area, buf);
    }

    fn draw_terms(&self, row: usize, width_log2: usize, area: Rect, buf: &mut Buffer) {
        // A row with more terms than there are columns is drawn from the deepest row that has a column for each term.
        // Each column then shows the greatest of that term's descendants.
        let drawn_row = row.min(width_log2);
        let rows_skipped = row - drawn_row;
        let generations = rows_skipped.min(MAX_GENERATIONS);

        let first_index: usize = 1 << drawn_row;
        let columns = if generations == 0 { first_index + 1 } else { first_index };
        let pitch: u16 = 1 << (width_log2 - drawn_row);
        let marked_index = (row == self.cursor_row()).then(|| &self.cursor.index >> rows_skipped);
        let tallest = peak(drawn_row + generations);
        let as_numbers = numbers_fit(row, width_log2);

        for (column, term) in (0..).zip(Term::at(first_index.into()).onwards().take(columns)) {
            let x = column * pitch;
            let slot = part(area, x, 0, pitch, area.height);
            let is_marked = marked_index.as_ref() == Some(&term.index);
            if as_numbers {
                self.draw_number(&term, row, is_marked, slot, buf);
                if is_marked && row > 0 && area.height > 1 {
                    self.draw_lines_to_parents(x, pitch, geometry::row(area, area.height - 2), buf);
                }
            } else {
                let share = TALLEST_BAR_SHARE * ratio(&term.block(generations).greatest, &tallest);
                self.draw_bar(share, row, is_marked, slot, buf);
            }

            // A click is a distance from the cursor, so only indices that fit in an `i32` can be clicked.
            if let Ok(index) = i32::try_from(&term.index << rows_skipped.min(32))
                && let Ok(cursor_index) = i32::try_from(&self.cursor.index)
            {
                self.ui.target(slot, Target::along(index - cursor_index));
            }
        }
    }

    fn draw_number(&self, term: &Term, row: usize, is_marked: bool, slot: Rect, buf: &mut Buffer) {
        // A number keeps the colour of the row in which it was new. Each copy since then has doubled its index.
        let times_copied = term.index.trailing_zeros().unwrap_or(0);
        let first_row = row.saturating_sub(times_copied);
        let colour = tint::of_row(self.ui, first_row);
        let style = if is_marked {
            self.ui.skin.marked()
        } else if row + 1 == self.cursor_row() && self.is_parent_of_cursor(&term.index) {
            colour.reversed().bold()
        } else if first_row == row {
            colour.bold()
        } else {
            colour
        };
        Span::styled(term.value.to_string(), style).render(geometry::row(slot, slot.height.saturating_sub(1)), buf);
    }

    /// Whether the cursor's term is a copy of the term at `index`, or a sum that includes it.
    fn is_parent_of_cursor(&self, index: &UBig) -> bool {
        let half = &self.cursor.index >> 1;
        *index == half || (self.cursor.is_odd() && *index == half + 1u8)
    }

    /// Joins the cursor's number, which is at `x`, to the one or two numbers in the row above that it comes from.
    fn draw_lines_to_parents(&self, x: u16, pitch: u16, line: Rect, buf: &mut Buffer) {
        let (start, text) = if self.cursor.is_odd() {
            let arm = "─".repeat(usize::from(pitch - 1));
            (x.saturating_sub(pitch), format!("╰{arm}+{arm}╯"))
        } else {
            (x, "│".into())
        };
        self.ui.span(text, Role::Text).render(part(line, start, 0, line.width, 1), buf);
    }

    fn draw_bar(&self, share: f64, row: usize, is_marked: bool, slot: Rect, buf: &mut Buffer) {
        let ui = self.ui;
        let top_gap = if slot.height > 2 { 1 } else { 0 };
        let area = part(slot, 0, top_gap, 1, slot.height);
        let style = if is_marked { ui.skin.style(Role::Accent) } else { tint::of_row(ui, row) };
        let column = Column { share, style };
        column.render(area, buf);
        if is_marked {
            let above_the_bar = area.height.saturating_sub(column.rows(area) + 1);
            Span::styled("▼", ui.skin.marked()).render(geometry::row(area, above_the_bar), buf);
        }
    }
}

/// Says where a term comes from, in terms of the picture and not of indices.
fn origin_note(term: &Term, width: u16) -> String {
    if term.index.is_zero() {
        "the rows start at fusc(1)".into()
    } else if term.index.is_one() {
        "the first row is 1 1".into()
    } else if term.is_odd() {
        let number_width = width.saturating_sub(34) / 2;
        let parent = term.parent();
        let left = brief::number(&parent.value, number_width);
        let right = brief::number(&parent.following, number_width);
        format!("the sum of the {left} and the {right} above it")
    } else {
        "copied down from the row above".into()
    }
}

/// The greatest term of a row.
fn peak(row: usize) -> UBig {
    Term::at(UBig::ONE).block(row).greatest
}

fn peak_text(row: usize) -> String {
    if row <= LAST_ROW_WITH_WRITTEN_PEAK { peak(row).to_string() } else { format!("F{}", row + 2) }
}

/// Whether every number of a row can be written out, with a space after it, in a width of 2^`width_log2`.
fn numbers_fit(row: usize, width_log2: usize) -> bool {
    if row >= width_log2 {
        return false;
    }
    let pitch = 1 << (width_log2 - row);
    peak_text(row).len() < pitch
}
