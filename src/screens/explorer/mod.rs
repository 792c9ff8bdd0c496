//! The keys that both explorers have.

pub(crate) mod brief;
pub(crate) mod draw;
pub(crate) mod ends;
pub(crate) mod tint;

use super::{lesson::LessonScreen, requests::Requests, shared::Shared};
use crate::{
    play::learn::Course,
    ui::keys::{Action, Binding},
};

pub(crate) fn view_bindings(go_to: &'static str) -> [Binding; 3] {
    [
        Binding::new([Action::NextView], "view", "the next view").also([Action::PreviousView]),
        Binding::new([Action::GoTo], "go to", go_to),
        Binding::new([Action::Challenge], "challenge", "endless questions on this sequence"),
    ]
}

pub(crate) fn sharing_bindings() -> [Binding; 2] {
    [
        Binding::new([Action::Whole], "in full", "write the numbers out whole"),
        Binding::new([Action::Command], "command", "the command that prints this view's data"),
    ]
}

/// Opens the endless challenges of the explorer that has this command.
pub(crate) fn challenge(topic: &str, shared: &Shared, ask: &mut Requests) {
    let mut endless = Course::BuiltIn.chapters().filter_map(|chapter| chapter.challenges.clone());
    if let Some(lesson) = endless.find(|lesson| lesson.topic() == Some(topic)) {
        LessonScreen::open(Course::BuiltIn, lesson, None, shared, ask);
    }
}
