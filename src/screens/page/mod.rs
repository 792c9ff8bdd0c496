//! A text to read, over the screen that opened it: help, a lesson, a command, a number in full.

mod draw;

use std::sync::Arc;

use ratatui::{buffer::Buffer, layout::Rect};

use super::{Note, Screen, help_on, requests::Requests, shared::Shared};
use crate::{
    play::{
        learn::{Course, Lesson},
        round::Round,
    },
    rules::Position,
    ui::{
        Ui,
        keymap::Keymap,
        keys::{Action, Binding},
        widgets::Scroll,
    },
};

pub(crate) enum Part {
    Text(String),
    /// Broken only at the window's edge, so that it can be copied.
    Verbatim(String),
    Keys(Vec<Binding>, Keymap),
    Coach(Position),
    /// The rule that a lesson teaches.
    Rule(Arc<Lesson>),
    /// Broken so that it still runs when it is copied.
    Command(String),
}

pub(crate) struct Page {
    pub(crate) title: String,
    pub(crate) parts: Vec<Part>,
    pub(crate) scroll: Scroll,
}

impl Page {
    pub(crate) fn new(title: &str, parts: Vec<Part>) -> Self {
        Self { title: title.into(), parts, scroll: Scroll::default() }
    }

    pub(crate) fn help(about: &Note, bindings: &[Binding], keys: Keymap) -> Self {
        let paragraphs = keys.fill(&about.text).split("\n\n").map(|paragraph| Part::Text(paragraph.into())).collect();
        let mut page = Self::new(&about.title, paragraphs);
        page.parts.push(Part::Keys(bindings.to_vec(), keys));
        page
    }

    pub(crate) fn coach(round: &Round) -> Self {
        Self::new("Coach", vec![Part::Coach(round.game().clone()), Part::Rule(Course::lesson_for(round.game()))])
    }

    /// The rule alone, which says nothing of the position, and so is no help.
    pub(crate) fn rule(round: &Round, keys: &Keymap) -> Self {
        let offer =
            keys.fill("Reading this is free. {coach} turns on the coach, who shows the answer: that counts as help.");
        Self::new("The rule", vec![Part::Rule(Course::lesson_for(round.game())), Part::Text(offer)])
    }

    pub(crate) fn command(about: &str, command: String) -> Self {
        let copying = "To select it with the mouse, hold Shift.";
        Self::new("Command", vec![Part::Text(about.into()), Part::Command(command), Part::Text(copying.into())])
    }

    /// Numbers written out whole, each under its name.
    pub(crate) fn whole(numbers: impl IntoIterator<Item = (&'static str, String)>) -> Self {
        let parts = |(name, digits): (&str, String)| {
            let unit = if digits.len() == 1 { "digit" } else { "digits" };
            [Part::Text(format!("{name} ({} {unit})", crate::text::grouped(digits.len()))), Part::Verbatim(digits)]
        };
        Self::new("In full", numbers.into_iter().flat_map(parts).collect())
    }
}

impl Screen for Page {
    fn bindings(&self, shared: &Shared) -> Vec<Binding> {
        let close = Binding::new([Action::Cancel], "close", "").also([
            Action::Choose,
            Action::Help,
            Action::Explain,
            Action::Command,
            Action::Whole,
        ]);
        vec![Scroll::binding(shared.measures), close.pinned()]
    }

    fn help(&self) -> Note {
        help_on("menu")
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn draw(&self, areas: [Rect; 2], buf: &mut Buffer, ui: &Ui, _: &Shared) {
        draw::draw(self, areas[0].union(areas[1]), buf, ui);
    }

    fn update(&mut self, action: Action, shared: &Shared, ask: &mut Requests) {
        if !self.scroll.act(action, shared.measures) {
            ask.close();
        }
    }
}
