//! Draws the stepping-number explorer: its tabs, its caption, the line that describes the range, and the current view.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Length, Min},
        Layout, Rect,
    },
    text::Line,
    widgets::Widget,
};

use super::{
    PromptKind, SteppingScreen, View, counts::Counts, emblem::GROUND, list::List, staircase::Staircase, tree::Tree,
};
use crate::{
    math::stepping::{Numeral, Range, Stepping},
    screens::explorer::{
        brief,
        draw::{Prompt, ViewTabs, caption, on_background},
    },
    text::capitalised,
    ui::{
        Ui,
        drawn::Target,
        geometry::{cells, middle, part, row},
        keys::Action,
        theme::Role,
        widgets::Clipped,
    },
};

/// A view that is narrower than this leaves out spaces and words that it can do without.
pub(super) const ROOMY_WIDTH: u16 = 56;

pub(super) fn draw(screen: &SteppingScreen, [header, body]: [Rect; 2], buf: &mut Buffer, ui: &Ui) {
    ViewTabs { ui, title: "Stepping numbers", views: View::ALL, current: screen.view as usize }.render(header, buf);
    let prompt =
        screen.prompt.as_ref().map(|(kind, field)| Prompt { label: kind.word(), field, hint: prompt_hint(*kind) });
    let (first_sentence, second_sentence) = caption_sentences(screen, ui);
    let area = caption(prompt, [&first_sentence, second_sentence], body, buf, ui);
    on_background(GROUND, area, buf, ui, |inside, buf| draw_view(screen, inside, buf, ui));
}

fn prompt_hint(kind: PromptKind) -> &'static str {
    match kind {
        PromptKind::From | PromptKind::To => "A number, like 5000 or 10^40.",
        PromptKind::Base => "How many different digits there are: 10 as usual, or from 2 to 36.",
        PromptKind::GoTo => "A value, or #20 for the 20th.",
        PromptKind::Check => "Any number; it is checked as you type.",
    }
}

fn caption_sentences(screen: &SteppingScreen, ui: &Ui) -> (String, &'static str) {
    match screen.view {
        View::List => (
            format!("{}.", capitalised(screen.rule().meaning())),
            "So each number is a staircase, and here its steps up and down have their own colours.",
        ),
        View::Tree => (
            "Each digit branches down and up, unless it is at an edge.".into(),
            "Beside a branch: how many of this length, in the range, lie under it.",
        ),
        View::Counts => match screen.range.numbers.growth() {
            Some(rate) => (
                format!("In the long run each digit multiplies the count by {rate:.3}."),
                "From three digits on, a count is the sum of the two diagonally above it.",
            ),
            None => ("Under this rule the numbers run out: the digits reach an edge.".into(), ""),
        },
        View::Check => (
            format!("Press {} and type any number to see its staircase.", ui.keys.key(Action::Choose)),
            "The first step that breaks the rule is marked ✗.",
        ),
    }
}

fn draw_view(screen: &SteppingScreen, area: Rect, buf: &mut Buffer, ui: &Ui) {
    let range = &screen.range;
    let settings_rows = if ui.is_compact { 1 } else { 2 };
    let [settings, area] = Layout::vertical([Length(settings_rows), Min(0)]).areas(area);
    draw_settings(range, row(settings, 0), buf, ui);

    let number = if screen.view == View::Check { screen.number_to_check() } else { screen.marked.as_ref() };
    match (screen.view, number) {
        (View::Counts, _) => {
            let marked_digit = number.map_or(0, |number| number.digits()[number.len() - 1]);
            Counts { ui, numbers: &range.numbers, marked_length: screen.length, marked_digit, is_in_a_lesson: false }
                .render(area, buf);
        }
        (View::List, Some(marked)) => {
            List { ui, range, offset: &screen.offset, marked, rows_above: screen.rows_above }.render(area, buf);
        }
        (View::Tree, Some(marked)) => Tree { ui, range, marked, depth: screen.depth }.render(area, buf),
        (View::Check, Some(number)) => draw_check(&range.numbers, number, area, buf, ui),
        (_, None) => draw_empty_range(area, buf, ui),
    }
}

/// Draws a line such as `from 100 to 999   rule step   base 10`. Clicking a setting changes it.
fn draw_settings(range: &Range, area: Rect, buf: &mut Buffer, ui: &Ui) {
    let is_narrow = area.width < ROOMY_WIDTH;
    let [from_label, to_label, rule_label, base_label] =
        if is_narrow { ["", " to ", "  ", "  base "] } else { ["from ", " to ", "   rule ", "   base "] };
    let width_without_bounds = if is_narrow { 24 } else { 36 };
    let bound_width = area.width.saturating_sub(width_without_bounds) / 2;
    let settings = [
        (from_label, brief::digits(&range.low.to_string(), bound_width), Action::From),
        (to_label, brief::digits(&range.high.to_string(), bound_width), Action::To),
        (rule_label, range.numbers.rule.to_string(), Action::Rule),
        (base_label, range.numbers.base.to_string(), Action::Base),
    ];

    let width: usize = settings.iter().map(|(label, value, _)| label.len() + value.chars().count()).sum();
    let area = middle(area, cells(width), 1);
    let mut x = 0;
    for (label, value, action) in settings {
        let line = Line::from(vec![ui.span(label, Role::Muted), ui.bold(value, Role::Text)]);
        let setting_area = part(area, x, 0, cells(line.width()), 1);
        line.render(setting_area, buf);
        ui.target(setting_area, Target::Action(action));
        x += setting_area.width;
    }
}

/// The Check view says whether a number follows the rule, and draws its staircase.
fn draw_check(numbers: &Stepping, number: &Numeral, area: Rect, buf: &mut Buffer, ui: &Ui) {
    const VERDICT_WIDTH: u16 = 26;
    let shown = brief::digits(&number.to_string(), area.width.saturating_sub(VERDICT_WIDTH));
    let verdict = match numbers.fault(number) {
        None => ui.wrapped(&format!("✓ {shown} is a stepping number."), Role::Good, area.width),
        Some(fault) => ui.wrapped(&format!("✗ {shown}: {fault}."), Role::Bad, area.width),
    };
    let [verdict_area, staircase_area] = Layout::vertical([Length(cells(verdict.len())), Min(0)]).areas(area);
    Clipped::new(verdict).centred().render(verdict_area, buf);
    Staircase { ui, numbers, number }.render(staircase_area, buf);
}

fn draw_empty_range(area: Rect, buf: &mut Buffer, ui: &Ui) {
    let from_key = ui.keys.key(Action::From);
    let to_key = ui.keys.key(Action::To);
    let text = format!("This range is empty: it holds no stepping number. {from_key} and {to_key} change its bounds.");
    Clipped::new(ui.wrapped(&text, Role::Text, area.width)).centred().render(area, buf);
}
