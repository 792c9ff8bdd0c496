//! Reads a chapter from TOML.
//!
//! The reader does not stop at a fault. It notes the fault, carries on with a default, and at the end reports every
//! fault with its line. That is why it walks the parsed TOML itself instead of using serde.

use std::{mem, sync::Arc};

use toml::de::{DeTable, DeValue};

use super::{
    course::{Chapter, Course, Lesson},
    own_question::OwnQuestion,
    section::{Section, as_array_of_tables, on_one_line, read_answer},
    step::Step,
};
use crate::{
    games::in_words::{notes_on_words, split_words},
    math::number,
    play::{
        opponent::{Difficulty, Levels},
        progress::{Progress, StepId},
    },
    text::{Refusal, nearest, parse_bool, printable, quoted, stable_hash, typed_toml},
};

pub(crate) const MOST_COURSE_BYTES: u64 = 256 << 10;
const MAX_LESSONS: usize = 100;
/// The limit for a whole file. Every step is solved when the file is read, so this bounds the time that takes.
const MAX_STEPS: usize = 500;
const MAX_NAME_CHARS: usize = 60;
const MAX_TEXT_CHARS: usize = 600;
/// The title of a course that has neither a title nor a file name. Older releases used it for every untitled course.
const UNTITLED: &str = "Lessons";

const CHAPTER_KEYS: [&str; 4] = ["title", "ending", "lesson", "challenge"];
const LESSON_KEYS: [&str; 5] = ["id", "name", "rule", "idea", "step"];
const STEP_KEYS: [&str; 15] = [
    "do",
    "game",
    "ask",
    "say",
    "nudge",
    "then",
    "show",
    "rules",
    "fresh",
    "known",
    "difficulty",
    "first",
    "answer",
    "choices",
    "print",
];

/// The file of a course that a user wrote.
#[derive(Clone, Copy)]
pub(crate) struct OwnFile<'a> {
    pub(crate) text: &'a str,
    /// The file's name without its extension, which stands in for a missing title.
    pub(crate) name: Option<&'a str>,
    /// The learner's results, in which older releases may have saved these lessons under another key.
    pub(crate) progress: &'a Progress,
    pub(crate) levels: Levels,
    /// Whether to look for things that are allowed, but are probably not what the author meant.
    pub(crate) wants_notes: bool,
}

/// Returns the course and any notes on it, or else a message for each of its faults.
pub(crate) fn read_own(file: OwnFile) -> Result<(Course, Vec<String>), Vec<String>> {
    let text = typed_toml::normalise(file.text);
    let mut reader = Reader { text: &text, own: Some(file), ..Reader::default() };
    let chapter = reader.read()?;
    Ok((Course::Own(Arc::new(chapter)), messages(reader.notes, &text)))
}

pub(super) fn read_built_in(text: &str) -> Result<Chapter, Vec<String>> {
    Reader { text, ..Reader::default() }.read()
}

/// A fault or a note. Remarks sort in the order in which they come in the file.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Remark {
    offset: usize,
    text: String,
}

fn messages(mut remarks: Vec<Remark>, file_text: &str) -> Vec<String> {
    remarks.sort();
    let message =
        |remark: Remark| format!("line {}: {}", typed_toml::line_number_at(file_text, remark.offset), remark.text);
    remarks.into_iter().map(message).collect()
}

#[derive(Default)]
struct Reader<'f> {
    text: &'f str,
    /// This is set if a user wrote the file. Its steps are then checked by solving them, and its results are kept under
    /// its title. The built-in chapters are checked by the tests instead.
    own: Option<OwnFile<'f>>,
    faults: Vec<Remark>,
    notes: Vec<Remark>,
    has_title: bool,
    steps_seen: usize,
}

impl Reader<'_> {
    fn read(&mut self) -> Result<Chapter, Vec<String>> {
        match DeTable::parse(self.text) {
            Ok(table) => {
                let chapter = self.chapter(Section { table: table.get_ref(), offset: 0 });
                if self.faults.is_empty() {
                    return Ok(chapter);
                }
            }
            Err(error) => {
                let (offset, cause) = typed_toml::explain_error(self.text, &error);
                self.add_fault(offset, cause);
            }
        }
        Err(messages(mem::take(&mut self.faults), self.text))
    }

    fn add_fault(&mut self, offset: usize, cause: impl Into<String>) {
        self.faults.push(Remark { offset, text: cause.into() });
    }

    fn wants_notes(&self) -> bool {
        self.own.is_some_and(|file| file.wants_notes)
    }

    fn add_note(&mut self, offset: usize, note: impl Into<String>) {
        if self.wants_notes() {
            self.notes.push(Remark { offset, text: note.into() });
        }
    }

    fn chapter(&mut self, file: Section) -> Chapter {
        self.check_keys(file, &CHAPTER_KEYS);
        let title = self.text(file, "title", MAX_NAME_CHARS);
        self.has_title = title.is_some();
        let title = title.unwrap_or_else(|| printable(self.own.and_then(|file| file.name).unwrap_or(UNTITLED)));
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
        let steps = self.steps(file, "challenge", "");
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
            key: self.key(chapter_title, &id),
            name: self.text(section, "name", MAX_NAME_CHARS).unwrap_or(id.clone()),
            chapter: chapter_title.into(),
            rule: self.text(section, "rule", MAX_TEXT_CHARS).unwrap_or_default(),
            steps: self.steps(section, "step", &idea),
            is_endless: false,
            id,
        }
    }

    /// What a lesson's results are saved under.
    fn key(&self, chapter_title: &str, id: &str) -> String {
        let Some(OwnFile { progress, .. }) = self.own else { return id.into() };
        let old_key = format!("{UNTITLED}/{id}");
        let was_begun_under_old_key = progress.stars(&old_key) > 0 || progress.bookmark(&old_key).is_some();
        if !self.has_title && was_begun_under_old_key { old_key } else { format!("{chapter_title}/{id}") }
    }

    /// A lesson's `idea`, which is the id of a built-in lesson.
    fn idea(&mut self, lesson: Section) -> Option<String> {
        if self.own.is_some() {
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
                if let Some(step) = self.step(section, idea, key == "challenge") {
                    steps.push(Step { id: id_of(&step, section.raw_text("ask"), &steps), ..step });
                }
            } else if self.steps_seen == MAX_STEPS + 1 {
                self.add_fault(section.offset, format!("the limit for a file is {MAX_STEPS} steps"));
            }
        }
        steps
    }

    fn step(&mut self, section: Section, idea: &str, is_challenge: bool) -> Option<Step> {
        let faults_before = self.faults.len();
        self.check_keys(section, &STEP_KEYS);
        let step = Step {
            id: StepId::default(),
            activity: self.text(section, "do", MAX_NAME_CHARS).unwrap_or_default().to_lowercase(),
            game: self.parsed(section, "game", str::parse),
            question: self.parsed(section, "ask", str::parse),
            own_question: OwnQuestion {
                accepted: self.list_of_answers(section, "answer"),
                choices: self.list_of_answers(section, "choices"),
            },
            say: self.text(section, "say", MAX_TEXT_CHARS).unwrap_or_default(),
            printed_text: self.text(section, "print", MAX_TEXT_CHARS),
            nudge: self.text(section, "nudge", MAX_TEXT_CHARS),
            then: self.text(section, "then", MAX_TEXT_CHARS).unwrap_or_default(),
            is_coached: self.parsed(section, "show", parse_bool).unwrap_or(false),
            shows_rules: self.parsed(section, "rules", parse_bool).unwrap_or(true),
            idea: idea.into(),
            is_fresh: self.parsed(section, "fresh", parse_bool).unwrap_or(false) || is_challenge,
            known: self.parsed(section, "known", |text| number::within(text, 0..=u64::MAX)),
            difficulty: self.parsed(section, "difficulty", str::parse).unwrap_or(Difficulty::Perfect),
            starter: self.parsed(section, "first", str::parse).unwrap_or_default(),
        };
        // Solving a step that was not read properly would only add a misleading fault.
        if self.faults.len() > faults_before {
            return None;
        }
        if self.own.is_some()
            && let Err(error) = step.check()
        {
            self.add_fault(section.offset_of(error.key), error.why);
        } else if self.wants_notes() {
            self.add_notes_on_step(section, &step);
        }
        Some(step)
    }

    fn add_notes_on_step(&mut self, section: Section, step: &Step) {
        for note in notes_on_words(&split_words(section.raw_text("game")).unwrap_or_default()) {
            self.add_note(section.offset_of("game"), note);
        }
        if self.own.is_some_and(|file| step.is_hopeless(&file.levels)) {
            let note =
                format!("the learner cannot win, because {} makes no mistake in so small a game", step.difficulty);
            self.add_note(section.offset_of("game"), note);
        }
        if step.is_fresh && !step.can_vary() {
            let note = "this step is fresh, but it is the same for every learner; try a larger position";
            self.add_note(section.offset_of("fresh"), note);
        }
    }

    /// Adds a fault for each key of `section` that is not one of `known_keys`.
    fn check_keys(&mut self, section: Section, known_keys: &[&str]) {
        let mut seen = Vec::new();
        for key in section.table.keys() {
            let name = key.get_ref().to_lowercase();
            if !known_keys.contains(&name.as_str()) {
                let meant = if name == "hint" { "nudge" } else { &name };
                let suggestion = nearest(meant, known_keys.iter().copied()).unwrap_or_default();
                let cause = format!("there is no key {} here; did you mean {suggestion}?", quoted(key.get_ref()));
                self.add_fault(key.span().start, cause);
            } else if seen.contains(&name) {
                self.add_fault(
                    key.span().start,
                    format!("{name} is also written with other capitals; use one spelling"),
                );
            } else {
                seen.push(name);
            }
        }
    }

    /// The tables in the array `[[key]]`.
    fn sections<'a>(&mut self, parent: Section<'a>, key: &str) -> Vec<Section<'a>> {
        let Some(value) = parent.get(key) else { return Vec::new() };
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
        let result = match section.get(key)?.get_ref() {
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
        let written = &self.text[section.get(key)?.span()];
        if let Some(word) = typed_toml::word_taken_for_an_escape(written) {
            let note =
                format!("{key}: {word} loses its backslash and its first letter; {}", typed_toml::BACKSLASH_ADVICE);
            self.add_note(section.offset_of(key), note);
        }
        self.parsed(section, key, |text| on_one_line(text, max_chars))
    }

    /// The value of a key that holds a word or a number, or a list of them. A missing key gives an empty list.
    fn list_of_answers(&mut self, section: Section, key: &str) -> Vec<String> {
        let Some(value) = section.get(key) else { return Vec::new() };
        let answers = match value.get_ref() {
            DeValue::Array(items) if items.is_empty() => {
                Err(Refusal::new("the list is empty; fill it, or leave the key out"))
            }
            DeValue::Boolean(true) => Ok(vec!["yes".into(), "true".into()]),
            DeValue::Boolean(false) => Ok(vec!["no".into(), "false".into()]),
            DeValue::Array(items) => items.iter().map(|item| read_answer(item.get_ref())).collect(),
            single => read_answer(single).map(|answer| vec![answer]),
        };
        answers.unwrap_or_else(|why| {
            self.add_fault(section.offset_of(key), format!("{key}: {why}"));
            Vec::new()
        })
    }
}

/// A lesson may ask the same thing several times, so an id also counts the earlier steps that are the same.
fn id_of(step: &Step, ask: &str, earlier: &[Step]) -> StepId {
    let mut substance = step.substance(ask);
    if step.is_about_the_step_before() {
        substance += earlier.last().map_or("", |before| &before.id.0);
    }
    let hash = stable_hash(&substance);
    let repeats = earlier.iter().filter(|step| step.id.0.starts_with(&hash)).count();
    StepId(format!("{hash}-{repeats}"))
}

fn is_valid_id(id: &str) -> bool {
    !id.is_empty() && id.chars().all(|c| c.is_alphanumeric() || "-_.".contains(c))
}
