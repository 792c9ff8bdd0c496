//! What the two explorers, fusc and stepping numbers, have in common: keys, framing, colours and long numbers.

pub(crate) mod brief;
pub(crate) mod draw;
pub(crate) mod ends;
pub(crate) mod tint;

use super::{lesson::LessonScreen, page::Page, requests::Requests, shared::Shared};
use crate::{
    play::learn::Course,
    ui::keys::{Action, Binding},
};

/// `go_to_help` says what can be typed at this explorer's "go to" prompt.
pub(crate) fn view_bindings(go_to_help: &'static str) -> [Binding; 3] {
    [
        Binding::new([Action::NextView], "view", "the next view").also([Action::PreviousView]),
        Binding::new([Action::GoTo], "go to", go_to_help),
        Binding::new([Action::Challenge], "challenge", "endless questions on this sequence"),
    ]
}

/// The keys that open a page of text to copy.
pub(crate) fn sharing_bindings() -> [Binding; 2] {
    [
        Binding::new([Action::Whole], "in full", "write the numbers out whole"),
        Binding::new([Action::Command], "command", "the command that prints this view's data"),
    ]
}

/// The page that shows the command line for the current view.
pub(crate) fn command_page(command: String) -> Page {
    Page::command("This prints what the view shows.", command)
}

/// Opens the endless challenges of the explorer whose command is `topic`.
pub(crate) fn open_challenges(topic: &str, shared: &Shared, ask: &mut Requests) {
    let mut challenges = Course::BuiltIn.chapters().filter_map(|chapter| chapter.challenges.clone());
    if let Some(lesson) = challenges.find(|lesson| lesson.topic() == Some(topic)) {
        LessonScreen::open(Course::BuiltIn, lesson, None, shared, ask);
    }
}
