//! The Chart view, which draws the terms as bars.
//!
//! Close up, each bar is one term with its value above it, and the bars wrap into several bands. Zoomed out, a bar
//! stands for a block of terms, and shows the true greatest and least of them. A block is all the descendants of one
//! term, some generations down, so its extremes are known without visiting its terms.

use std::iter::successors;

use dashu_int::ops::{BitTest, PowerOfTwo};
use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Length, Min},
        Layout, Rect,
    },
    widgets::Widget,
};

use super::band::{Band, Bar, Mark};
use crate::{
    math::{
        UBig,
        fusc::{Block, Term, record},
    },
    screens::explorer::brief,
    text::grouped,
    ui::{
        Ui,
        drawn::Measures,
        geometry::{cells, middle, part},
        theme::Role,
    },
};

/// Close up, at least this many terms are shown if the window can hold them.
const CLOSE_UP_TERMS: u16 = 50;
const MAX_LABEL_WIDTH: u16 = 7;
/// The pitch of close-up bars whose values are too long to label.
const UNLABELLED_PITCH: u16 = 3;
const MIN_BAND_HEIGHT: u16 = 6;
const MIN_BAND_HEIGHT_IN_A_LESSON: u16 = 3;
/// Indices this far apart end in the same six digits and fall alike on the ticks, so the axis cannot tell them apart.
const AXIS_PERIOD: u64 = 1_000_000 << 20;

/// At this zoom, each bar stands for 2 to the power of this many terms.
pub(super) fn generations_per_bar(zoom: usize) -> usize {
    zoom.saturating_sub(1)
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ChartMode {
    Explorer,
    /// In a lesson that asks for the cursor's term, which is therefore hidden.
    Asking,
    /// In a lesson, once the cursor's term has been found.
    Answered,
}

pub(super) struct Chart<'a> {
    pub(super) ui: &'a Ui,
    pub(super) cursor: &'a Term,
    pub(super) zoom: usize,
    /// How many bars to show before the cursor's, if there is room for them.
    pub(super) bars_before: usize,
    pub(super) mode: ChartMode,
}

/// How the bars are laid out.
struct Grid {
    /// The distance in cells from one bar to the next.
    pitch: u16,
    bars_per_band: u16,
    bands: u16,
}

impl Grid {
    fn zoomed_out(area: Rect) -> Self {
        Self { pitch: 1, bars_per_band: area.width.max(1), bands: 1 }
    }

    fn close_up(pitch: u16, area: Rect) -> Self {
        let bars_per_band = (area.width / pitch).max(1);
        let bands = CLOSE_UP_TERMS.div_ceil(bars_per_band).min(area.height / MIN_BAND_HEIGHT).max(1);
        Self { pitch, bars_per_band, bands }
    }

    /// A lesson shows only the first `terms` terms, so it can afford wider bars than the labels need.
    fn for_lesson(terms: u16, needed_pitch: u16, area: Rect) -> Self {
        let pitch = (area.width / terms).clamp(3, 4).max(needed_pitch);
        let bars_per_band = (area.width / pitch).clamp(1, terms);
        let bands = terms.div_ceil(bars_per_band).min(area.height / MIN_BAND_HEIGHT_IN_A_LESSON).max(1);
        Self { pitch, bars_per_band, bands }
    }
}

impl Widget for Chart<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { ui, cursor, zoom, bars_before, mode } = self;
        let is_close_up = zoom == 0;
        let generations = generations_per_bar(zoom);
        // The cursor's bar stands for all the descendants of this term.
        let cursor_root = cursor.ancestor(generations);
        let bars_since_zero = usize::try_from(&cursor_root.index).unwrap_or(usize::MAX);

        // Close up there is no note of the scale, but a tall window leaves its row blank.
        let note_rows = if is_close_up && area.height <= 20 { 0 } else { 1 };
        let [note_area, area] = Layout::vertical([Length(note_rows), Min(0)]).areas(area);

        let label_width = if is_close_up { label_width(cursor) } else { None };
        let close_up_pitch = label_width.map_or(UNLABELLED_PITCH, |width| width + 1);
        let grid = match mode {
            ChartMode::Explorer if is_close_up => Grid::close_up(close_up_pitch, area),
            ChartMode::Explorer => Grid::zoomed_out(area),
            ChartMode::Asking | ChartMode::Answered => {
                Grid::for_lesson(cells(bars_since_zero.saturating_add(1)), close_up_pitch, area)
            }
        };
        let bar_count = usize::from(grid.bars_per_band * grid.bands);
        ui.measure(Measures { columns: bar_count, ..Measures::default() });

        if !is_close_up {
            let note = scale_note(&cursor_root.block(generations), bar_count, generations, note_area.width);
            ui.span(note, Role::Muted).into_centered_line().render(note_area, buf);
        }

        let bars_before = bars_before.min(bar_count - 1).min(bars_since_zero) as i32;
        let bars = make_bars(&cursor_root, bars_before, bar_count, generations);
        let tallest = bars.iter().map(|bar| &bar.block.greatest).max().cloned().unwrap_or(UBig::ONE);
        // A blank row separates each band from the next.
        let band_height = ((area.height + 1) / grid.bands).saturating_sub(1);
        for (index, bars) in (0..).zip(bars.chunks(grid.bars_per_band.into())) {
            let strip = part(area, 0, index * (band_height + 1), area.width, band_height);
            let band = Band {
                ui,
                bars,
                pitch: grid.pitch,
                tallest: &tallest,
                generations,
                is_labelled: label_width.is_some(),
                is_asking: mode == ChartMode::Asking,
            };
            band.render(middle(strip, grid.bars_per_band * grid.pitch, band_height), buf);
        }
    }
}

/// The width of the longest value near the cursor, or `None` if that is too long for a label.
///
/// It looks at two whole blocks of 64 terms, so that the bars seldom change width as the cursor moves.
fn label_width(cursor: &Term) -> Option<u16> {
    const GENERATIONS: usize = 6;
    let root = cursor.ancestor(GENERATIONS);
    let in_this_block = root.block(GENERATIONS).greatest;
    let in_next_block = root.next().block(GENERATIONS).greatest;
    let greatest = u32::try_from(in_this_block.max(in_next_block)).ok()?;
    let digits = cells(greatest.ilog10() + 1);
    (digits <= MAX_LABEL_WIDTH).then_some(digits)
}

/// Makes `count` bars, of which `bars_before` come before the cursor's.
fn make_bars(cursor_root: &Term, bars_before: i32, count: usize, generations: usize) -> Vec<Bar> {
    let first_root = cursor_root.offset(-bars_before);
    let first_index = &first_root.index;
    // Gives the position in the chart of the bar with a given root, or `None` if that is past the last bar.
    let position_of = |root: UBig| usize::try_from(root - first_index).ok().filter(|&position| position < count);

    let powers_of_two = successors(Some(first_index.clone().next_power_of_two()), |power| Some(power << 1));
    let row_starts: Vec<usize> = powers_of_two.map_while(position_of).collect();
    let record_indices = record::onwards_from(&(first_index << generations));
    let records: Vec<usize> = record_indices.map_while(|index| position_of(index >> generations)).collect();

    let first_axis_index = reduced_for_axis(first_index);
    let mut index_bits = first_index.bit_len() + generations;
    let mut bars = Vec::with_capacity(count);
    for (position, block) in first_root.outline(count, generations).into_iter().enumerate() {
        let starts_a_row = row_starts.contains(&position);
        if starts_a_row && position > 0 {
            index_bits += 1;
        }
        let mark = if starts_a_row {
            Some(Mark::RowStart)
        } else if records.contains(&position) {
            Some(Mark::Record)
        } else {
            None
        };
        bars.push(Bar {
            axis_index: (first_axis_index + position as u64) << generations,
            block,
            mark,
            row: index_bits.saturating_sub(1),
            from_cursor: position as i32 - bars_before,
        });
    }
    bars
}

/// A small number that looks the same as `index` on the axis. A large index stays large enough to be shortened there.
fn reduced_for_axis(index: &UBig) -> u64 {
    let remainder = index % AXIS_PERIOD;
    if *index < AXIS_PERIOD.into() { remainder } else { remainder + AXIS_PERIOD }
}

/// Says how many terms the chart covers and, as far as `width` allows, what the cursor's bar stands for.
fn scale_note(cursor_block: &Block, bar_count: usize, generations: usize, width: u16) -> String {
    let terms = format!("{} terms", grouped(bar_count << generations));
    if generations == 0 {
        return format!("{terms}, one to a bar");
    }
    let number_width = (width.saturating_sub(50) / 2).max(7);
    let least = brief::number(&cursor_block.least, number_width);
    let greatest = brief::number(&cursor_block.greatest, number_width);
    let long = format!("{terms}, {} to a bar; this bar runs {least} to {greatest}", grouped(1 << generations));
    let short = format!("{terms}; here {least} to {greatest}");
    if long.chars().count() <= width.into() {
        long
    } else if short.chars().count() <= width.into() {
        short
    } else {
        terms
    }
}
