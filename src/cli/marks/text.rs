//! The marks as text: a table of the pupils, the steps that most of them missed, and their written answers.

use unicode_width::UnicodeWidthStr;

use super::written_steps;
use crate::{
    play::{
        learn::Lesson,
        marks::{LessonMarks, Marks, MissedStep, Pupil},
    },
    text::{counted, joined, shortened},
};

const MOST_MISSED_STEPS_SHOWN: usize = 5;
const WIDEST_STEP_TEXT: usize = 72;
const LEGEND: &str = "Each mark counts the steps that were right at the first try, with no help.\n\
    A lesson with * is not finished, and one with - is not begun.";

pub(super) fn report(title: &str, marks: &Marks) -> String {
    let heading = format!("{title}: {}", counted(marks.pupils.len(), "pupil"));
    let mut paragraphs = vec![heading, table(marks), LEGEND.into(), most_missed(marks)];
    for lesson in &marks.lessons {
        paragraphs.extend(written_steps(lesson).map(|index| written_answers(lesson, index, marks)));
    }
    paragraphs.join("\n\n")
}

fn label(pupil: &Pupil) -> String {
    match pupil.files.last() {
        Some(file) if pupil.has_a_namesake => format!("{} ({file})", pupil.name),
        _ => pupil.name.to_string(),
    }
}

fn table(marks: &Marks) -> String {
    let mut headings = vec!["name".to_owned()];
    headings.extend(marks.lessons.iter().map(|lesson| lesson.id.clone()));
    headings.extend(["total".into(), "helped".into()]);
    let mut rows = vec![headings];
    for pupil in &marks.pupils {
        let lessons: Vec<LessonMarks> = marks.lessons.iter().map(|lesson| pupil.marks(lesson)).collect();
        let total = |count: fn(&LessonMarks) -> usize| lessons.iter().map(count).sum::<usize>();
        let mut row = vec![label(pupil)];
        row.extend(lessons.iter().map(cell));
        row.push(format!("{}/{}", total(|lesson| lesson.first_try), total(|lesson| lesson.steps)));
        row.push(total(|lesson| lesson.helped).to_string());
        rows.push(row);
    }
    in_columns(&rows)
}

fn cell(marks: &LessonMarks) -> String {
    if !marks.is_begun {
        return "-".into();
    }
    let sign = if marks.is_done { "" } else { "*" };
    format!("{}/{}{sign}", marks.first_try, marks.steps)
}

fn in_columns(rows: &[Vec<String>]) -> String {
    let width_of = |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..rows[0].len()).map(width_of).collect();
    let lines = rows.iter().map(|row| {
        let cells = row.iter().zip(&widths).map(|(cell, width)| format!("{cell}{}", " ".repeat(width - cell.width())));
        joined(cells, "  ").trim_end().to_owned()
    });
    joined(lines, "\n")
}

fn most_missed(marks: &Marks) -> String {
    let steps = marks.missed_steps();
    if steps.is_empty() {
        return "Nobody missed a step.".into();
    }
    let mut lines = vec!["The most missed steps".to_owned()];
    for MissedStep { lesson, index, missed, tried, mistakes } in steps.iter().take(MOST_MISSED_STEPS_SHOWN) {
        lines.push(format!("  {}, step {}: missed by {missed} of the {tried} who tried it", lesson.id, index + 1));
        let text = &lesson.steps[*index].say;
        if !text.is_empty() {
            lines.push(format!("    {}", shortened(text, WIDEST_STEP_TEXT)));
        }
        if !mistakes.is_empty() {
            lines.push(format!("    Wrong answers: {mistakes}"));
        }
    }
    lines.join("\n")
}

fn written_answers(lesson: &Lesson, index: usize, marks: &Marks) -> String {
    let mut lines = vec![format!("{}, step {}: {}", lesson.id, index + 1, lesson.steps[index].say)];
    for pupil in &marks.pupils {
        lines.extend(pupil.written(lesson, index).map(|answer| format!("  {}: {answer}", label(pupil))));
    }
    if lines.len() == 1 {
        lines.push("  Nobody has answered.".into());
    }
    lines.join("\n")
}
