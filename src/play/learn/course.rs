//! A course is chapters of lessons. A chapter is one file.

use std::{
    fmt,
    sync::{Arc, OnceLock},
};

use super::{read::read_built_in, step::Step};
use crate::{
    games::GAMES,
    play::progress::{MOST_STARS, Progress},
    rules::Position,
    text::{Refusal, nearest, quoted, refuse},
};

const EXPLORERS: [&str; 2] =
    [include_str!("../../../assets/explorers/fusc.toml"), include_str!("../../../assets/explorers/stepping.toml")];
const CHAPTERS: usize = GAMES.len() + EXPLORERS.len();

pub(crate) struct Lesson {
    pub(crate) id: String,
    /// What the results know it by: its id, after its course's title unless it is built in.
    pub(crate) key: String,
    pub(crate) name: String,
    pub(crate) chapter: String,
    /// What it taught, said at its end.
    pub(crate) rule: String,
    pub(crate) steps: Vec<Step>,
    /// Its steps come round for ever, and earn nothing.
    pub(crate) is_endless: bool,
}

impl Lesson {
    /// The command of the game or the explorer that it begins with.
    pub(crate) fn topic(&self) -> Option<&'static str> {
        self.steps.iter().find_map(Step::topic)
    }
}

pub(crate) struct Chapter {
    pub(crate) title: String,
    /// Said after its last lesson.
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
    Own(Arc<Chapter>),
}

fn text_of(chapter: usize) -> &'static str {
    GAMES.get(chapter).map_or_else(|| EXPLORERS[chapter - GAMES.len()], |kind| kind.lessons)
}

/// Each built-in lesson's id and name, which are its first two texts. Reading a whole chapter would delay the menu.
pub(super) fn outline() -> impl Iterator<Item = (&'static str, &'static str)> {
    (0..CHAPTERS).flat_map(|chapter| text_of(chapter).split("[[lesson]]").skip(1)).filter_map(|lesson| {
        let mut pieces = lesson.split('"');
        Some((pieces.nth(1)?, pieces.nth(1)?))
    })
}

/// Read when first wanted.
fn built_in(number: usize) -> Arc<Chapter> {
    static READ: [OnceLock<Arc<Chapter>>; CHAPTERS] = [const { OnceLock::new() }; CHAPTERS];
    Arc::clone(
        READ[number].get_or_init(|| Arc::new(read_built_in(text_of(number)).expect("the tests read every chapter"))),
    )
}

impl Course {
    pub(crate) fn chapters(&self) -> impl Iterator<Item = Arc<Chapter>> + use<> {
        let (count, own) = match self {
            Self::BuiltIn => (CHAPTERS, None),
            Self::Own(chapter) => (0, Some(Arc::clone(chapter))),
        };
        (0..count).map(built_in).chain(own)
    }

    pub(crate) fn lessons(&self) -> impl Iterator<Item = Arc<Lesson>> + use<> {
        self.chapters().flat_map(|chapter| chapter.lessons.clone())
    }

    pub(crate) fn find(&self, id: &str) -> Result<Arc<Lesson>, Refusal> {
        let all: Vec<Arc<Lesson>> =
            self.chapters().flat_map(|chapter| chapter.stops().cloned().collect::<Vec<_>>()).collect();
        let Some(lesson) = all.iter().find(|lesson| lesson.id.eq_ignore_ascii_case(id.trim())) else {
            let nearest = nearest(id, all.iter().map(|lesson| lesson.id.as_str())).unwrap_or_default();
            refuse!("there is no lesson {}; did you mean {nearest}? --list names them all", quoted(id))
        };
        Ok(Arc::clone(lesson))
    }

    /// The lesson that teaches the idea behind a position.
    pub(crate) fn lesson_for(game: &Position) -> Arc<Lesson> {
        let (chapter, idea) = (built_in(game.kind().index()), game.analysis().explanation.idea);
        Arc::clone(chapter.lessons.iter().find(|lesson| lesson.id == idea).unwrap_or(&chapter.lessons[0]))
    }

    /// The first lesson not yet finished; after that, the first without both stars.
    pub(crate) fn suggested(&self, progress: &Progress) -> Option<Arc<Lesson>> {
        (1..=MOST_STARS).find_map(|stars| self.lessons().find(|lesson| progress.stars(&lesson.key) < stars))
    }

    /// The name of the built-in lesson that [`Self::suggested`] gives.
    pub(crate) fn suggested_name(progress: &Progress) -> Option<&'static str> {
        (1..=MOST_STARS).find_map(|stars| outline().find(|(id, _)| progress.stars(id) < stars)).map(|(_, name)| name)
    }

    pub(crate) fn after(&self, lesson: &Lesson) -> Option<Arc<Lesson>> {
        self.lessons().skip_while(|other| other.key != lesson.key).nth(1)
    }

    /// The chapter that `lesson` is the last of.
    pub(crate) fn ended_by(&self, lesson: &Lesson) -> Option<Arc<Chapter>> {
        self.chapters().find(|chapter| chapter.lessons.last().is_some_and(|last| last.key == lesson.key))
    }

    pub(crate) fn tally(&self, progress: &Progress) -> Tally {
        Tally::of(&self.lessons().collect::<Vec<_>>(), progress)
    }
}

pub(crate) struct Tally {
    pub(crate) lessons: usize,
    pub(crate) done: usize,
    pub(crate) stars: usize,
}

impl Tally {
    pub(crate) fn of(lessons: &[Arc<Lesson>], progress: &Progress) -> Self {
        let stars = || lessons.iter().map(|lesson| usize::from(progress.stars(&lesson.key)));
        Self { lessons: lessons.len(), done: stars().filter(|&stars| stars > 0).count(), stars: stars().sum() }
    }

    pub(crate) fn most_stars(&self) -> usize {
        self.lessons * usize::from(MOST_STARS)
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} of {}, with {} of {} stars", self.done, self.lessons, self.stars, self.most_stars())
    }
}
