//! How many there are of each length and last digit, whatever the bounds.

use ratatui::{layout::Rect, text::Span};

use super::SteppingScreen;
use crate::{
    math::{
        UBig,
        number::ratio,
        stepping::{MOST_DIGITS, digit_symbol},
    },
    screens::{canvas::Canvas, explorer::brief, widgets::bar},
    ui::{
        area::{Area, cells, window},
        drawn::{Measures, Target},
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

pub(crate) fn draw(canvas: &mut Canvas, mut area: Rect, screen: &SteppingScreen) {
    let numbers = &screen.range.numbers;
    let chart = area.cut_bottom(if area.height < 9 { 2 } else { area.height / 3 + 1 });
    let heading = area.cut_top(1);
    let lengths = window(MOST_DIGITS, screen.length - 1, area.height.into());
    canvas.measure(Measures { rows: lengths.len(), ..Measures::default() });
    let rows: Vec<Vec<UBig>> = lengths.clone().map(|place| numbers.by_last_digit(place + 1)).collect();
    let totals: Vec<UBig> = rows.iter().map(|row| row.iter().sum()).collect();
    let base = u16::from(screen.base().get());
    let longest = totals.iter().max().map_or(1, |total| cells(total.to_string().len()));
    let total_width = longest.clamp(5, (area.width / 5).max(14)) + 1;
    let spare = area.width.saturating_sub(LENGTH_WIDTH + total_width + GROWTH_WIDTH);
    let pitch = (spare / base).min(longest.max(5) + 2).max(longest.min(7) + 1);
    let own_digit = screen.marked.as_ref().map_or(0, |marked| marked.digits()[marked.len() - 1]);
    let digits = window(base.into(), own_digit.into(), (spare / pitch).into());
    let width = LENGTH_WIDTH + total_width + GROWTH_WIDTH + pitch * cells(digits.len());

    let write = |canvas: &mut Canvas, line: Rect, lead: [Span; 3], cell: &dyn Fn(usize) -> Span<'static>| {
        let mut line = line.middle(width, 1);
        for (width, span) in [LENGTH_WIDTH, total_width, GROWTH_WIDTH]
            .into_iter()
            .zip(lead)
            .chain(digits.clone().map(|digit| (pitch, cell(digit))))
        {
            canvas.right(line.cut_left(width), span);
        }
    };
    let (muted, text) = (canvas.skin.style(Role::Muted), canvas.skin.style(Role::Text));
    write(canvas, heading, ["digits", "total", "growth"].map(|name| Span::styled(name, muted)), &|digit| {
        Span::styled(format!("…{}", digit_symbol(digit as u8)), muted)
    });
    let mut before: Option<UBig> = (lengths.start > 0).then(|| numbers.by_last_digit(lengths.start).iter().sum());
    for (y, ((place, row), total)) in (0..).zip(lengths.zip(&rows).zip(totals)) {
        let is_marked = place + 1 == screen.length;
        let rate = before
            .filter(|before| !before.is_zero())
            .map_or(String::new(), |before| format!("×{:.3}", ratio(&total, &before)));
        let length = Span::styled(format!(" {} ", place + 1), if is_marked { canvas.skin.marked() } else { muted });
        let lead =
            [length, canvas.bold(brief::number(&total, total_width - 1), Role::Token), Span::styled(rate, muted)];
        let style = if is_marked { canvas.skin.style(Role::Accent).bold() } else { text };
        write(canvas, area.row(y), lead, &|digit| Span::styled(brief::count(&row[digit], pitch - 1), style));
        canvas.target(area.row(y), Target::Row(place + 1));
        before = Some(total);
    }
    last_digits(canvas, chart, &numbers.by_last_digit(screen.length), screen.length);
}

fn last_digits(canvas: &mut Canvas, mut area: Rect, counts: &[UBig], length: usize) {
    if area.height > 3 {
        canvas.centre(
            area.cut_top(if area.height > 5 { 2 } else { 1 }).cut_bottom(1),
            canvas.span(format!("length {length}, by last digit"), Role::Muted),
        );
    }
    let pitch = (area.width / cells(counts.len())).clamp(1, 10);
    let mut area = area.middle(pitch * cells(counts.len()), area.height);
    let tallest = counts.iter().max().cloned().unwrap_or(UBig::ONE);
    for (digit, count) in (0..).zip(counts) {
        let mut column = area.cut_left(pitch).cut_left((pitch - 1).max(1));
        canvas.centre(column.cut_bottom(1), canvas.span(digit_symbol(digit), Role::Muted));
        bar(canvas, column, ratio(count, &tallest), canvas.skin.style(Role::Token));
    }
}
