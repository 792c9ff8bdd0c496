//! Reads a chapter from TOML.
//!
//! The reader does not stop at a fault. It notes the fault, carries on with a default, and at the end reports every
//! fault with its line. That is why it walks the parsed TOML itself instead of using serde.

use std::sync::Arc;

use toml::de::{DeTable, DeValue};

use super::{
    course::{Chapter, Course, Lesson},
    step::Step,
};
use crate::{
    math::number,
    play::opponent::Difficulty,
    text::{Refusal, joined, nearest, parse_bool, printable, quoted, refuse},
};

pub(crate) const MOST_COURSE_BYTES: u64 = 256 << 10;
const MAX_LESSONS: usize = 100;
/// The limit for a whole file. Every step is solved when the file is read, so this bounds the time that takes.
const MAX_STEPS: usize = 500;
const MAX_NAME_CHARS: usize = 60;
const MAX_TEXT_CHARS: usize = 600;

const CHAPTER_KEYS: [&str; 4] = ["title", "ending", "lesson", "challenge"];
const LESSON_KEYS: [&str; 5] = ["id", "name", "rule", "idea", "step"];
const STEP_KEYS: [&str; 11] =
    ["do", "game", "ask", "say", "nudge", "then", "show", "fresh", "known", "difficulty", "first"];

/// Reads a course that a user wrote, or returns a message for each of its faults.
pub(crate) fn read_own(text: &str) -> Result<Course, Vec<String>> {
    let reader = Reader { is_own: true, ..Reader::default() };
    let chapter = reader.read(text)?;
    Ok(Course::Own(Arc::new(chapter)))
}

pub(super) fn read_built_in(text: &str) -> Result<Chapter, Vec<String>> {
    Reader::default().read(text)
}

/// A TOML table, and where it is in the file.
#[derive(Clone, Copy)]
struct Section<'a> {
    table: &'a DeTable<'a>,
    /// The byte offset at which the table starts.
    offset: usize,
}

impl Section<'_> {
    /// The byte offset of a key's value, or of the table if it lacks that key.
    fn offset_of(self, key: &str) -> usize {
        self.table.get(key).map_or(self.offset, |value| value.span().start)
    }

    /// Whether a key is missing or is an empty array.
    fn has_no_items(self, key: &str) -> bool {
        match self.table.get(key) {
            Some(value) => value.get_ref().as_array().is_some_and(|items| items.is_empty()),
            None => true,
        }
    }
}

/// Faults sort in the order in which they come in the file.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Fault {
    offset: usize,
    cause: String,
}

impl Fault {
    fn message(&self, file_text: &str) -> String {
        let line_breaks = file_text.bytes().take(self.offset).filter(|&byte| byte == b'\n').count();
        format!("line {}: {}", line_breaks + 1, self.cause)
    }
}

#[derive(Default)]
struct Reader {
    faults: Vec<Fault>,
    /// Whether a user wrote the file. If so, its steps are checked by solving them, and its results are kept under its
    /// title. The built-in chapters are checked by the tests instead.
    is_own: bool,
    steps_seen: usize,
}

impl Reader {
    fn read(mut self, text: &str) -> Result<Chapter, Vec<String>> {
        match DeTable::parse(text) {
            Ok(table) => {
                let chapter = self.chapter(Section { table: table.get_ref(), offset: 0 });
                if self.faults.is_empty() {
                    return Ok(chapter);
                }
            }
            Err(error) => {
                let offset = error.span().map_or(0, |span| span.start);
                self.add_fault(offset, printable(error.message()));
            }
        }
        self.faults.sort();
        Err(self.faults.iter().map(|fault| fault.message(text)).collect())
    }

    fn add_fault(&mut self, offset: usize, cause: impl Into<String>) {
        self.faults.push(Fault { offset, cause: cause.into() });
    }

    fn chapter(&mut self, file: Section) -> Chapter {
        self.check_keys(file, &CHAPTER_KEYS);
        let title = self.text(file, "title", MAX_NAME_CHARS).unwrap_or("Lessons".into());
        let lessons = self.lessons(file, &title);
        let challenges = self.challenges(file, &title).map(Arc::new);
        let ending = self.text(file, "ending", MAX_TEXT_CHARS).unwrap_or_default();
        Chapter { title, ending, lessons, challenges }
    }

    fn lessons(&mut self, file: Section, chapter_title: &str) -> Vec<Arc<Lesson>> {
        let sections = self.sections(file, "lesson");
        if sections.is_empty() {
            self.add_fault(0, "there is no [[lesson]]");
        }
        if let Some(one_too_many) = sections.get(MAX_LESSONS) {
            self.add_fault(one_too_many.offset, format!("the limit for a file is {MAX_LESSONS} lessons"));
        }

        let mut lessons: Vec<Arc<Lesson>> = Vec::new();
        for section in sections.into_iter().take(MAX_LESSONS) {
            let lesson = self.lesson(section, chapter_title);
            let is_id_taken = lessons.iter().any(|earlier| earlier.id.eq_ignore_ascii_case(&lesson.id));
            if is_id_taken && !lesson.id.is_empty() {
                self.add_fault(section.offset_of("id"), format!("an earlier lesson has the id {}", quoted(&lesson.id)));
            }
            lessons.push(Arc::new(lesson));
        }
        lessons
    }

    /// Gathers the chapter's `[[challenge]]` steps into one endless lesson.
    fn challenges(&mut self, file: Section, chapter_title: &str) -> Option<Lesson> {
        let mut steps = self.steps(file, "challenge", "");
        for step in &mut steps {
            step.is_fresh = true;
        }
        let topic = steps.iter().find_map(Step::topic)?;
        Some(Lesson {
            id: format!("{topic}-endless"),
            key: String::new(),
            name: "Endless challenges".into(),
            chapter: chapter_title.into(),
            rule: "These use every rule of the chapter.".into(),
            steps,
            is_endless: true,
        })
    }

    fn lesson(&mut self, section: Section, chapter_title: &str) -> Lesson {
        self.check_keys(section, &LESSON_KEYS);
        let id = self.text(section, "id", MAX_NAME_CHARS).unwrap_or_default();
        if !is_valid_id(&id) {
            self.add_fault(section.offset_of("id"), "a lesson needs an id of letters, digits and hyphens");
        }
        if section.has_no_items("step") {
            self.add_fault(section.offset, "this lesson has no [[lesson.step]]");
        }
        let idea = self.idea(section).unwrap_or(id.clone());
        Lesson {
            key: if self.is_own { format!("{chapter_title}/{id}") } else { id.clone() },
            name: self.text(section, "name", MAX_NAME_CHARS).unwrap_or(id.clone()),
            chapter: chapter_title.into(),
            rule: self.text(section, "rule", MAX_TEXT_CHARS).unwrap_or_default(),
            steps: self.steps(section, "step", &idea),
            is_endless: false,
            id,
        }
    }

    /// A lesson's `idea`, which is the id of a built-in lesson.
    fn idea(&mut self, lesson: Section) -> Option<String> {
        if self.is_own {
            self.parsed(lesson, "idea", |idea| Course::BuiltIn.find(idea).map(|found| found.id.clone()))
        } else {
            // The built-in course cannot be searched while it is itself being read.
            self.parsed(lesson, "idea", |idea| Ok(idea.into()))
        }
    }

    fn steps(&mut self, parent: Section, key: &str, idea: &str) -> Vec<Step> {
        let mut steps = Vec::new();
        for section in self.sections(parent, key) {
            self.steps_seen += 1;
            if self.steps_seen <= MAX_STEPS {
                steps.extend(self.step(section, idea));
            } else if self.steps_seen == MAX_STEPS + 1 {
                self.add_fault(section.offset, format!("the limit for a file is {MAX_STEPS} steps"));
            }
        }
        steps
    }

    fn step(&mut self, section: Section, idea: &str) -> Option<Step> {
        let faults_before = self.faults.len();
        self.check_keys(section, &STEP_KEYS);
        let step = Step {
            activity: self.text(section, "do", MAX_NAME_CHARS).unwrap_or_default().to_lowercase(),
            game: self.parsed(section, "game", str::parse),
            question: self.parsed(section, "ask", str::parse),
            say: self.text(section, "say", MAX_TEXT_CHARS).unwrap_or_default(),
            nudge: self.text(section, "nudge", MAX_TEXT_CHARS),
            then: self.text(section, "then", MAX_TEXT_CHARS).unwrap_or_default(),
            is_coached: self.parsed(section, "show", parse_bool).unwrap_or(false),
            idea: idea.into(),
            is_fresh: self.parsed(section, "fresh", parse_bool).unwrap_or(false),
            known: self.parsed(section, "known", |text| number::within(text, 0..=u64::MAX)),
            difficulty: self.parsed(section, "difficulty", str::parse).unwrap_or(Difficulty::Perfect),
            starter: self.parsed(section, "first", str::parse).unwrap_or_default(),
        };
        // Solving a step that was not read properly would only add a misleading fault.
        if self.faults.len() > faults_before {
            return None;
        }
        if self.is_own
            && let Err(error) = step.check()
        {
            self.add_fault(section.offset_of(error.key), error.why);
        }
        Some(step)
    }

    /// Adds a fault for each key of `section` that is not one of `known_keys`.
    fn check_keys(&mut self, section: Section, known_keys: &[&str]) {
        for key in section.table.keys() {
            let name: &str = key.get_ref();
            if !known_keys.contains(&name) {
                let suggestion = nearest(name, known_keys.iter().copied()).unwrap_or_default();
                let cause = format!("there is no key {} here; did you mean {suggestion}?", quoted(name));
                self.add_fault(key.span().start, cause);
            }
        }
    }

    /// The tables in the array `[[key]]`.
    fn sections<'a>(&mut self, parent: Section<'a>, key: &str) -> Vec<Section<'a>> {
        let Some(value) = parent.table.get(key) else { return Vec::new() };
        match as_array_of_tables(value.get_ref()) {
            Some(sections) => sections,
            None => {
                self.add_fault(value.span().start, format!("write each {key} as a table in double brackets"));
                Vec::new()
            }
        }
    }

    /// Parses the value of a key. Returns `None` if the key is missing, or if its value is at fault.
    fn parsed<T>(&mut self, section: Section, key: &str, parse: impl FnOnce(&str) -> Result<T, Refusal>) -> Option<T> {
        let result = match section.table.get(key)?.get_ref() {
            DeValue::String(text) => parse(text),
            DeValue::Boolean(boolean) => parse(&boolean.to_string()),
            DeValue::Integer(integer) => parse(&integer.to_string()),
            _ => Err(Refusal::new("write it as text, in quotes")),
        };
        if let Err(why) = &result {
            self.add_fault(section.offset_of(key), format!("{key}: {why}"));
        }
        result.ok()
    }

    /// The text of a key, put on one line and made safe to show.
    fn text(&mut self, section: Section, key: &str, max_chars: usize) -> Option<String> {
        self.parsed(section, key, |text| {
            if text.chars().count() > max_chars {
                refuse!("the limit is {max_chars} characters");
            }
            Ok(printable(&joined(text.split_whitespace(), " ")))
        })
    }
}

fn is_valid_id(id: &str) -> bool {
    !id.is_empty() && id.chars().all(|c| c.is_alphanumeric() || "-_.".contains(c))
}

fn as_array_of_tables<'a>(value: &'a DeValue<'a>) -> Option<Vec<Section<'a>>> {
    let mut sections = Vec::new();
    for item in value.as_array()?.iter() {
        sections.push(Section { table: item.get_ref().as_table()?, offset: item.span().start });
    }
    Some(sections)
}
