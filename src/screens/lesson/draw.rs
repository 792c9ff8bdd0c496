//! Lays out a step: its header, its table, and the words that go below or beside the table.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Length, Min},
        Layout, Margin, Rect,
    },
    style::Stylize,
    text::Line,
    widgets::Widget,
};

use super::{LessonScreen, answer_box::AnswerBox, table};
use crate::{
    play::learn::{Attempt, Task},
    rules::{BoardShape, Tiling},
    ui::{
        Ui,
        geometry::{cells, middle},
        theme::Role,
        widgets::{Clipped, Header},
    },
};

/// In a window at least this wide, a tall board has the words beside it.
const WIDTH_FOR_WORDS_BESIDE: u16 = 80;
/// In a body at least this tall, the words below the table get an extra row.
const HEIGHT_FOR_AN_EXTRA_ROW: u16 = 26;
const WIDEST_WORDS_BESIDE: u16 = 44;
const WIDEST_WORDS_BELOW: u16 = 84;
/// In a column of words narrower than this, a blank line parts the paragraphs.
const NARROW_COLUMN: u16 = 40;
const LEAST_QUESTION_ROWS: u16 = 3;
/// A long question may leave too few rows to show its board at all.
const LEAST_TABLE_ROWS: u16 = 3;
/// The header shows a dot for each step, unless the lesson has more steps than this.
const MOST_DOTS: usize = 12;

pub(super) fn draw(screen: &LessonScreen, [top, body]: [Rect; 2], buf: &mut Buffer, ui: &Ui) {
    let attempt = &screen.attempt;
    let lesson = &attempt.lesson;
    Header::new(ui, &["Learn", &lesson.chapter, &lesson.name]).aside(progress(attempt, ui)).render(top, buf);

    if let Some(answer_box) = &screen.answer_box {
        draw_own_question(screen, answer_box, body, buf, ui);
        return;
    }
    let has_words_beside = has_tall_table(attempt) && body.width >= WIDTH_FOR_WORDS_BESIDE && !ui.is_compact;
    let [table_area, words_area] =
        if has_words_beside { split_with_words_beside(body) } else { split_with_words_below(screen, body, ui) };
    table::draw(screen, table_area, buf, ui);
    Clipped::new(words(screen, words_area.width, ui)).centred().render(words_area, buf);
}

/// Draws the table, then the question, and then the place for its answer.
fn draw_own_question(screen: &LessonScreen, answer_box: &AnswerBox, body: Rect, buf: &mut Buffer, ui: &Ui) {
    let width = width_of_words_below(body, ui);
    let lines = words(screen, width, ui);
    let gap = if ui.is_compact { 0 } else { 1 };
    let box_rows = answer_box.height(width, ui).min(body.height / 2);
    // The words keep a spare row for a message, so that the table seldom changes size.
    let word_rows = (cells(lines.len()) + gap).max(LEAST_QUESTION_ROWS + gap).min(body.height - box_rows);
    let rows = word_rows + box_rows;

    let [table_area, below] = Layout::vertical([Min(0), Length(rows)]).areas(body);
    if table_area.height >= LEAST_TABLE_ROWS {
        table::draw(screen, table_area, buf, ui);
    }
    let [words_area, box_area] = Layout::vertical([Min(0), Length(box_rows)]).areas(middle(below, width, rows));
    Clipped::new(lines).centred().render(words_area, buf);
    answer_box.draw(box_area, buf, ui);
}

fn width_of_words_below(body: Rect, ui: &Ui) -> u16 {
    if ui.is_compact { body.width } else { (body.width - 2).min(WIDEST_WORDS_BELOW) }
}

fn has_tall_table(attempt: &Attempt) -> bool {
    match &attempt.task {
        Task::Drill(drill, _) => drill.tiling == Tiling::Grid,
        _ => attempt.game().is_some_and(|game| game.shape() == BoardShape::Tall),
    }
}

fn split_with_words_beside(body: Rect) -> [Rect; 2] {
    let width = (body.width * 3 / 10).min(WIDEST_WORDS_BESIDE);
    let [table_area, beside] = Layout::horizontal([Min(0), Length(width)]).areas(body);
    [table_area, beside.inner(Margin::new(1, 0))]
}

fn split_with_words_below(screen: &LessonScreen, body: Rect, ui: &Ui) -> [Rect; 2] {
    let width = width_of_words_below(body, ui);
    // Short words get as many rows as usual ones, so that the table seldom changes size.
    let usual_rows = if ui.is_compact {
        3
    } else if body.height < HEIGHT_FOR_AN_EXTRA_ROW {
        4
    } else {
        5
    };
    let needed_rows = cells(words(screen, width, ui).len());
    let has_only_words = matches!(screen.attempt.task, Task::Read(None));
    let rows = if has_only_words { body.height } else { needed_rows.max(usual_rows).min(body.height / 2) };
    let [table_area, below] = Layout::vertical([Min(0), Length(rows)]).areas(body);
    [table_area, middle(below, width, rows)]
}

/// How far through the lesson the learner is, for the header.
fn progress(attempt: &Attempt, ui: &Ui) -> Line<'static> {
    let done = attempt.reached.step;
    if attempt.lesson.is_endless {
        return ui.span(format!("{done} solved"), Role::Gold).into();
    }
    let current = done + 1;
    let steps = attempt.lesson.steps.len();
    if ui.is_compact || steps > MOST_DOTS {
        return ui.span(format!("{current}/{steps}"), Role::Muted).into();
    }
    Line::from(vec![
        ui.span(format!("step {current} of {steps}  "), Role::Muted),
        ui.span("●".repeat(done), Role::Good),
        ui.span("●", Role::Accent),
        ui.span("○".repeat(steps - current), Role::Muted),
    ])
}

/// What the step says, followed by the latest message or else by the game's rules.
///
/// A message replaces what the step says if the step is no longer being asked. In a compact window it always does,
/// unless the step's text is itself the question.
fn words(screen: &LessonScreen, width: u16, ui: &Ui) -> Vec<Line<'static>> {
    let attempt = &screen.attempt;
    let mut lines = Vec::new();
    let has_room_for_both = !ui.is_compact || screen.answer_box.is_some();
    if screen.message.is_none() || (screen.is_asking() && has_room_for_both) {
        lines.extend(ui.by_sentence(&instruction(attempt), Role::Text, width).into_iter().map(Line::bold));
    }
    if width < NARROW_COLUMN && !ui.is_compact {
        lines.push(Line::default());
    }
    if let Some(message) = &screen.message {
        lines.extend(message.lines(width, ui));
    } else {
        let rules = rules(attempt, width, ui);
        if !ui.is_compact || lines.len() + rules.len() <= most_compact_lines(attempt) {
            lines.extend(rules);
        }
    }
    lines
}

/// The step's own text, or the task's instruction if the step has none.
fn instruction(attempt: &Attempt) -> String {
    let text = &attempt.step().say;
    if text.is_empty() { attempt.instruction() } else { text.clone() }
}

fn rules(attempt: &Attempt, width: u16, ui: &Ui) -> Vec<Line<'static>> {
    if let Task::Answer(question, None) = &attempt.task {
        return ui.wrapped(question.instruction(), Role::Muted, width);
    }
    let is_packing_bundles = matches!(&attempt.task, Task::Drill(drill, _) if drill.tiling == Tiling::Bundles);
    match attempt.rules() {
        Some(rules) if !is_packing_bundles => ui.by_sentence(&rules, Role::Muted, width),
        _ => Vec::new(),
    }
}

/// A compact window leaves out the rules if they would take the words past this many lines.
///
/// A drill allows more, because it cannot be done without the rules. A tall board allows fewer, because it needs the
/// rows itself.
fn most_compact_lines(attempt: &Attempt) -> usize {
    if matches!(attempt.task, Task::Drill(..)) {
        5
    } else if has_tall_table(attempt) {
        3
    } else {
        4
    }
}
