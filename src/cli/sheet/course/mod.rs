//! `arcade learn --sheet`: a course or one lesson as a worksheet, with a separate key.

mod item;
mod markdown;
mod page;

use std::{path::Path, sync::Arc};

use item::Item;
use serde_json::json;

use super::{SheetFlags, SheetFormat};
use crate::{
    cli::{args::LearnFlags, out_file::Document},
    math::dice::Seed,
    play::{
        learn::{Attempt, Course, Lesson},
        opponent::Levels,
        progress::Bookmark,
    },
    script::{Done, Meter, Output},
    store::Store,
    text::printable_path,
};

/// The default is fixed, so that questions and answers agree when they are printed by two commands.
const DEFAULT_SEED: Seed = Seed(1);
const INSTRUCTIONS: &str = "In every game, your opponent never makes a mistake.";

struct Sheet<'a> {
    title: String,
    sections: Vec<Section>,
    /// The command that makes the same sheet again.
    command: String,
    flags: &'a SheetFlags,
}

/// One lesson. Its items are numbered as its steps are on screen and in the marks.
struct Section {
    lesson: Arc<Lesson>,
    items: Vec<Item>,
}

pub(in crate::cli) fn run(
    course: &Course,
    only: Option<Arc<Lesson>>,
    flags: &LearnFlags,
    store: &Store,
    out: &mut Output,
) -> Done {
    let seed = flags.seed.unwrap_or(DEFAULT_SEED);
    let command = command_to_repeat(flags.file.as_deref(), only.as_deref(), seed);
    let (title, lessons) = match only {
        Some(lesson) => (lesson.chapter.clone(), vec![lesson]),
        None => (course.title().into(), course.lessons().collect()),
    };
    let meter = Meter::start(None);
    let sections = lessons.into_iter().map(|lesson| Section::new(course, lesson, seed)).collect();
    drop(meter);

    let sheet = Sheet { title, sections, command, flags: &flags.printing };
    let text = || match flags.printing.format() {
        SheetFormat::Markdown => markdown::write(&sheet),
        SheetFormat::Html => page::html(&sheet),
    };
    let document = Document::text_or_json(out, text, || sheet.json());
    flags.printing.out.deliver(document, flags.file.as_deref().as_slice(), store, out)
}

fn command_to_repeat(file: Option<&Path>, lesson: Option<&Lesson>, seed: Seed) -> String {
    let mut command = String::from("arcade learn");
    // The folder is left out, because the sheet is handed to pupils.
    if let Some(name) = file.and_then(Path::file_name) {
        command += &format!(" --file {}", shell_words::quote(&printable_path(name.as_ref())));
    }
    if let Some(lesson) = lesson {
        command += &format!(" {}", lesson.id);
    }
    format!("{command} --sheet --seed {seed}")
}

impl Sheet<'_> {
    fn items(&self) -> impl Iterator<Item = &Item> {
        self.sections.iter().flat_map(|section| &section.items)
    }

    fn instructions(&self) -> &'static str {
        if self.items().any(|item| item.game.is_some()) { INSTRUCTIONS } else { "" }
    }

    fn json(&self) -> serde_json::Value {
        let mut items = Vec::new();
        for Section { lesson, items: own_items } in &self.sections {
            for (item, step) in own_items.iter().zip(&lesson.steps) {
                items.push(json!({
                    "lesson": lesson.id,
                    "step": item.number,
                    "do": step.activity,
                    "position": item.game.as_ref().map(|game| game.variant()),
                    "question": item.question(),
                    "asks_why": item.asks_why,
                    "answer": item.answer,
                    "reason": item.reason,
                }));
            }
        }
        items.into()
    }
}

impl Section {
    /// The steps are posed as they are on screen, so a seed gives the same fresh positions in both places.
    fn new(course: &Course, lesson: Arc<Lesson>, seed: Seed) -> Self {
        let mut attempt = Attempt::starting_at(Arc::clone(&lesson), Bookmark::default(), Levels::default(), [seed; 2]);
        let mut items = Vec::new();
        for _ in &lesson.steps {
            items.push(Item::new(course, &attempt));
            attempt.advance();
        }
        Self { lesson, items }
    }

    /// The items that have a line in the key.
    fn answered_items(&self) -> impl Iterator<Item = &Item> {
        self.items.iter().filter(|item| !item.answer.is_empty())
    }
}
