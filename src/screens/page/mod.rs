//! A page of text that lies over the screen that opened it: help, a lesson's rule, a command, or numbers in full.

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
    text::{counted, grouped},
    ui::{
        Ui,
        keymap::Keymap,
        keys::{Action, Binding},
        widgets::Scroll,
    },
};

/// One paragraph of a page.
pub(crate) enum Part {
    /// Prose, which is wrapped between words.
    Text(String),
    /// Text that is broken only at the window's edge, so that it can be copied.
    Verbatim(String),
    /// A list of keys and what they do.
    Keys(Vec<Binding>, Keymap),
    /// The coach's explanation of a position.
    Coach(Position),
    /// The rule that a lesson teaches.
    Rule(Arc<Lesson>),
    /// A command line, which is broken in such a way that it still runs when it is copied.
    Command(String),
}

pub(crate) struct Page {
    title: String,
    parts: Vec<Part>,
    scroll: Scroll,
}

impl Page {
    pub(crate) fn new(title: &str, parts: Vec<Part>) -> Self {
        Self { title: title.into(), parts, scroll: Scroll::default() }
    }

    pub(crate) fn help(note: &Note, bindings: &[Binding], keys: Keymap) -> Self {
        let text = keys.fill(&note.text);
        let mut parts: Vec<Part> = text.split("\n\n").map(|paragraph| Part::Text(paragraph.into())).collect();
        parts.push(Part::Keys(bindings.to_vec(), keys));
        Self::new(&note.title, parts)
    }

    /// The coach's explanation of the current position, and the rule behind it.
    pub(crate) fn coach(round: &Round) -> Self {
        let game = round.game();
        Self::new("Coach", vec![Part::Coach(game.clone()), Part::Rule(Course::lesson_for(game))])
    }

    /// Only the rule behind the current position. It says nothing of the position itself, so it does not count as help.
    pub(crate) fn rule(round: &Round, keys: &Keymap) -> Self {
        let offer =
            keys.fill("Reading this is free. {coach} turns on the coach, who shows the answer: that counts as help.");
        Self::new("The rule", vec![Part::Rule(Course::lesson_for(round.game())), Part::Text(offer)])
    }

    pub(crate) fn command(about: &str, command: String) -> Self {
        let how_to_copy = "To select it with the mouse, hold Shift.";
        Self::new("Command", vec![Part::Text(about.into()), Part::Command(command), Part::Text(how_to_copy.into())])
    }

    /// Numbers written out in full, each under its name.
    pub(crate) fn whole(numbers: impl IntoIterator<Item = (&'static str, String)>) -> Self {
        let mut parts = Vec::new();
        for (name, digits) in numbers {
            let length = counted(grouped(digits.len()), "digit");
            parts.push(Part::Text(format!("{name} ({length})")));
            parts.push(Part::Verbatim(digits));
        }
        Self::new("In full", parts)
    }

    fn has_text_to_copy(&self) -> bool {
        self.parts.iter().any(|part| matches!(part, Part::Verbatim(_) | Part::Command(_)))
    }
}

impl Screen for Page {
    fn bindings(&self, _: &Shared) -> Vec<Binding> {
        // Any key that opens a page also closes one.
        let opening_keys = [Action::Choose, Action::Help, Action::Explain, Action::Command, Action::Whole];
        let close = Binding::new([Action::Cancel], "close", "").also(opening_keys);
        vec![Scroll::binding(), close.pinned()]
    }

    fn help(&self) -> Note {
        help_on("menu")
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn draw(&self, [header, body]: [Rect; 2], buf: &mut Buffer, ui: &Ui, _: &Shared) {
        draw::draw(self, header.union(body), buf, ui);
    }

    fn update(&mut self, action: Action, shared: &Shared, ask: &mut Requests) {
        let is_scrolling = self.scroll.act(action, shared.measures);
        if !is_scrolling {
            ask.close();
        }
    }
}
