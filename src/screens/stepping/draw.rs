//! The stepping-number browser.

use ratatui::{layout::Rect, text::Span};

use super::{Entry, SteppingScreen, View, counts, staircase, tree};
use crate::{
    math::{UBig, stepping::Numeral},
    screens::{
        canvas::Canvas,
        explorer::{
            brief,
            draw::{Prompt, caption, tabs},
        },
    },
    text::capitalised,
    ui::{
        area::{Area, cells},
        drawn::{Measures, Target},
        keys::Action,
        theme::Role,
    },
};

const MOST_COLUMNS: usize = 16;

pub(crate) fn draw(canvas: &mut Canvas, screen: &SteppingScreen, top: Rect, mut body: Rect) {
    tabs(canvas, top, "Stepping numbers", View::ALL, screen.view as usize);
    let prompt = screen.prompt.as_ref().map(|(entry, field)| {
        let hint = match entry {
            Entry::From | Entry::To => "A number in this base, like 5000 or 10^40.",
            Entry::Base => "From 2 to 36.",
            Entry::GoTo => "A value, or a rank like #20.",
            Entry::Check => "Any number; it is checked as you type.",
        };
        Prompt { label: entry.word(), field, hint }
    });
    let meaning = format!("{}.", capitalised(screen.range.numbers.rule.meaning()));
    let growth = counts::growth(screen);
    let pattern = if screen.range.numbers.growth().is_some() {
        "From three digits on, a count is the sum of the two diagonally above it."
    } else {
        ""
    };
    let notice = match screen.view {
        View::List => [meaning.as_str(), "So each number is a staircase that never jumps and never stays level."],
        View::Tree => [
            "Each digit branches down and up, unless it is at an edge.",
            "Beside a branch: how many of this length, in the range, lie under it.",
        ],
        View::Counts => [growth.as_str(), pattern],
        View::Check => [
            "Press Enter and type any number to see its staircase.",
            "The first step that breaks the rule is marked ✗.",
        ],
    };
    caption(canvas, &mut body, prompt, notice);
    let mut area = canvas.frame(body, "");
    settings(canvas, area.cut_top(1), screen);
    area.cut_top(u16::from(!canvas.is_compact()));
    match (screen.view, &screen.marked, screen.under_check()) {
        (View::Counts, ..) => counts::draw(canvas, area, screen),
        (View::Check, _, Some(number)) => check(canvas, area, screen, number),
        (View::List, Some(marked), _) => list(canvas, area, screen, marked),
        (View::Tree, Some(marked), _) => tree::draw(canvas, area, screen, marked),
        _ => {
            let text = format!(
                "This range is empty: it holds no stepping number. {} and {} change its bounds.",
                Action::From.key(),
                Action::To.key()
            );
            canvas.centred_lines(area, &canvas.wrapped(&text, Role::Text, area.width));
        }
    }
}

/// `from 100 to 999  rule step  base 10`, each of which a click changes.
fn settings(canvas: &mut Canvas, area: Rect, screen: &SteppingScreen) {
    let (range, is_compact) = (&screen.range, area.width < 56);
    let bound = |bound: &Numeral| {
        brief::digits(&bound.to_string(), area.width.saturating_sub(if is_compact { 24 } else { 36 }) / 2)
    };
    let parts = [
        (if is_compact { "" } else { "from " }, bound(&range.low), Action::From),
        (" to ", bound(&range.high), Action::To),
        (if is_compact { "  " } else { "   rule " }, range.numbers.rule.to_string(), Action::Rule),
        (if is_compact { "  base " } else { "   base " }, range.numbers.base.to_string(), Action::Base),
    ];
    let mut row =
        area.middle(cells(parts.iter().map(|(name, value, _)| name.len() + value.chars().count()).sum::<usize>()), 1);
    for (name, value, action) in parts {
        let covered = canvas.left(row, vec![canvas.span(name, Role::Muted), canvas.bold(value, Role::Text)]);
        canvas.target(row.cut_left(covered.width), Target::Action(action));
    }
}

fn list(canvas: &mut Canvas, mut area: Rect, screen: &SteppingScreen, marked: &Numeral) {
    let range = &screen.range;
    let mut stairs = area.cut_bottom(if area.height < 12 {
        area.height.saturating_sub(4).clamp(2, 4)
    } else {
        area.height * if range.count > UBig::from(40u8) { 2 } else { 3 } / 5 + 1
    });
    let figure = |number: &UBig| brief::number(number, area.width.saturating_sub(12) / 2);
    let rank = vec![
        canvas.span("rank ", Role::Muted),
        canvas.bold(figure(&(&screen.offset + 1u8)), Role::Accent),
        canvas.span(" of ", Role::Muted),
        canvas.bold(figure(&range.count), Role::Text),
    ];
    canvas.centre(stairs.cut_top(if stairs.height > 6 { 2 } else { 1 }).cut_bottom(1), rank);
    staircase::draw(canvas, stairs, screen, marked);

    let longest = range
        .onwards(&(&screen.offset + MOST_COLUMNS * usize::from(area.height)).min(&range.count - 1u8))
        .next()
        .map_or(1, |last| last.len());
    let width = cells(longest).min(area.width.saturating_sub(2)).min((area.width / 2).saturating_sub(2).max(42));
    let pitch = width + if area.width < 56 { 1 } else { 2 };
    let (columns, rows) = (usize::from(area.width / pitch).clamp(1, MOST_COLUMNS), usize::from(area.height.max(1)));
    let columns = if columns > 8 { columns / 8 * 8 } else { columns };
    let columns = if UBig::from(8 * rows) >= range.count { columns.min(8) } else { columns };
    canvas.measure(Measures { columns, rows, overflow: 0 });
    let (row, all_rows) = (&screen.offset / columns, (&range.count - 1u8) / columns + 1u8);
    let small = |number: UBig| usize::try_from(number).unwrap_or(usize::MAX);
    let above =
        screen.rows_above.min(rows - 1).max(rows.saturating_sub(small(&all_rows - &row))).min(small(row.clone()));
    let spacing = if small(all_rows.clone()).saturating_mul(2) < rows { 2 } else { 1 };
    let area = area.middle(cells(columns) * pitch, cells(small(all_rows)).saturating_mul(spacing));
    let before = (above * columns + &screen.offset % columns) as i32;
    for (offset, number) in range.onwards(&((row - above) * columns)).take(columns * rows).enumerate() {
        let (cell, along) = (
            area.part(cells(offset % columns) * pitch, cells(offset / columns) * spacing, width, 1),
            offset as i32 - before,
        );
        let style = if along == 0 { canvas.skin.marked() } else { canvas.skin.style(Role::Text) };
        canvas.right(cell, Span::styled(brief::digits(&number.to_string(), width), style));
        canvas.target(cell, Target::along(along));
    }
}

fn check(canvas: &mut Canvas, mut area: Rect, screen: &SteppingScreen, number: &Numeral) {
    let name = brief::digits(&number.to_string(), area.width.saturating_sub(26));
    let lines = match screen.range.numbers.fault(number) {
        None => canvas.wrapped(&format!("✓ {name} is a stepping number."), Role::Good, area.width),
        Some(fault) => canvas.wrapped(&format!("✗ {name}: {fault}."), Role::Bad, area.width),
    };
    canvas.centred_lines(area.cut_top(cells(lines.len())), &lines);
    staircase::draw(canvas, area, screen, number);
}
