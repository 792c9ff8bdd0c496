//! Courses, their chapters and their lessons.
//!
//! A chapter is one file. The built-in course has a chapter for each of the first games, then one for each explorer,
//! and then one for each later game. A course that a user wrote is a single chapter.

use std::{
    fmt,
    sync::{Arc, OnceLock},
};

use super::{path, read::read_built_in, step::Step};
use crate::{
    games::{FIRST_GAMES, GAMES},
    play::progress::{LessonRecord, MOST_STARS, Progress},
    rules::{Kind, Position},
    text::{Refusal, nearest, quoted, refuse},
};

const EXPLORER_CHAPTERS: [&str; 2] =
    [include_str!("../../../assets/explorers/fusc.toml"), include_str!("../../../assets/explorers/stepping.toml")];
const CHAPTER_COUNT: usize = GAMES.len() + EXPLORER_CHAPTERS.len();

pub(crate) struct Lesson {
    pub(crate) id: String,
    /// What its results are saved under: the id of a built-in lesson, or `title/id` in a user's own course.
    pub(crate) key: String,
    pub(crate) name: String,
    /// The title of its chapter.
    pub(crate) chapter: String,
    /// The rule that it teaches, which is shown when it is finished.
    pub(crate) rule: String,
    pub(crate) steps: Vec<Step>,
    /// Whether its steps repeat for ever. Such a lesson earns no stars.
    pub(crate) is_endless: bool,
}

impl Lesson {
    /// The command of the first game or explorer that the lesson uses.
    pub(crate) fn topic(&self) -> Option<&'static str> {
        self.steps.iter().find_map(Step::topic)
    }

    /// The place of the first step that still has to be answered, which may be one that has been rewritten.
    pub(crate) fn first_step_not_passed(&self, record: &LessonRecord) -> Option<usize> {
        if record.has_gaps {
            return None;
        }
        self.steps.iter().position(|step| step.takes_an_answer() && !record.has_passed(&step.id))
    }

    /// The step that comes after `steps_done` others. An endless lesson goes round to its first step again.
    pub(super) fn step(&self, steps_done: usize) -> &Step {
        &self.steps[steps_done % self.steps.len()]
    }
}

pub(crate) struct Chapter {
    pub(crate) title: String,
    /// The text that is shown after the last lesson.
    pub(crate) ending: String,
    pub(crate) lessons: Vec<Arc<Lesson>>,
    pub(crate) challenges: Option<Arc<Lesson>>,
}

impl Chapter {
    /// The lessons, and then the endless challenges.
    pub(crate) fn stops(&self) -> impl Iterator<Item = &Arc<Lesson>> {
        self.lessons.iter().chain(&self.challenges)
    }
}

#[derive(Clone)]
pub(crate) enum Course {
    BuiltIn,
    /// A course that a user wrote.
    Own(Arc<Chapter>),
}

impl Course {
    /// A built-in chapter is not parsed until the iterator reaches it.
    pub(crate) fn chapters(&self) -> impl Iterator<Item = Arc<Chapter>> + use<> {
        let count = match self {
            Self::BuiltIn => CHAPTER_COUNT,
            Self::Own(_) => 1,
        };
        let course = self.clone();
        (0..count).map(move |index| match &course {
            Self::BuiltIn => built_in_chapter(index),
            Self::Own(chapter) => Arc::clone(chapter),
        })
    }

    pub(crate) fn title(&self) -> &str {
        match self {
            Self::BuiltIn => "The arcade course",
            Self::Own(chapter) => &chapter.title,
        }
    }

    /// Every lesson in order, without the endless challenges.
    pub(crate) fn lessons(&self) -> impl Iterator<Item = Arc<Lesson>> + use<> {
        self.chapters().flat_map(|chapter| chapter.lessons.clone())
    }

    /// The lesson or the endless challenges with this id, in any letter case.
    pub(crate) fn find(&self, id: &str) -> Result<Arc<Lesson>, Refusal> {
        let mut lessons = Vec::new();
        for chapter in self.chapters() {
            lessons.extend(chapter.stops().cloned());
        }
        if let Some(lesson) = lessons.iter().find(|lesson| lesson.id.eq_ignore_ascii_case(id.trim())) {
            return Ok(Arc::clone(lesson));
        }
        let suggestion = nearest(id, lessons.iter().map(|lesson| lesson.id.as_str())).unwrap_or_default();
        refuse!("there is no lesson {}; did you mean {suggestion}? --list names them all", quoted(id))
    }

    /// The built-in lesson that teaches the idea behind a position.
    pub(crate) fn lesson_for(game: &Position) -> Arc<Lesson> {
        let chapter = built_in_chapter(chapter_of(game.kind()));
        let idea = game.analysis().explanation.idea;
        let lesson = chapter.lessons.iter().find(|lesson| lesson.id == idea);
        Arc::clone(lesson.unwrap_or(&chapter.lessons[0]))
    }

    /// Every lesson, in the order in which they are suggested. A user's own course is taken as it is listed.
    pub(super) fn path(&self) -> Vec<Arc<Lesson>> {
        let mut lessons: Vec<Arc<Lesson>> = self.lessons().collect();
        if matches!(self, Self::BuiltIn) {
            lessons.sort_by_cached_key(|lesson| path::ids().position(|id| id == lesson.id));
        }
        lessons
    }

    /// The first lesson on the path that is not finished or, once all are, the first that lacks a star.
    pub(crate) fn suggested(&self, progress: &Progress) -> Option<Arc<Lesson>> {
        let path = self.path();
        let first_with_fewer_than = |stars| path.iter().find(|lesson| progress.stars(&lesson.key) < stars);
        first_with_fewer_than(1).or_else(|| first_with_fewer_than(MOST_STARS)).cloned()
    }

    /// The name of the built-in lesson that [`Self::suggested`] gives, found without parsing any chapter.
    pub(crate) fn suggested_name(progress: &Progress) -> Option<&'static str> {
        let first_with_fewer_than = |stars| path::ids().find(|id| progress.stars(id) < stars);
        let suggested = first_with_fewer_than(1).or_else(|| first_with_fewer_than(MOST_STARS))?;
        let (_, name) = outline().find(|&(id, _)| id == suggested)?;
        Some(name)
    }

    /// Whether this is the built-in course, and all its lessons are finished.
    pub(crate) fn has_finale(&self, progress: &Progress) -> bool {
        matches!(self, Self::BuiltIn) && path::ids().all(|id| progress.stars(id) > 0)
    }

    /// Whether finishing `lesson` earns the finale, because it is the only built-in lesson that is left.
    pub(crate) fn is_finished_by(&self, lesson: &Lesson, progress: &Progress) -> bool {
        let unfinished = path::ids().filter(|id| progress.stars(id) == 0);
        matches!(self, Self::BuiltIn) && unfinished.eq([lesson.key.as_str()])
    }

    /// The lesson that follows `lesson` on the path.
    pub(crate) fn after(&self, lesson: &Lesson) -> Option<Arc<Lesson>> {
        self.path().into_iter().skip_while(|other| other.key != lesson.key).nth(1)
    }

    /// The chapter whose last lesson is `lesson`, if there is one.
    pub(crate) fn ended_by(&self, lesson: &Lesson) -> Option<Arc<Chapter>> {
        self.chapters().find(|chapter| chapter.lessons.last().is_some_and(|last| last.key == lesson.key))
    }

    pub(crate) fn tally(&self, progress: &Progress) -> Tally {
        let lessons: Vec<Arc<Lesson>> = self.lessons().collect();
        Tally::of(&lessons, progress)
    }
}

fn built_in_toml(chapter: usize) -> &'static str {
    if let Some(kind) = FIRST_GAMES.get(chapter) {
        kind.lessons
    } else if let Some(text) = EXPLORER_CHAPTERS.get(chapter - FIRST_GAMES.len()) {
        text
    } else {
        GAMES[chapter - EXPLORER_CHAPTERS.len()].lessons
    }
}

/// The place of a game's chapter in the built-in course.
pub(super) fn chapter_of(kind: Kind) -> usize {
    if FIRST_GAMES.contains(&kind) { kind.index() } else { kind.index() + EXPLORER_CHAPTERS.len() }
}

/// Parses a built-in chapter the first time that it is wanted.
fn built_in_chapter(index: usize) -> Arc<Chapter> {
    static CHAPTERS: [OnceLock<Arc<Chapter>>; CHAPTER_COUNT] = [const { OnceLock::new() }; CHAPTER_COUNT];
    let chapter = CHAPTERS[index].get_or_init(|| {
        let chapter = read_built_in(built_in_toml(index)).expect("the tests read every chapter");
        Arc::new(chapter)
    });
    Arc::clone(chapter)
}

/// The id and the name of each built-in lesson.
///
/// Parsing the chapters would delay the menu, so this takes the first two quoted strings after each `[[lesson]]`.
/// A test checks that it agrees with the parser.
pub(super) fn outline() -> impl Iterator<Item = (&'static str, &'static str)> {
    let lesson_texts = (0..CHAPTER_COUNT).flat_map(|chapter| built_in_toml(chapter).split("[[lesson]]").skip(1));
    lesson_texts.filter_map(|text| {
        let mut quoted_strings = text.split('"').skip(1).step_by(2);
        let id = quoted_strings.next()?;
        let name = quoted_strings.next()?;
        Some((id, name))
    })
}

/// How far the player has got in some lessons.
pub(crate) struct Tally {
    pub(crate) lessons: usize,
    pub(crate) done: usize,
    pub(crate) stars: usize,
}

impl Tally {
    pub(crate) fn of(lessons: &[Arc<Lesson>], progress: &Progress) -> Self {
        let mut tally = Self { lessons: lessons.len(), done: 0, stars: 0 };
        for lesson in lessons {
            let stars = progress.stars(&lesson.key);
            tally.stars += usize::from(stars);
            if stars > 0 {
                tally.done += 1;
            }
        }
        tally
    }

    /// How many stars the lessons can earn in all.
    pub(crate) fn most_stars(&self) -> usize {
        self.lessons * usize::from(MOST_STARS)
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} of {}, with {} of {} stars", self.done, self.lessons, self.stars, self.most_stars())
    }
}
