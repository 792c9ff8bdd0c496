//! Bars: labelled terms close up, and the true extremes of whole blocks from far away.

use std::iter::successors;

use dashu_int::ops::{BitTest, PowerOfTwo};
use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Length, Min},
        Layout, Rect,
    },
    style::Style,
    text::Span,
    widgets::{Fill, Widget},
};

use crate::{
    math::{
        UBig,
        fusc::{Block, Term, record},
        number::ratio,
    },
    screens::explorer::{brief, tint},
    text::grouped,
    ui::{
        Ui,
        colour::WHITE,
        drawn::{Measures, Target},
        geometry::{cells, middle, part, row},
        theme::Role,
        widgets::Column,
    },
};

/// Close up, this many terms are shown if the window can hold them.
const OPENING_TERMS: u16 = 50;
const WIDEST_LABEL: u16 = 7;
const LEAST_BAND_HEIGHT: u16 = 6;
/// From here on, the axis shows only an index's last six digits.
const LEAST_SHORTENED: u64 = 1 << 29;
/// Indices this far apart look alike on the axis, and fall alike on its ticks.
const AXIS_PERIOD: u64 = 1_000_000 << 20;

struct Bar {
    /// Its first term's index, less any whole axis periods after the first.
    first: u64,
    /// True to scale, and exact wherever it is short enough to be a label.
    block: Block,
    mark: Option<(char, Role)>,
    /// The row of the triangle that it is in.
    row: usize,
    /// How many bars after the cursor's.
    along: i32,
}

pub(super) struct Chart<'a> {
    pub(super) ui: &'a Ui,
    pub(super) term: &'a Term,
    pub(super) zoom: usize,
    pub(super) bars_before: usize,
    /// In a lesson, whether the marked term has been found.
    pub(super) lesson: Option<bool>,
}

impl Widget for Chart<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { ui, term, zoom, bars_before, lesson } = self;
        let (generations, is_close) = (zoom.saturating_sub(1), zoom == 0);
        let cursor = term.ancestor(generations);
        let [note, area] = Layout::vertical([Length((!is_close || area.height > 20).into()), Min(0)]).areas(area);
        let label_width = if is_close { label_width(&cursor) } else { 0 };
        let pitch = match label_width {
            0 if is_close => 3,
            _ => label_width + 1,
        };
        // A lesson ends at the marked term, and spreads the bars before it over the room.
        let in_a_lesson = lesson.map(|_| cells(usize::try_from(&cursor.index + 1u8).unwrap_or(usize::MAX)));
        let pitch = in_a_lesson.map_or(pitch, |terms| (area.width / terms).clamp(pitch.max(3), pitch.max(4)));
        let per_band = (area.width / pitch).clamp(1, in_a_lesson.unwrap_or(u16::MAX));
        let bands = if let Some(terms) = in_a_lesson {
            terms.div_ceil(per_band).min(area.height / 3).max(1)
        } else if is_close {
            OPENING_TERMS.div_ceil(per_band).min(area.height / LEAST_BAND_HEIGHT).max(1)
        } else {
            1
        };
        let count = usize::from(per_band * bands);
        ui.measure(Measures { columns: count, ..Measures::default() });

        let before = bars_before.min(count - 1).min(usize::try_from(&cursor.index).unwrap_or(usize::MAX)) as i32;
        let bars = bars(&cursor.offset(-before), count, generations, before);
        let tallest = &bars.iter().map(|bar| &bar.block.greatest).max().cloned().unwrap_or(UBig::ONE);
        if !is_close {
            let scale = scale(&cursor.block(generations), count, generations, note.width);
            ui.span(scale, Role::Muted).into_centered_line().render(note, buf);
        }
        let height = ((area.height + 1) / bands).saturating_sub(1);
        for (band, bars) in (0..).zip(bars.chunks(per_band.into())) {
            let room = middle(part(area, 0, band * (height + 1), area.width, height), per_band * pitch, height);
            Band {
                ui,
                bars,
                pitch,
                tallest,
                generations,
                is_labelled: label_width > 0,
                is_asking: lesson == Some(false),
            }
            .render(room, buf);
        }
    }
}

/// One row of bars, with their marks and indices under them.
struct Band<'a> {
    ui: &'a Ui,
    bars: &'a [Bar],
    pitch: u16,
    tallest: &'a UBig,
    generations: usize,
    is_labelled: bool,
    is_asking: bool,
}

impl Widget for Band<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { ui, bars, pitch, tallest, generations, is_labelled, is_asking } = self;
        let mark_rows = u16::from(!is_labelled || area.height > 5);
        let [plot, marks, indices] = Layout::vertical([Min(0), Length(mark_rows), Length(1)]).areas(area);
        axis(bars, pitch, generations, indices, buf, ui);
        for (x, item) in (0..).zip(bars) {
            let whole = part(plot, x * pitch, 0, (pitch - 1).max(1), plot.height);
            let mark = part(marks, x * pitch, 0, whole.width, 1);
            ui.target(whole.union(mark), Target::along(item.along << generations));
            let is_marked = item.along == 0;
            if is_asking && item.along >= 0 {
                let unknown = if is_marked { Span::styled("?", ui.skin.marked()) } else { Span::default() };
                unknown.into_right_aligned_line().render(row(whole, whole.height.saturating_sub(1)), buf);
                continue;
            }
            let (style, shade) = match is_marked {
                true => {
                    (ui.skin.style(Role::Text).fg(ui.skin.paint_or(WHITE, Role::Accent)), tint::of_row(ui, item.row))
                }
                false => (tint::of_row(ui, item.row), tint::shade_of_row(ui, item.row)),
            };
            let room = part(whole, 0, is_labelled.into(), whole.width, whole.height);
            let column = Column { share: ratio(&item.block.greatest, tallest), style };
            let rows = column.rows(room);
            column.render(room, buf);
            if generations > 0 {
                foot(ratio(&item.block.least, tallest), rows, [style, shade], room, buf, ui);
            }
            if let Some((glyph, role)) = item.mark.filter(|_| !is_asking) {
                ui.span(glyph, role).into_right_aligned_line().render(mark, buf);
            }
            if is_labelled {
                let style = if is_marked { ui.skin.marked() } else { ui.skin.style(Role::Text) };
                let label = Span::styled(item.block.greatest.to_string(), style).into_right_aligned_line();
                label.render(row(whole, whole.height.saturating_sub(rows + 1)), buf);
            } else if is_marked {
                Fill::new("│").style(column.style).render(part(whole, 0, 0, 1, whole.height - rows), buf);
                buf.set_style(mark, ui.skin.marked());
            }
        }
    }
}

/// A block's least term, inside a bar that is `rows` high: in a darker shade, or else in a pattern.
fn foot(share: f64, rows: u16, [bar, shade]: [Style; 2], area: Rect, buf: &mut Buffer, ui: &Ui) {
    let height = share * f64::from(area.height);
    if ui.skin.is_painted() && height <= f64::from(rows.saturating_sub(1)) {
        Column { share, style: shade.bg(bar.fg.unwrap_or_default()) }.render(area, buf);
    } else {
        let top = area.height.saturating_sub(height.round() as u16);
        Fill::new("▒").style(bar).render(part(area, 0, top, area.width, area.height), buf);
    }
}

/// Room for any value near the cursor, so that the bars keep their width as it moves; 0 if they are too long to label.
fn label_width(cursor: &Term) -> u16 {
    let block = cursor.ancestor(6);
    let greatest = block.block(6).greatest.max(block.next().block(6).greatest);
    let digits = u32::try_from(greatest).map_or(u16::MAX, |greatest| cells(greatest.ilog10() + 1));
    if digits <= WIDEST_LABEL { digits } else { 0 }
}

fn bars(start: &Term, count: usize, generations: usize, before: i32) -> Vec<Bar> {
    let place = |index: UBig| usize::try_from(index - &start.index).ok().filter(|&place| place < count);
    let powers = successors(Some(start.index.clone().next_power_of_two()), |power| Some(power << 1));
    let powers: Vec<usize> = powers.map_while(place).collect();
    let records = record::onwards_from(&(&start.index << generations));
    let records: Vec<usize> = records.map_while(|index| place(index >> generations)).collect();
    let first = &start.index % AXIS_PERIOD + if start.index < AXIS_PERIOD.into() { 0 } else { AXIS_PERIOD };
    let bar = |(place, block): (usize, Block)| {
        let mark = if powers.contains(&place) {
            Some(('▲', Role::Text))
        } else {
            records.contains(&place).then_some(('★', Role::Gold))
        };
        let begun = powers.iter().filter(|&&power| power > 0 && power <= place).count();
        let row = (start.index.bit_len() + begun + generations).saturating_sub(1);
        Bar { first: (first + place as u64) << generations, block, mark, row, along: place as i32 - before }
    };
    start.outline(count, generations).into_iter().enumerate().map(bar).collect()
}

fn scale(marked: &Block, bars: usize, generations: usize, width: u16) -> String {
    let terms = format!("{} terms", grouped(bars << generations));
    if generations == 0 {
        return format!("{terms}, one to a bar");
    }
    let [least, greatest] =
        [&marked.least, &marked.greatest].map(|value| brief::number(value, (width.saturating_sub(50) / 2).max(7)));
    let ways = [
        format!("{terms}, {} to a bar; this bar runs {least} to {greatest}", grouped(1 << generations)),
        format!("{terms}; here {least} to {greatest}"),
    ];
    ways.into_iter().find(|way| way.chars().count() <= width.into()).unwrap_or(terms)
}

/// Indices under their bars, as many as fit apart.
fn axis(bars: &[Bar], pitch: u16, generations: usize, area: Rect, buf: &mut Buffer, ui: &Ui) {
    let label = |bar: &Bar| {
        if bar.first < LEAST_SHORTENED { bar.first.to_string() } else { format!("…{:06}", bar.first % 1_000_000) }
    };
    let longest = bars.last().map_or(1, |bar| cells(label(bar).chars().count()));
    let every = (longest + 1 + u16::from(pitch == 1)).div_ceil(pitch).next_power_of_two();
    for (x, bar) in (0..).zip(bars).filter(|(_, bar)| (bar.first >> generations).is_multiple_of(every.into())) {
        let text = label(bar);
        let length = cells(text.chars().count());
        let start = x * pitch + pitch.saturating_sub(1 + length);
        if start + length <= area.width {
            let role = if bar.along == 0 { Role::Accent } else { Role::Muted };
            ui.span(text, role).render(part(area, start, 0, length, 1), buf);
        }
    }
}
