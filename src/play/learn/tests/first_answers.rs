//! Tests of what is recorded for the teacher about each step.

use super::*;
use crate::play::progress::StepRecord;

const FOUR: &str = "do = 'question'\nsay = 'Two and two?'\nanswer = 4";
const FIVE: &str = "do = 'question'\nsay = 'Two and three?'\nanswer = 5";
const WHY: &str = "do = 'question'\nsay = 'Why?'";

fn lesson_of(steps: &[&str]) -> Arc<Lesson> {
    course_with_step(&steps.join("\n[[lesson.step]]\n")).unwrap().find("a").unwrap()
}

/// Opens the lesson and types each of `lines`, of which `hint` asks for help.
fn sit(lesson: &Arc<Lesson>, lines: &[&str], progress: &mut Progress) {
    let mut attempt = new_attempt(lesson, progress, 1);
    for &line in lines {
        if line == "hint" {
            attempt.more_help(&[]);
        } else if let Ok(Reply::Right(_)) = attempt.answer(line) {
            attempt.advance();
        }
    }
    save_progress(&mut attempt, progress);
}

fn records(lesson: &Lesson, progress: &Progress) -> Vec<StepRecord> {
    let record = progress.answers(&lesson.key).cloned().unwrap_or_default();
    lesson.steps.iter().map(|step| record.steps.get(&step.id).cloned().unwrap_or_default()).collect()
}

/// For each step, whether its first answer was right, and whether help was taken.
fn verdicts(lesson: &Lesson, progress: &Progress) -> Vec<(Option<bool>, bool)> {
    records(lesson, progress).iter().map(|record| (record.right, record.helped)).collect()
}

#[test]
fn the_first_time_counts_and_doing_a_lesson_again_changes_nothing() {
    let lesson = lesson_of(&[FOUR, FOUR, FIVE, WHY]);
    let mut progress = Progress::default();
    sit(&lesson, &["3"], &mut progress);
    sit(&lesson, &["hint", "4", "not a number", "4", "hint", "5", "My Own Words"], &mut progress);
    let first_time = records(&lesson, &progress);
    assert_eq!(
        verdicts(&lesson, &progress),
        [(Some(false), true), (Some(true), false), (Some(true), true), (None, false)]
    );
    assert_eq!(first_time[3].written.as_deref(), Some("My Own Words"));

    sit(&lesson, &["4", "hint", "3", "4", "5", "Copied"], &mut progress);
    assert_eq!(records(&lesson, &progress), first_time);
}

#[test]
fn a_rewritten_step_is_asked_again_and_the_others_keep_their_answers() {
    let mut progress = Progress::default();
    sit(&lesson_of(&[FOUR, FIVE, WHY]), &["4", "5"], &mut progress);

    let with_a_nudge = format!("{FIVE}\nnudge = 'Count.'");
    let rewritten = lesson_of(&[&with_a_nudge, &FOUR.replace("and", "times"), WHY]);
    assert_eq!(verdicts(&rewritten, &progress), [(Some(true), false), (None, false), (None, false)]);
    assert_eq!(new_attempt(&rewritten, &progress, 1).reached.step, 1);
}

#[test]
fn a_lesson_that_an_older_release_began_goes_on_from_its_bookmark() {
    let lesson = lesson_of(&[FOUR, FIVE, WHY]);
    let mut progress = Progress::default();
    progress.apply(&Change::Step { lesson: lesson.key.clone(), reached: Bookmark { step: 1, helped: false } });
    sit(&lesson, &["5"], &mut progress);
    assert_eq!(new_attempt(&lesson, &progress, 1).reached.step, 2);
}

#[test]
fn leaving_a_game_that_is_lost_does_not_hide_the_slip() {
    let lesson = lesson_of(&["do = 'win'\ngame = 'nim --heaps 9'"]);
    let mut progress = Progress::default();
    sit(&lesson, &["1"], &mut progress);
    assert_eq!(verdicts(&lesson, &progress), [(None, false)]);
    sit(&lesson, &["2"], &mut progress);
    assert_eq!(verdicts(&lesson, &progress), [(Some(false), false)]);
}

#[test]
fn the_id_of_a_step_never_changes() {
    let lesson = lesson_of(&[FOUR, FOUR, "do = 'move'\ngame = 'nim --heaps 9'", "do = 'number'\nask = 'fusc at 11'"]);
    let ids: Vec<&str> = lesson.steps.iter().map(|step| step.id.0.as_str()).collect();
    assert_eq!(ids, ["50e8b544e36cff3a-0", "50e8b544e36cff3a-1", "f0e4e4e3e02e9b45-0", "b6d6017a3e399c2b-0"]);
}

#[test]
fn a_written_answer_stays_with_the_problem_before_it() {
    let mut progress = Progress::default();
    sit(&lesson_of(&[FOUR, WHY, FIVE, WHY]), &["4", "Four", "5", "Five"], &mut progress);
    let swapped = records(&lesson_of(&[FIVE, WHY, FOUR, WHY]), &progress);
    assert_eq!([&swapped[1].written, &swapped[3].written].map(|text| text.as_deref()), [Some("Five"), Some("Four")]);
}

#[test]
fn true_and_false_also_stand_for_yes_and_no() {
    for keys in ["", "choices = ['Yes', 'No']"] {
        let lesson = lesson_of(&[&format!("do = 'question'\nsay = 'Is 4 odd?'\nanswer = false\n{keys}")]);
        let mut progress = Progress::default();
        sit(&lesson, &["no"], &mut progress);
        assert_eq!(verdicts(&lesson, &progress), [(Some(true), false)]);
    }
}
