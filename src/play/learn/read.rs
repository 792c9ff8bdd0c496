//! Reading a chapter from TOML, with the line and the cause of every fault.

use std::sync::Arc;

use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

use super::{
    course::{Chapter, Course, Lesson},
    step::Step,
};
use crate::{
    math::number,
    play::opponent::Difficulty,
    text::{Refusal, joined, nearest, printable, quoted, refuse, switch},
};

pub(crate) const MOST_COURSE_BYTES: u64 = 256 << 10;
const MOST_LESSONS: usize = 100;
/// In the whole file. Each is solved when the file is read.
const MOST_STEPS: usize = 500;
const LONGEST_NAME: usize = 60;
const LONGEST_TEXT: usize = 600;

const CHAPTER_KEYS: [&str; 4] = ["title", "ending", "lesson", "challenge"];
const LESSON_KEYS: [&str; 5] = ["id", "name", "rule", "idea", "step"];
const STEP_KEYS: [&str; 11] =
    ["do", "game", "ask", "say", "nudge", "then", "show", "fresh", "known", "difficulty", "first"];

/// A table, and the byte at which it starts.
#[derive(Clone, Copy)]
struct Section<'a> {
    table: &'a DeTable<'a>,
    start: usize,
}

impl Section<'_> {
    fn place(self, key: &str) -> usize {
        self.table.get(key).map_or(self.start, |value| value.span().start)
    }
}

#[derive(Default)]
struct Reader {
    /// Each with the byte that it is at.
    faults: Vec<(usize, String)>,
    /// Someone's own file has its steps solved, and its results kept under its title.
    is_own: bool,
    steps: usize,
}

/// Someone's own course, or its faults.
pub(crate) fn read_own(text: &str) -> Result<Course, Vec<String>> {
    Reader { is_own: true, ..Reader::default() }.read(text).map(|chapter| Course::Own(Arc::new(chapter)))
}

pub(super) fn read_built_in(text: &str) -> Result<Chapter, Vec<String>> {
    Reader::default().read(text)
}

impl Reader {
    fn read(mut self, text: &str) -> Result<Chapter, Vec<String>> {
        match DeTable::parse(text) {
            Ok(table) => {
                let chapter = self.chapter(Section { table: table.get_ref(), start: 0 });
                if self.faults.is_empty() {
                    return Ok(chapter);
                }
            }
            Err(error) => self.faults.push((error.span().map_or(0, |span| span.start), printable(error.message()))),
        }
        self.faults.sort();
        let line = |byte: usize| 1 + text.bytes().take(byte).filter(|&byte| byte == b'\n').count();
        Err(self.faults.iter().map(|(byte, cause)| format!("line {}: {cause}", line(*byte))).collect())
    }

    fn chapter(&mut self, file: Section) -> Chapter {
        self.only(file, &CHAPTER_KEYS);
        let title = self.text(file, "title", LONGEST_NAME).unwrap_or("Lessons".into());
        let (mut lessons, sections) = (Vec::<Arc<Lesson>>::new(), self.sections(file, "lesson"));
        match sections.get(MOST_LESSONS) {
            Some(extra) => self.faults.push((extra.start, format!("the limit for a file is {MOST_LESSONS} lessons"))),
            None if sections.is_empty() => self.faults.push((0, "there is no [[lesson]]".into())),
            None => {}
        }
        for section in sections.into_iter().take(MOST_LESSONS) {
            let lesson = self.lesson(section, &title);
            if !lesson.id.is_empty() && lessons.iter().any(|earlier| earlier.id.eq_ignore_ascii_case(&lesson.id)) {
                self.faults.push((section.place("id"), format!("an earlier lesson has the id {}", quoted(&lesson.id))));
            }
            lessons.push(Arc::new(lesson));
        }
        let steps: Vec<Step> =
            self.steps(file, "challenge", "").into_iter().map(|step| Step { is_fresh: true, ..step }).collect();
        let challenges = steps.iter().find_map(Step::topic).map(|topic| {
            let (id, name, chapter) = (format!("{topic}-endless"), "Endless challenges".into(), title.clone());
            Arc::new(Lesson {
                key: String::new(),
                id,
                name,
                chapter,
                rule: "These use every rule of the chapter.".into(),
                steps,
                is_endless: true,
            })
        });
        Chapter { ending: self.text(file, "ending", LONGEST_TEXT).unwrap_or_default(), title, lessons, challenges }
    }

    fn lesson(&mut self, section: Section, title: &str) -> Lesson {
        self.only(section, &LESSON_KEYS);
        let id = self.text(section, "id", LONGEST_NAME).unwrap_or_default();
        if id.is_empty() || !id.chars().all(|c| c.is_alphanumeric() || "-_.".contains(c)) {
            self.faults.push((section.place("id"), "a lesson needs an id of letters, digits and hyphens".into()));
        }
        if section
            .table
            .get("step")
            .is_none_or(|steps| steps.get_ref().as_array().is_some_and(|steps| steps.is_empty()))
        {
            self.faults.push((section.start, "this lesson has no [[lesson.step]]".into()));
        }
        let is_own = self.is_own;
        let known = |idea: &str| {
            if is_own { Course::BuiltIn.find(idea).map(|lesson| lesson.id.clone()) } else { Ok(idea.into()) }
        };
        let idea = self.parsed(section, "idea", known).unwrap_or(id.clone());
        Lesson {
            key: if self.is_own { format!("{title}/{id}") } else { id.clone() },
            name: self.text(section, "name", LONGEST_NAME).unwrap_or(id.clone()),
            chapter: title.into(),
            rule: self.text(section, "rule", LONGEST_TEXT).unwrap_or_default(),
            steps: self.steps(section, "step", &idea),
            is_endless: false,
            id,
        }
    }

    fn steps(&mut self, section: Section, key: &str, idea: &str) -> Vec<Step> {
        let mut steps = Vec::new();
        for section in self.sections(section, key) {
            self.steps += 1;
            if self.steps <= MOST_STEPS {
                steps.extend(self.step(section, idea));
            } else if self.steps == MOST_STEPS + 1 {
                self.faults.push((section.start, format!("the limit for a file is {MOST_STEPS} steps")));
            }
        }
        steps
    }

    fn step(&mut self, section: Section, idea: &str) -> Option<Step> {
        let earlier_faults = self.faults.len();
        self.only(section, &STEP_KEYS);
        let step = Step {
            activity: self.text(section, "do", LONGEST_NAME).unwrap_or_default().to_lowercase(),
            game: self.parsed(section, "game", str::parse),
            question: self.parsed(section, "ask", str::parse),
            say: self.text(section, "say", LONGEST_TEXT).unwrap_or_default(),
            nudge: self.text(section, "nudge", LONGEST_TEXT),
            then: self.text(section, "then", LONGEST_TEXT).unwrap_or_default(),
            is_coached: self.parsed(section, "show", switch).unwrap_or(false),
            idea: idea.into(),
            is_fresh: self.parsed(section, "fresh", switch).unwrap_or(false),
            known: self.parsed(section, "known", |text| number::within(text, 0..=u64::MAX)),
            difficulty: self.parsed(section, "difficulty", str::parse).unwrap_or(Difficulty::Perfect),
            starter: self.parsed(section, "first", str::parse).unwrap_or_default(),
        };
        if self.faults.len() > earlier_faults {
            return None;
        }
        if self.is_own
            && let Err((key, why)) = step.check()
        {
            self.faults.push((section.place(key), why.to_string()));
        }
        Some(step)
    }

    fn only(&mut self, section: Section, known: &[&str]) {
        for key in section.table.keys().filter(|key| !known.contains(&key.get_ref().as_ref())) {
            let nearest = nearest(key.get_ref(), known.iter().copied()).unwrap_or_default();
            self.faults.push((
                key.span().start,
                format!("there is no key {} here; did you mean {nearest}?", quoted(key.get_ref())),
            ));
        }
    }

    fn sections<'a>(&mut self, section: Section<'a>, key: &str) -> Vec<Section<'a>> {
        let Some(value) = section.table.get(key) else { return Vec::new() };
        let inner = |item: &'a Spanned<DeValue<'a>>| {
            Some(Section { table: item.get_ref().as_table()?, start: item.span().start })
        };
        value.get_ref().as_array().and_then(|items| items.iter().map(inner).collect()).unwrap_or_else(|| {
            self.faults.push((value.span().start, format!("write each {key} as a table in double brackets")));
            Vec::new()
        })
    }

    fn parsed<T>(&mut self, section: Section, key: &str, parse: impl FnOnce(&str) -> Result<T, Refusal>) -> Option<T> {
        let parsed = match section.table.get(key)?.get_ref() {
            DeValue::String(text) => parse(text),
            DeValue::Boolean(switch) => parse(&switch.to_string()),
            DeValue::Integer(number) => parse(&number.to_string()),
            _ => Err(Refusal::new("write it as text, in quotes")),
        };
        parsed.map_err(|why| self.faults.push((section.place(key), format!("{key}: {why}")))).ok()
    }

    /// On one line, and safe to show.
    fn text(&mut self, section: Section, key: &str, longest: usize) -> Option<String> {
        self.parsed(section, key, |text| match text.chars().count() <= longest {
            true => Ok(printable(&joined(text.split_whitespace(), " "))),
            false => refuse!("the limit is {longest} characters"),
        })
    }
}
