//! A text to read, over the screen that opened it: help, a lesson, a command, a number in full.

pub(crate) mod draw;

use ratatui::{buffer::Buffer, layout::Rect};

use super::{Screen, canvas::Canvas, help_on, requests::Requests, shared::Shared};
use crate::{
    play::{
        any::AnyGame,
        catalog::{Note, lesson_for},
        round::Round,
    },
    ui::{
        Ui,
        keys::{Action, Binding},
    },
};

pub(crate) enum Block {
    Text(String),
    /// Broken only at the window's edge, so that it can be copied.
    Verbatim(String),
    Keys(Vec<Binding>),
    Coach(AnyGame),
    Lesson(&'static Note),
    /// Broken so that it still runs when it is copied.
    Command(String),
}

pub(crate) struct Page {
    pub(crate) title: String,
    pub(crate) blocks: Vec<Block>,
    pub(crate) scroll: Scroll,
}

impl Page {
    pub(crate) fn new(title: &str, blocks: Vec<Block>) -> Self {
        Self { title: title.into(), blocks, scroll: Scroll::default() }
    }

    pub(crate) fn lesson(lesson: &Note) -> Self {
        Self::new(&lesson.title, lesson.text.split("\n\n").map(|paragraph| Block::Text(paragraph.into())).collect())
    }

    pub(crate) fn help(about: &Note, bindings: &[Binding]) -> Self {
        let mut page = Self::lesson(about);
        page.blocks.push(Block::Keys(bindings.to_vec()));
        page
    }

    pub(crate) fn coach(round: &Round) -> Self {
        let lesson = lesson_for(round);
        if round.is_over() {
            return Self::lesson(lesson);
        }
        Self::new("Coach", vec![Block::Coach(round.game().clone()), Block::Lesson(lesson)])
    }

    pub(crate) fn command(about: &str, command: String) -> Self {
        let copying = "To select it with the mouse, hold Shift.";
        Self::new("Command", vec![Block::Text(about.into()), Block::Command(command), Block::Text(copying.into())])
    }

    /// Numbers written out whole, each under its name.
    pub(crate) fn whole(numbers: impl IntoIterator<Item = (&'static str, String)>) -> Self {
        let blocks = |(name, digits): (&str, String)| {
            let unit = if digits.len() == 1 { "digit" } else { "digits" };
            [Block::Text(format!("{name} ({} {unit})", crate::text::grouped(digits.len()))), Block::Verbatim(digits)]
        };
        Self::new("In full", numbers.into_iter().flat_map(blocks).collect())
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
        vec![Scroll::binding(shared), close.pinned()]
    }

    fn help(&self) -> &'static Note {
        help_on("menu")
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn draw(&self, [top, body]: [Rect; 2], buf: &mut Buffer, ui: &Ui, shared: &Shared) {
        let canvas = &mut Canvas::new(buf, ui, shared);
        draw::draw(canvas, self, top.union(body));
    }

    fn update(&mut self, action: Action, shared: &Shared, ask: &mut Requests) {
        if !self.scroll.act(action, shared) {
            ask.close();
        }
    }
}

/// The first line in view.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Scroll(pub(crate) usize);

impl Scroll {
    pub(crate) fn binding(shared: &Shared) -> Binding {
        let label = if shared.measures.overflow > 0 { "scroll" } else { "" };
        Binding::new([Action::Up, Action::Down], label, "scroll").also([
            Action::PageUp,
            Action::PageDown,
            Action::Home,
            Action::End,
        ])
    }

    /// Whether the action was one that scrolls.
    pub(crate) fn act(&mut self, action: Action, shared: &Shared) -> bool {
        let last = shared.measures.overflow;
        self.0 = match action {
            Action::Up | Action::Down => self.0.min(last).saturating_add_signed(action.step()),
            Action::PageUp | Action::PageDown => {
                self.0.min(last).saturating_add_signed(action.step() * shared.measures.rows as isize)
            }
            Action::Home => 0,
            Action::End => usize::MAX,
            _ => return false,
        };
        true
    }
}
