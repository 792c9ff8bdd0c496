//! `arcade learn`: opens the course on screen, lists it, checks a course file, or teaches a lesson line by line.

use std::{ffi::OsStr, io::Write, path::Path, sync::Arc};

use serde_json::json;

use super::{
    args::{CommonFlags, LearnFlags},
    launcher::Launcher,
    route::{Routed, print},
    sheet,
};
use crate::{
    app::Start,
    config::Settings,
    math::dice::Seed,
    play::{
        learn::{Attempt, Course, Lesson, MOST_COURSE_BYTES, OwnFile, read_own},
        progress::Progress,
    },
    script::{Done, Failure, Meter, Output, read_text, warn},
    store::Store,
    text::{counted, joined, printable_path},
};

pub(super) fn route(flags: LearnFlags, mut store: Store, common: CommonFlags) -> Routed {
    if flags.check {
        return print(move |out| check(&flags, &store, out));
    }
    let (course, _notes) = chosen_course(&flags, &store).map_err(report_faults)?;
    let lesson = match &flags.id {
        Some(id) => Some(course.find(id).map_err(|why| Failure::Input(why.to_string()))?),
        None => None,
    };
    if flags.list {
        print(move |out| list(&course, &store.data.progress(), out))
    } else if flags.sheet {
        print(move |out| sheet::course::run(&course, lesson, &flags, &store, out))
    } else if flags.plain {
        let launcher = Launcher::new(store, &common)?;
        print(move |out| teach(launcher, &course, lesson, flags.seed, out))
    } else {
        Launcher::new(store, &common)?.open(Start::Learn(course, lesson, flags.seed))
    }
}

fn check(flags: &LearnFlags, store: &Store, out: &mut Output) -> Done {
    match chosen_course(flags, store) {
        Ok((course, notes)) => {
            notes.iter().for_each(warn);
            let verdict = format!("No faults in {}.", counted(course.lessons().count(), "lesson"));
            out.answer(verdict, || json!({ "faults": [] }))
        }
        Err(faults) => {
            if out.is_json {
                writeln!(out, "{}", json!({ "faults": faults }))?;
            }
            Err(report_faults(faults))
        }
    }
}

fn teach(
    mut launcher: Launcher,
    course: &Course,
    lesson: Option<Arc<Lesson>>,
    seed: Option<Seed>,
    out: &mut Output,
) -> Done {
    let mut dialogue = launcher.dialogue(out);
    let progress = dialogue.data.progress();
    let Some(lesson) = lesson.or_else(|| course.suggested(&progress)) else {
        writeln!(dialogue.out, "Every lesson has both its stars. Name one to do it again.")?;
        return Ok(());
    };
    let attempt_id = Seed::fresh();
    let seed = seed.unwrap_or(attempt_id);
    let finishes_course = course.is_finished_by(&lesson, &progress);
    dialogue.teach(Attempt::new(lesson, &progress, dialogue.levels, [seed, attempt_id]))?;
    if finishes_course {
        congratulate(course, &dialogue.data.progress(), dialogue.out)?;
    }
    Ok(())
}

/// Prints the finale as a sentence, unless the learner quit before the end of the last lesson.
fn congratulate(course: &Course, progress: &Progress, out: &mut Output) -> Done {
    if course.has_finale(progress) {
        let tally = course.tally(progress);
        writeln!(out, "\nYou finished the course! Lessons done: {tally}. Next, climb the Tower: arcade tower --plain")?;
    }
    Ok(())
}

/// A course and the notes on it, or else its faults. Each message begins with the file's name.
type Reading = Result<(Course, Vec<String>), Vec<String>>;

fn chosen_course(flags: &LearnFlags, store: &Store) -> Reading {
    match &flags.file {
        Some(path) => read_course(path, flags.check, &store.data.peek_at_progress()),
        None => Ok((Course::BuiltIn, Vec::new())),
    }
}

pub(super) fn read_course(path: &Path, wants_notes: bool, progress: &Progress) -> Reading {
    let text = read_text(path, MOST_COURSE_BYTES).map_err(|failure| vec![failure.to_string()])?;
    let name = path.file_stem().filter(|_| path.is_file()).map(OsStr::to_string_lossy);
    let file =
        OwnFile { text: &text, name: name.as_deref(), progress, levels: Settings::built_in().levels, wants_notes };
    let meter = Meter::start(None);
    let reading = read_own(file);
    drop(meter);

    let file_name = printable_path(path);
    let with_file_name =
        |messages: Vec<String>| messages.iter().map(|message| format!("{file_name}, {message}")).collect();
    reading.map(|(course, notes)| (course, with_file_name(notes))).map_err(with_file_name)
}

/// Prints all but the last of the faults, which becomes the failure's own message.
pub(super) fn report_faults(mut faults: Vec<String>) -> Failure {
    let last = faults.pop().unwrap_or_default();
    faults.iter().for_each(warn);
    Failure::Input(last)
}

fn list(course: &Course, progress: &Progress, out: &mut Output) -> Done {
    let id_width = course.lessons().map(|lesson| lesson.id.chars().count()).max().unwrap_or(0);
    let mut chapters = Vec::new();
    for chapter in course.chapters() {
        let lines = chapter.stops().map(|lesson| lesson_line(lesson, progress, id_width));
        chapters.push(format!("{}\n{}", chapter.title, joined(lines, "\n")));
    }
    out.answer(chapters.join("\n"), || course.lessons().map(|lesson| lesson_json(&lesson, progress)).collect())
}

fn lesson_line(lesson: &Lesson, progress: &Progress, id_width: usize) -> String {
    let stars = "*".repeat(progress.stars(&lesson.key).into());
    format!("  {:id_width$}  {stars:2}  {}", lesson.id, lesson.name)
}

fn lesson_json(lesson: &Lesson, progress: &Progress) -> serde_json::Value {
    let steps: Vec<&str> = lesson.steps.iter().map(|step| step.activity.as_str()).collect();
    let stars = progress.stars(&lesson.key);
    json!({
        "id": lesson.id,
        "name": lesson.name,
        "topic": lesson.topic(),
        "steps": steps,
        "done": stars > 0,
        "stars": stars,
    })
}
