//! `arcade marks`: reads a class's hand-in files, and prints one table as text, CSV or JSON.

mod text;

use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::{Map, Value, json};

use super::{
    learn,
    out_file::{Document, OutFlag},
};
use crate::{
    play::{
        hand_in::{HandIn, MOST_HAND_IN_BYTES},
        learn::{Course, Lesson},
        marks::{HandInFile, LessonMarks, Marks, Pupil},
        progress::Progress,
    },
    script::{Done, Failure, Output, files_named_by, read_text, warn},
    store::{Store, is_same_file},
    text::{joined, printable_path},
};

#[derive(Args)]
pub(super) struct MarksFlags {
    /// The pupils' files, or a folder of them
    #[arg(required = true, value_name = "FILE")]
    hand_ins: Vec<PathBuf>,
    /// The course that was set [default: the built-in one]
    #[arg(long, value_name = "COURSE")]
    file: Option<PathBuf>,
    /// For a spreadsheet
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    #[command(flatten)]
    out: OutFlag,
}

pub(super) fn run(flags: &MarksFlags, store: &Store, out: &mut Output) -> Done {
    let course = match &flags.file {
        // The teacher's own results have no bearing on the marks.
        Some(path) => learn::read_course(path, false, &Progress::default()).map_err(learn::report_faults)?.0,
        None => Course::BuiltIn,
    };
    let mut inputs: Vec<PathBuf> = flags.hand_ins.iter().chain(&flags.file).cloned().collect();
    let mut files = Vec::new();
    for path in flags.hand_ins.iter().flat_map(|named| files_named_by(named)) {
        match read_hand_in(&path) {
            Ok(file) => files.push(file),
            // The class's folder may also hold the course, and the marks from an earlier run.
            Err(_) if flags.file.as_deref().is_some_and(|course| is_same_file(course, &path)) => {}
            Err(_) if flags.out.path().is_some_and(|own| is_same_file(own, &path)) && !looks_handed_in(&path) => {
                continue;
            }
            Err(why) => warn(format!("{why}; it is left out")),
        }
        inputs.push(path);
    }

    let marks = Marks::new(&course, files);
    marks.notes.iter().for_each(warn);
    if marks.pupils.is_empty() {
        let advice = if flags.file.is_none() { "; for a course of your own, add --file COURSE" } else { "" };
        return Err(Failure::Impossible(format!("there is no hand-in to mark{advice}")));
    }
    let document = if out.is_json {
        Document::Json(marks.pupils.iter().map(|pupil| pupil_json(pupil, &marks)).collect())
    } else if flags.csv || flags.out.has_extension("csv") {
        Document::Csv(csv_table(&marks))
    } else {
        Document::Text(text::report(course.title(), &marks))
    };
    let inputs: Vec<&Path> = inputs.iter().map(PathBuf::as_path).collect();
    flags.out.deliver(document, &inputs, store, out)
}

/// A failure's message begins with the file's name.
fn read_hand_in(path: &Path) -> Result<HandInFile, String> {
    let name = printable_path(path);
    // Reading a pipe that a pupil has left in the folder would wait for ever.
    if path.exists() && !path.is_file() {
        return Err(format!("{name}: it is a folder, or is not an ordinary file"));
    }
    let text = read_text(path, MOST_HAND_IN_BYTES).map_err(|failure| failure.to_string())?;
    match HandIn::read(&text) {
        Ok(hand_in) => Ok(HandInFile { path: name, hand_in }),
        Err(why) => Err(format!("{name}: {why}")),
    }
}

/// Whether a file that could not be marked may still be a pupil's, which must not be written over.
fn looks_handed_in(path: &Path) -> bool {
    read_text(path, MOST_HAND_IN_BYTES).is_ok_and(|text| text.starts_with('{'))
}

fn pupil_json(pupil: &Pupil, marks: &Marks) -> Value {
    let mut lessons = Map::new();
    for lesson in &marks.lessons {
        let LessonMarks { is_done, steps, first_try, helped, written, .. } = pupil.marks(lesson);
        let json =
            json!({ "done": is_done, "steps": steps, "first_try": first_try, "helped": helped, "written": written });
        lessons.insert(lesson.id.clone(), json);
    }
    json!({ "name": pupil.name, "lessons": lessons, "files": pupil.files })
}

/// The places of the steps whose answers are written.
fn written_steps(lesson: &Lesson) -> impl Iterator<Item = usize> {
    (0..lesson.steps.len()).filter(|&index| lesson.steps[index].is_written())
}

/// Each count has a cell of its own, because a spreadsheet would take `3/4` for a date.
fn csv_table(marks: &Marks) -> Vec<Vec<String>> {
    let mut headings = vec!["name".to_owned()];
    for lesson in &marks.lessons {
        let id = &lesson.id;
        headings.extend(["done", "steps", "first try", "helped"].map(|column| format!("{id} {column}")));
        headings.extend(written_steps(lesson).map(|index| format!("{id} written {}", index + 1)));
    }
    headings.extend(["total steps", "total first try", "files"].map(String::from));

    let mut table = vec![headings];
    for pupil in &marks.pupils {
        let mut row = vec![pupil.name.to_string()];
        let mut total_steps = 0;
        let mut total_first_try = 0;
        for lesson in &marks.lessons {
            let LessonMarks { is_done, steps, first_try, helped, .. } = pupil.marks(lesson);
            total_steps += steps;
            total_first_try += first_try;
            row.push(if is_done { "yes" } else { "no" }.into());
            row.extend([steps, first_try, helped].map(|count| count.to_string()));
            row.extend(written_steps(lesson).map(|index| pupil.written(lesson, index).unwrap_or_default()));
        }
        row.extend([total_steps.to_string(), total_first_try.to_string(), joined(&pupil.files, ", ")]);
        table.push(row);
    }
    table
}
