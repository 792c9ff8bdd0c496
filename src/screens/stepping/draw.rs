//! The stepping-number browser.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Length, Min},
        Layout, Rect,
    },
    text::{Line, Span},
    widgets::Widget,
};

use super::{Entry, SteppingScreen, View, counts, counts::Counts, emblem::GROUND, staircase::Staircase, tree::Tree};
use crate::{
    math::{UBig, stepping::Numeral},
    screens::explorer::{
        brief,
        draw::{Prompt, ViewTabs, caption, on_background},
        tint,
    },
    text::capitalised,
    ui::{
        Ui,
        drawn::{Measures, Target},
        geometry::{cells, middle, part, row},
        keys::Action,
        theme::Role,
        widgets::Clipped,
    },
};

const MOST_COLUMNS: usize = 16;
/// A screen of longer numbers, with a colour for each digit, is only a blur, and slow to send.
const LONGEST_TINTED: usize = 8;

pub(super) fn draw(screen: &SteppingScreen, [top, body]: [Rect; 2], buf: &mut Buffer, ui: &Ui) {
    ViewTabs { ui, title: "Stepping numbers", views: View::ALL, current: screen.view as usize }.render(top, buf);
    let prompt = screen.prompt.as_ref().map(|(entry, field)| {
        let hint = match entry {
            Entry::From | Entry::To => "A number, like 5000 or 10^40.",
            Entry::Base => "How many different digits there are: 10 as usual, or from 2 to 36.",
            Entry::GoTo => "A value, or #20 for the 20th.",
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
    let invitation = format!("Press {} and type any number to see its staircase.", ui.keys.key(Action::Choose));
    let notice = match screen.view {
        View::List => {
            [meaning.as_str(), "So each number is a staircase, and here its steps up and down have their own colours."]
        }
        View::Tree => [
            "Each digit branches down and up, unless it is at an edge.",
            "Beside a branch: how many of this length, in the range, lie under it.",
        ],
        View::Counts => [growth.as_str(), pattern],
        View::Check => [invitation.as_str(), "The first step that breaks the rule is marked ✗."],
    };
    let area = caption(prompt, notice, body, buf, ui);
    on_background(GROUND, area, buf, ui, |area, buf| view(screen, area, buf, ui));
}

fn view(screen: &SteppingScreen, area: Rect, buf: &mut Buffer, ui: &Ui) {
    let [above, area] = Layout::vertical([Length(if ui.is_compact { 1 } else { 2 }), Min(0)]).areas(area);
    settings(screen, row(above, 0), buf, ui);
    match (screen.view, &screen.marked, screen.under_check()) {
        (View::Counts, ..) => Counts { ui, screen, is_last: false }.render(area, buf),
        (View::Check, _, Some(number)) => check(screen, number, area, buf, ui),
        (View::List, Some(marked), _) => list(screen, marked, area, buf, ui),
        (View::Tree, Some(marked), _) => Tree { ui, screen, marked }.render(area, buf),
        _ => {
            let text = format!(
                "This range is empty: it holds no stepping number. {} and {} change its bounds.",
                ui.keys.key(Action::From),
                ui.keys.key(Action::To)
            );
            Clipped::new(ui.wrapped(&text, Role::Text, area.width)).centred().render(area, buf);
        }
    }
}

/// `from 100 to 999  rule step  base 10`, each of which a click changes.
fn settings(screen: &SteppingScreen, area: Rect, buf: &mut Buffer, ui: &Ui) {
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
    let width: usize = parts.iter().map(|(name, value, _)| name.len() + value.chars().count()).sum();
    let (area, mut x) = (middle(area, cells(width), 1), 0);
    for (name, value, action) in parts {
        let line = Line::from(vec![ui.span(name, Role::Muted), ui.bold(value, Role::Text)]);
        let covered = part(area, x, 0, cells(line.width()), 1);
        line.render(covered, buf);
        ui.target(covered, Target::Action(action));
        x += covered.width;
    }
}

fn list(screen: &SteppingScreen, marked: &Numeral, area: Rect, buf: &mut Buffer, ui: &Ui) {
    let range = &screen.range;
    let below = match area.height {
        ..12 => area.height.saturating_sub(4).clamp(2, 4),
        height if range.count > UBig::from(40u8) => height * 2 / 5 + 1,
        height => height * 3 / 5 + 1,
    };
    let gap = u16::from(below > 6);
    let figure = |number: &UBig| brief::number(number, area.width.saturating_sub(14) / 2);
    let rank = vec![
        ui.span("number ", Role::Muted),
        ui.bold(figure(&(&screen.offset + 1u8)), Role::Accent),
        ui.span(" of ", Role::Muted),
        ui.bold(figure(&range.count), Role::Text),
    ];
    let [area, ranked, stairs] = Layout::vertical([Min(0), Length(1), Length(below - 1 - gap)]).areas(area);
    Clipped::line(rank).centred().render(ranked, buf);
    Staircase { ui, screen, number: marked }.render(stairs, buf);
    let area = Rect { height: area.height.saturating_sub(gap), ..area };

    let longest = range
        .onwards(&(&screen.offset + MOST_COLUMNS * usize::from(area.height)).min(&range.count - 1u8))
        .next()
        .map_or(1, |last| last.len());
    let width = cells(longest).min(area.width.saturating_sub(2)).min((area.width / 2).saturating_sub(2).max(42));
    let pitch = width + if area.width < 56 { 1 } else { 2 };
    let (columns, rows) = (usize::from(area.width / pitch).clamp(1, MOST_COLUMNS), usize::from(area.height.max(1)));
    let columns = if columns > 8 { columns / 8 * 8 } else { columns };
    let columns = if UBig::from(8 * rows) >= range.count { columns.min(8) } else { columns };
    ui.measure(Measures { columns, rows, overflow: 0 });
    let (row, all_rows) = (&screen.offset / columns, (&range.count - 1u8) / columns + 1u8);
    let small = |number: UBig| usize::try_from(number).unwrap_or(usize::MAX);
    let above =
        screen.rows_above.min(rows - 1).max(rows.saturating_sub(small(&all_rows - &row))).min(small(row.clone()));
    let spacing = if small(all_rows.clone()).saturating_mul(2) < rows { 2 } else { 1 };
    let area = middle(area, cells(columns) * pitch, cells(small(all_rows)).saturating_mul(spacing));
    let before = (above * columns + &screen.offset % columns) as i32;
    for (offset, number) in range.onwards(&((row - above) * columns)).take(columns * rows).enumerate() {
        let (cell, along) = (
            part(area, cells(offset % columns) * pitch, cells(offset / columns) * spacing, width, 1),
            offset as i32 - before,
        );
        let text = brief::digits(&number.to_string(), width);
        let line = match number.digits() {
            _ if along == 0 => Span::styled(text, ui.skin.marked()).into(),
            digits if digits.len() > LONGEST_TINTED.min(width.into()) => ui.span(text, Role::Text).into(),
            digits => Line::from_iter(
                text.chars()
                    .enumerate()
                    .map(|(place, digit)| Span::styled(digit.to_string(), tint::of_step(ui, digits, place))),
            ),
        };
        line.right_aligned().render(cell, buf);
        ui.target(cell, Target::along(along));
    }
}

fn check(screen: &SteppingScreen, number: &Numeral, area: Rect, buf: &mut Buffer, ui: &Ui) {
    let name = brief::digits(&number.to_string(), area.width.saturating_sub(26));
    let lines = match screen.range.numbers.fault(number) {
        None => ui.wrapped(&format!("✓ {name} is a stepping number."), Role::Good, area.width),
        Some(fault) => ui.wrapped(&format!("✗ {name}: {fault}."), Role::Bad, area.width),
    };
    let [verdict, stairs] = Layout::vertical([Length(cells(lines.len())), Min(0)]).areas(area);
    Clipped::new(lines).centred().render(verdict, buf);
    Staircase { ui, screen, number }.render(stairs, buf);
}
