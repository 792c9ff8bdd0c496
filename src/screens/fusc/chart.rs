//! Bars: labelled terms close up, and the true extremes of whole blocks from far away.

use dashu_int::ops::{BitTest, PowerOfTwo};
use ratatui::layout::Rect;

use super::FuscScreen;
use crate::{
    math::{
        UBig,
        fusc::{Block, Term, record},
        number::ratio,
    },
    screens::{canvas::Canvas, explorer::brief, widgets::bar},
    text::grouped,
    ui::{
        area::{Area, cells},
        drawn::{Measures, Target},
        theme::Role,
    },
};

/// Close up, this many terms are shown if the window can hold them.
const OPENING_TERMS: u16 = 50;
const WIDEST_LABEL: u16 = 7;
const LEAST_BAND_HEIGHT: u16 = 6;

struct Bar {
    first: UBig,
    block: Block,
    mark: Option<(char, Role)>,
    /// How many bars after the cursor's.
    along: i32,
}

pub(crate) fn draw(canvas: &mut Canvas, mut area: Rect, fusc: &FuscScreen) {
    let generations = fusc.generations();
    let cursor = fusc.term.ancestor(generations);
    let note = area.cut_top(u16::from(fusc.zoom > 0 || area.height > 20));
    let label_width = if fusc.zoom == 0 { label_width(&cursor) } else { 0 };
    let pitch = match label_width {
        0 => {
            if fusc.zoom == 0 {
                3
            } else {
                1
            }
        }
        _ => label_width + 1,
    };
    let per_band = (area.width / pitch).max(1);
    let bands =
        if fusc.zoom == 0 { OPENING_TERMS.div_ceil(per_band).min(area.height / LEAST_BAND_HEIGHT).max(1) } else { 1 };
    let count = usize::from(per_band * bands);
    canvas.measure(Measures { columns: count, ..Measures::default() });

    let before = fusc.bars_before.min(count - 1).min(usize::try_from(&cursor.index).unwrap_or(usize::MAX)) as i32;
    let bars = bars(cursor.offset(-before), count, generations, before);
    let tallest = bars.iter().map(|bar| &bar.block.greatest).max().cloned().unwrap_or(UBig::ONE);
    if fusc.zoom > 0 {
        canvas.centre(
            note,
            canvas.span(scale(&bars[before as usize].block, count, generations, note.width), Role::Muted),
        );
    }
    let band_height = ((area.height + 1) / bands).saturating_sub(1);
    for band in bars.chunks(per_band.into()) {
        let mut room = area.cut_top(band_height).middle(per_band * pitch, band_height);
        area.cut_top(1);
        axis(canvas, room.cut_bottom(1), band, pitch);
        let marks = room.cut_bottom(u16::from(label_width == 0 || room.height > 4));
        for (x, item) in (0..).zip(band) {
            let mut column = room.part(x * pitch, 0, (pitch - 1).max(1), room.height);
            let mark = marks.part(x * pitch, 0, column.width, 1);
            canvas.target(column.union(mark), Target::along(item.along << generations));
            let role = if item.along == 0 { Role::Accent } else { Role::Token };
            let style = canvas.skin.style(role);
            let whole = column;
            column.cut_top(u16::from(label_width > 0));
            let rows = bar(canvas, column, ratio(&item.block.greatest, &tallest), style);
            if generations > 0 {
                foot(canvas, column, ratio(&item.block.least, &tallest), rows, role);
            }
            if label_width > 0 {
                let label = canvas.right(
                    whole.row(whole.height.saturating_sub(rows + 1)),
                    canvas.span(item.block.greatest.to_string(), Role::Text),
                );
                canvas
                    .restyle(label, if item.along == 0 { canvas.skin.marked() } else { canvas.skin.style(Role::Text) });
            }
            if let Some((glyph, role)) = item.mark {
                canvas.right(mark, canvas.span(glyph, role));
            }
            if item.along == 0 && label_width == 0 {
                canvas.fill(whole.part(0, 0, 1, whole.height - rows), '│', style);
                canvas.restyle(mark, canvas.skin.marked());
            }
        }
    }
}

/// A block's least term, inside a bar that is `rows` high: in a darker shade, or else in a pattern.
fn foot(canvas: &mut Canvas, mut column: Rect, share: f64, rows: u16, role: Role) {
    let (skin, height) = (canvas.skin, share * f64::from(column.height));
    if skin.shade(role) != skin.colour(role) && !skin.ascii && height <= f64::from(rows.saturating_sub(1)) {
        bar(canvas, column, share, skin.style(role).fg(skin.shade(role)).bg(skin.colour(role)));
    } else {
        canvas.fill(column.cut_bottom(height.round() as u16), '▒', skin.style(role));
    }
}

/// Room for any value near the cursor, so that the bars keep their width as it moves; 0 if they are too long to label.
fn label_width(cursor: &Term) -> u16 {
    let block = cursor.ancestor(6);
    let greatest = block.block(6).greatest.max(block.next().block(6).greatest);
    let digits = u32::try_from(greatest).map_or(u16::MAX, |greatest| cells(greatest.ilog10() + 1));
    if digits <= WIDEST_LABEL { digits } else { 0 }
}

fn bars(start: Term, count: usize, generations: usize, before: i32) -> Vec<Bar> {
    let mut records = record::onwards_from(&(&start.index << generations)).map(|index| index >> generations).peekable();
    let bar = |(term, along): (Term, i32)| {
        let has_record = std::iter::from_fn(|| records.next_if(|record| *record <= term.index)).count() > 0;
        let mark = if term.index.is_power_of_two() {
            Some(('▲', Role::Text))
        } else {
            has_record.then_some(('★', Role::Gold))
        };
        Bar { first: &term.index << generations, block: term.block(generations), mark, along }
    };
    start.onwards().take(count).zip(-before..).map(bar).collect()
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
fn axis(canvas: &mut Canvas, area: Rect, bars: &[Bar], pitch: u16) {
    let label = |bar: &Bar| {
        if bar.first.bit_len() < 30 { bar.first.to_string() } else { format!("…{:06}", &bar.first % 1_000_000u32) }
    };
    let longest = bars.last().map_or(1, |bar| cells(label(bar).chars().count()));
    let every = (longest + 1 + u16::from(pitch == 1)).div_ceil(pitch).next_power_of_two();
    let generations = bars.get(1).map_or(0, |second| (&second.first - &bars[0].first).bit_len() - 1);
    for (x, bar) in (0..).zip(bars).filter(|(_, bar)| (&bar.first >> generations) % every == 0) {
        let text = label(bar);
        let length = cells(text.chars().count());
        let start = x * pitch + pitch.saturating_sub(1 + length);
        if start + length <= area.width {
            let role = if bar.along == 0 { Role::Accent } else { Role::Muted };
            canvas.left(area.part(start, 0, length, 1), canvas.span(text, role));
        }
    }
}
