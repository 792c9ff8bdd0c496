//! `arcade learn`: the course on screen, as a list, or line by line.

use std::{io::Write, path::Path, sync::Arc};

use serde_json::json;

use super::{
    args::{Common, Learn},
    launcher::Launcher,
};
use crate::{
    app::Start,
    math::dice::Seed,
    play::{
        learn::{Attempt, Course, Lesson, MOST_COURSE_BYTES, read_own},
        progress::Progress,
    },
    script::{Done, Failure, Output, read_text, warn},
    store::Store,
    text::{counted, joined, printable},
};

pub(super) fn run(flags: Learn, mut store: Store, common: &Common, out: &mut Output) -> Done {
    let course = match &flags.file {
        Some(path) => own_course(path, flags.check, out)?,
        None => Course::BuiltIn,
    };
    if flags.check {
        let verdict = format!("No faults in {}.", counted(course.lessons().count(), "lesson"));
        return out.answer(verdict, || json!({ "faults": [] }));
    } else if flags.list {
        return list(&course, &store.data.progress(), out);
    }
    let lesson = flags.id.map(|id| course.find(&id)).transpose().map_err(|why| Failure::Input(why.to_string()))?;
    let mut launcher = Launcher::new(store, common)?;
    if !flags.plain {
        return launcher.open(Start::Learn(course, lesson, flags.seed));
    }
    let mut dialogue = launcher.dialogue(out);
    let (progress, id) = (dialogue.data.progress(), Seed::fresh());
    let Some(lesson) = lesson.or_else(|| course.suggested(&progress)) else {
        return Ok(writeln!(dialogue.out, "Every lesson has both its stars. Name one to do it again.")?);
    };
    dialogue.teach(Attempt::new(lesson, &progress, dialogue.levels, [flags.seed.unwrap_or(id), id]))
}

fn own_course(path: &Path, is_check: bool, out: &mut Output) -> Result<Course, Failure> {
    let faults = match read_own(&read_text(path, MOST_COURSE_BYTES)?) {
        Ok(course) => return Ok(course),
        Err(faults) => faults,
    };
    let faults: Vec<String> =
        faults.iter().map(|fault| format!("{}, {fault}", printable(&path.display().to_string()))).collect();
    faults.iter().for_each(warn);
    if is_check && out.is_json {
        writeln!(out, "{}", json!({ "faults": faults }))?;
    }
    Err(Failure::Status(2))
}

fn list(course: &Course, progress: &Progress, out: &mut Output) -> Done {
    let width = course.lessons().map(|lesson| lesson.id.chars().count()).max().unwrap_or(0);
    let line = |lesson: &Arc<Lesson>| {
        let stars = "*".repeat(progress.stars(&lesson.key).into());
        format!("  {:width$}  {stars:2}  {}", lesson.id, lesson.name)
    };
    let chapters =
        course.chapters().map(|chapter| format!("{}\n{}", chapter.title, joined(chapter.stops().map(line), "\n")));
    let entry = |lesson: Arc<Lesson>| {
        let (steps, stars): (Vec<&str>, _) =
            (lesson.steps.iter().map(|step| step.activity.as_str()).collect(), progress.stars(&lesson.key));
        json!({ "id": lesson.id, "name": lesson.name, "topic": lesson.topic(), "steps": steps, "done": stars > 0, "stars": stars })
    };
    out.answer(joined(chapters, "\n"), || course.lessons().map(entry).collect())
}
