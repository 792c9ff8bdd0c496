//! The Learn screen: a map of a course, on which each chapter is a path and each lesson is a stop along it.

mod draw;

use std::sync::Arc;

use ratatui::{buffer::Buffer, layout::Rect};

use super::{
    Link, Note, Screen,
    finale::Finale,
    hand_in::HandInScreen,
    help_on,
    lesson::LessonScreen,
    moved_row,
    page::{Page, Part},
    requests::Requests,
    shared::Shared,
};
use crate::{
    play::{
        learn::{Chapter, Course, Lesson},
        progress::Progress,
    },
    text::cycled,
    ui::{
        Ui,
        drawn::Target,
        keys::{Action, Binding},
    },
};

/// Where a lesson is on the map.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Place {
    chapter: usize,
    /// The index among the chapter's lessons, which are followed by its endless challenges.
    stop: usize,
}

pub(crate) struct CourseMap {
    course: Course,
    chapters: Vec<Arc<Chapter>>,
    /// Where the player has moved the mark to. While this is `None`, the mark is on the suggested lesson.
    chosen: Option<Place>,
}

impl CourseMap {
    pub(crate) fn new(course: Course) -> Self {
        Self { chapters: course.chapters().collect(), course, chosen: None }
    }

    /// Puts the mark on `lesson`, if one is given.
    pub(crate) fn marking(self, lesson: Option<&Lesson>) -> Self {
        let chosen = lesson.and_then(|lesson| self.find_place(|other| other.id == lesson.id));
        Self { chosen, ..self }
    }

    /// Every place, in order. A click on a stop gives its index in this list.
    fn places(&self) -> Vec<Place> {
        let mut places = Vec::new();
        for chapter in 0..self.chapters.len() {
            for stop in 0..self.stop_count(chapter) {
                places.push(Place { chapter, stop });
            }
        }
        places
    }

    fn stop_count(&self, chapter: usize) -> usize {
        self.chapters[chapter].stops().count()
    }

    fn lesson_at(&self, place: Place) -> &Arc<Lesson> {
        let chapter = &self.chapters[place.chapter];
        chapter.stops().nth(place.stop).unwrap_or(&chapter.lessons[0])
    }

    fn find_place(&self, is_wanted: impl Fn(&Lesson) -> bool) -> Option<Place> {
        self.places().into_iter().find(|&place| is_wanted(self.lesson_at(place)))
    }

    fn suggested_place(&self, progress: &Progress) -> Option<Place> {
        let suggested = self.course.suggested(progress)?;
        self.find_place(|lesson| lesson.key == suggested.key)
    }

    fn marked(&self, progress: &Progress) -> Place {
        self.chosen.or_else(|| self.suggested_place(progress)).unwrap_or_default()
    }

    fn start_lesson(&mut self, place: Place, shared: &Shared, ask: &mut Requests) {
        LessonScreen::open(self.course.clone(), Arc::clone(self.lesson_at(place)), None, shared, ask);
        // A player who follows the suggestion should come back to find the mark on the next suggested lesson.
        let is_suggested = self.suggested_place(&shared.progress) == Some(place);
        self.chosen = if is_suggested { None } else { Some(place) };
    }

    /// The place that a movement key leads to.
    fn moved(&self, from: Place, action: Action, progress: &Progress) -> Place {
        match action {
            Action::Home => Place { stop: 0, ..from },
            Action::End => Place { stop: self.stop_count(from.chapter) - 1, ..from },
            Action::Up | Action::Down if self.chapters.len() > 1 => {
                let chapter = moved_row(from.chapter, self.chapters.len(), action);
                let lessons = &self.chapters[chapter].lessons;
                let first_unfinished = lessons.iter().position(|lesson| progress.stars(&lesson.key) == 0);
                Place { chapter, stop: first_unfinished.unwrap_or(0) }
            }
            _ => cycled(&self.places(), &from, action.step()),
        }
    }
}

impl Screen for CourseMap {
    fn bindings(&self, shared: &Shared) -> Vec<Binding> {
        let mut bindings = vec![
            Binding::new([Action::Choose], "start", "start it, or go on with it; none is locked"),
            Binding::new([Action::Left, Action::Right], "lesson", "the lesson before or after")
                .also([Action::Home, Action::End]),
            Binding::new([Action::Up, Action::Down], "chapter", "the chapter before or after"),
            Binding::new([Action::Explain], "rule", "read the rule that it teaches, which is free"),
        ];
        if matches!(self.course, Course::Own(_)) {
            bindings
                .insert(1, Binding::new([Action::HandIn], "hand in", "make a file of your lessons for your teacher"));
        }
        if self.course.has_finale(&shared.progress) {
            bindings.insert(1, Binding::new([Action::Review], "finale", "see the finale again"));
        }
        bindings
    }

    fn link(&self, shared: &Shared) -> Option<Link> {
        let lesson = self.lesson_at(self.marked(&shared.progress));
        matches!(self.course, Course::BuiltIn).then(|| Link::to(&format!("learn {}", lesson.id)))
    }

    fn help(&self) -> Note {
        help_on("course")
    }

    fn draw(&self, areas: [Rect; 2], buf: &mut Buffer, ui: &Ui, shared: &Shared) {
        draw::draw(self, &shared.progress, areas, buf, ui);
    }

    fn update(&mut self, action: Action, shared: &Shared, ask: &mut Requests) {
        let marked = self.marked(&shared.progress);
        match action {
            Action::Choose => self.start_lesson(marked, shared, ask),
            Action::HandIn => HandInScreen::open(shared, ask),
            Action::Review => ask.open(Finale::new(shared)),
            Action::Explain => {
                let rule = Part::Rule(Arc::clone(self.lesson_at(marked)));
                ask.open(Page::new("The rule", vec![rule]));
                self.chosen = Some(marked);
            }
            _ => self.chosen = Some(self.moved(marked, action, &shared.progress)),
        }
    }

    /// The first click on a lesson marks it, and the second starts it.
    fn click(&mut self, target: Target, shared: &Shared, ask: &mut Requests) {
        let Target::Row(index) = target else { return };
        let clicked = self.places().get(index).copied();
        let marked = self.marked(&shared.progress);
        if clicked == Some(marked) {
            self.start_lesson(marked, shared, ask);
        } else {
            self.chosen = clicked;
        }
    }
}
