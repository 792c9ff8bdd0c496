//! Marks a class's hand-in files against a course. Only answers to the steps that the course has now are counted.

mod class;

use std::{cmp::Reverse, collections::BTreeSet, sync::Arc};

pub(crate) use class::{HandInFile, Pupil};

use super::{
    learn::{Course, Lesson},
    player::Player,
    progress::StepRecord,
};
use crate::text::{printable, quoted};

pub(crate) struct Marks {
    pub(crate) lessons: Vec<Arc<Lesson>>,
    pub(crate) pupils: Vec<Pupil>,
    /// What the teacher should know about the files.
    pub(crate) notes: Vec<String>,
}

/// How one pupil did in one lesson.
#[derive(Default)]
pub(crate) struct LessonMarks {
    pub(crate) is_begun: bool,
    pub(crate) is_done: bool,
    /// How many steps can be right or wrong.
    pub(crate) steps: usize,
    /// How many of those were right the first time, with no help.
    pub(crate) first_try: usize,
    /// On how many steps help was taken.
    pub(crate) helped: usize,
    pub(crate) written: Vec<String>,
}

/// A step that some pupils did not get right at the first try.
pub(crate) struct MissedStep<'a> {
    pub(crate) lesson: &'a Lesson,
    pub(crate) index: usize,
    pub(crate) missed: usize,
    /// How many pupils have tried the step.
    pub(crate) tried: usize,
    /// The different wrong answers that they gave first, in words. It is empty for a step that a solver judges.
    pub(crate) mistakes: String,
}

impl Marks {
    pub(crate) fn new(course: &Course, files: Vec<HandInFile>) -> Self {
        let mut notes = Vec::new();
        let pupils = class::pupils_of(course, files, &mut notes);
        let mut lessons: Vec<Arc<Lesson>> = course.lessons().collect();
        // The built-in course is too long to give a column to each lesson that nobody has begun.
        if matches!(course, Course::BuiltIn) {
            lessons.retain(|lesson| pupils.iter().any(|pupil| pupil.lessons.contains_key(&lesson.key)));
        }
        for lesson in &lessons {
            notes.extend(notes_on(lesson, &pupils));
        }
        Self { lessons, pupils, notes }
    }

    /// The steps that anybody missed, with the most missed first.
    pub(crate) fn missed_steps(&self) -> Vec<MissedStep<'_>> {
        let mut steps = Vec::new();
        for lesson in &self.lessons {
            for index in (0..lesson.steps.len()).filter(|&index| !lesson.steps[index].is_written()) {
                let records: Vec<&StepRecord> =
                    self.pupils.iter().filter_map(|pupil| pupil.record(lesson, index)).collect();
                let missed = records.iter().filter(|record| !record.was_right_first_time()).count();
                if missed > 0 {
                    let mistakes = records.iter().filter_map(|record| record.mistake.as_deref());
                    let mistakes: BTreeSet<String> = mistakes.map(quoted).collect();
                    let mistakes = class::a_few_of(&Vec::from_iter(mistakes));
                    steps.push(MissedStep { lesson, index, missed, tried: records.len(), mistakes });
                }
            }
        }
        steps.sort_by_key(|step| Reverse(step.missed));
        steps
    }
}

impl Pupil {
    fn record(&self, lesson: &Lesson, index: usize) -> Option<&StepRecord> {
        self.lessons.get(&lesson.key)?.answers.steps.get(&lesson.steps[index].id)
    }

    /// What the pupil wrote in the step at `index`, safe to show.
    pub(crate) fn written(&self, lesson: &Lesson, index: usize) -> Option<String> {
        self.record(lesson, index)?.written.as_deref().map(printable)
    }

    pub(crate) fn marks(&self, lesson: &Lesson) -> LessonMarks {
        let mut marks = LessonMarks::default();
        if let Some(work) = self.lessons.get(&lesson.key) {
            marks.is_begun = true;
            marks.is_done = work.stars > 0 && lesson.first_step_not_passed(&work.answers).is_none();
        }
        for (index, step) in lesson.steps.iter().enumerate().filter(|(_, step)| step.takes_an_answer()) {
            let record = self.record(lesson, index);
            marks.helped += usize::from(record.is_some_and(|record| record.helped));
            if step.is_written() {
                marks.written.extend(self.written(lesson, index));
            } else {
                marks.steps += 1;
                marks.first_try += usize::from(record.is_some_and(StepRecord::was_right_first_time));
            }
        }
        marks
    }
}

/// Says whose marks in a lesson are lower than their work, because some of it cannot be counted.
fn notes_on(lesson: &Lesson, pupils: &[Pupil]) -> Vec<String> {
    let mut before_rewriting: Vec<&Player> = Vec::new();
    let mut with_gaps: Vec<&Player> = Vec::new();
    for pupil in pupils {
        let Some(work) = pupil.lessons.get(&lesson.key) else { continue };
        let still_asked = (0..lesson.steps.len()).filter_map(|index| pupil.record(lesson, index)).count();
        if still_asked < work.answers.steps.len() && lesson.first_step_not_passed(&work.answers).is_some() {
            before_rewriting.push(&pupil.name);
        } else if work.answers.has_gaps {
            with_gaps.push(&pupil.name);
        }
    }
    let mut notes = Vec::new();
    let id = &lesson.id;
    if !before_rewriting.is_empty() {
        let names = class::a_few_of(&before_rewriting);
        notes.push(format!("{id}: {names} answered steps that have since been rewritten; those answers do not count, and the new steps are still to do"));
    }
    if !with_gaps.is_empty() {
        let names = class::a_few_of(&with_gaps);
        notes.push(format!("{id}: {names} began it in an older version of arcade, which did not keep first answers"));
    }
    notes
}
