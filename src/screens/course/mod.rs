//! The map of a course: a path of lessons for each chapter.

mod draw;

use std::sync::Arc;

use ratatui::{buffer::Buffer, layout::Rect};

use super::{
    Note, Screen, help_on,
    lesson::LessonScreen,
    moved_row,
    page::{Page, Part},
    requests::Requests,
    shared::Shared,
};
use crate::{
    play::learn::{Chapter, Course, Lesson},
    text::cycled,
    ui::{
        Ui,
        drawn::Target,
        keys::{Action, Binding},
    },
};

pub(crate) struct CourseMap {
    course: Course,
    chapters: Vec<Arc<Chapter>>,
    /// A chapter and a stop in it. Until the player moves the mark, it follows the suggestion.
    chosen: Option<[usize; 2]>,
}

impl CourseMap {
    pub(crate) fn new(course: Course) -> Self {
        Self { chapters: course.chapters().collect(), course, chosen: None }
    }

    pub(crate) fn marking(self, lesson: Option<&Lesson>) -> Self {
        let chosen =
            self.stops().find(|(_, stop)| Some(&stop.id) == lesson.map(|lesson| &lesson.id)).map(|(place, _)| place);
        Self { chosen, ..self }
    }

    /// Every stop, by its chapter and its place there. Its number here is what a click on it gives.
    fn stops(&self) -> impl Iterator<Item = ([usize; 2], &Arc<Lesson>)> {
        self.chapters
            .iter()
            .zip(0..)
            .flat_map(|(chapter, row)| chapter.stops().zip(0..).map(move |(lesson, stop)| ([row, stop], lesson)))
    }

    fn marked(&self, shared: &Shared) -> [usize; 2] {
        let suggested = || {
            let lesson = self.course.suggested(&shared.progress)?;
            self.stops().find(|(_, stop)| stop.key == lesson.key).map(|(place, _)| place)
        };
        self.chosen.or_else(suggested).unwrap_or_default()
    }

    fn lesson(&self, [row, stop]: [usize; 2]) -> &Arc<Lesson> {
        self.chapters[row].stops().nth(stop).unwrap_or(&self.chapters[row].lessons[0])
    }
}

impl Screen for CourseMap {
    fn bindings(&self, _: &Shared) -> Vec<Binding> {
        vec![
            Binding::new([Action::Choose], "start", "start it, or go on with it; none is locked"),
            Binding::new([Action::Left, Action::Right], "lesson", "the lesson before or after")
                .also([Action::Home, Action::End]),
            Binding::new([Action::Up, Action::Down], "chapter", "the chapter before or after"),
            Binding::new([Action::Explain], "rule", "read the rule that it teaches, which is free"),
        ]
    }

    fn help(&self) -> Note {
        help_on("course")
    }

    fn draw(&self, areas: [Rect; 2], buf: &mut Buffer, ui: &Ui, shared: &Shared) {
        draw::draw(self, areas, buf, ui, shared);
    }

    fn update(&mut self, action: Action, shared: &Shared, ask: &mut Requests) {
        let marked @ [row, _] = self.marked(shared);
        let (lesson, places) =
            (Arc::clone(self.lesson(marked)), self.stops().map(|(place, _)| place).collect::<Vec<_>>());
        self.chosen = Some(match action {
            Action::Choose => {
                LessonScreen::open(self.course.clone(), lesson, None, shared, ask);
                marked
            }
            Action::Explain => {
                ask.open(Page::new("The rule", vec![Part::Rule(lesson)]));
                marked
            }
            Action::Home => [row, 0],
            Action::End => [row, self.chapters[row].stops().count() - 1],
            Action::Up | Action::Down if self.chapters.len() > 1 => {
                let row = moved_row(row, self.chapters.len(), action);
                [
                    row,
                    self.chapters[row]
                        .lessons
                        .iter()
                        .position(|lesson| shared.progress.stars(&lesson.key) == 0)
                        .unwrap_or(0),
                ]
            }
            _ => cycled(&places, &marked, action.step()),
        });
        // Coming back from the suggested lesson, the mark has moved on to the next.
        let suggested = self.course.suggested(&shared.progress);
        if action == Action::Choose && suggested.is_some_and(|suggested| suggested.key == self.lesson(marked).key) {
            self.chosen = None;
        }
    }

    fn click(&mut self, target: Target, shared: &Shared, ask: &mut Requests) {
        let Target::Row(number) = target else { return };
        let place = self.stops().nth(number).map(|(place, _)| place);
        if place == Some(self.marked(shared)) {
            self.update(Action::Choose, shared, ask);
        } else {
            self.chosen = place;
        }
    }
}
