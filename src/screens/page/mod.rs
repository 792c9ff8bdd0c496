//! A text to read, over the screen that opened it: help, a lesson, a command, a number in full.

pub(crate) mod draw;

use std::{collections::BTreeMap, sync::LazyLock};

use super::{Behaviour, Context};
use crate::{
    play::{
        any::AnyGame,
        catalog::{Lesson, built_in, lesson_for},
        round::Round,
    },
    ui::keys::{Action, Binding},
};

static HELP: LazyLock<BTreeMap<String, Lesson>> = LazyLock::new(|| built_in(include_str!("../../../assets/help.toml")));

pub(crate) enum Block {
    Text(String),
    /// Broken only at the window's edge, so that it can be copied.
    Verbatim(String),
    Keys(Vec<Binding>),
    Coach(AnyGame),
    Lesson(&'static Lesson),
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

    pub(crate) fn lesson(lesson: &Lesson) -> Self {
        Self::new(&lesson.title, lesson.text.split("\n\n").map(|paragraph| Block::Text(paragraph.into())).collect())
    }

    pub(crate) fn help(topic: &str, bindings: &[Binding]) -> Self {
        let mut page = Self::lesson(&HELP[topic]);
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

impl Behaviour for Page {
    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        let close = Binding::new([Action::Cancel], "close", "").also([
            Action::Choose,
            Action::Help,
            Action::Explain,
            Action::Command,
            Action::Whole,
        ]);
        vec![Scroll::binding(cx), close.pinned()]
    }

    fn topic(&self) -> &'static str {
        "menu"
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        if !self.scroll.act(action, cx) {
            cx.close();
        }
    }
}

/// The first line in view.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Scroll(pub(crate) usize);

impl Scroll {
    pub(crate) fn binding(cx: &Context) -> Binding {
        let label = if cx.measures.overflow > 0 { "scroll" } else { "" };
        Binding::new([Action::Up, Action::Down], label, "scroll").also([
            Action::PageUp,
            Action::PageDown,
            Action::Home,
            Action::End,
        ])
    }

    /// Whether the action was one that scrolls.
    pub(crate) fn act(&mut self, action: Action, cx: &Context) -> bool {
        let last = cx.measures.overflow;
        self.0 = match action {
            Action::Up | Action::Down => self.0.min(last).saturating_add_signed(action.step()),
            Action::PageUp | Action::PageDown => {
                self.0.min(last).saturating_add_signed(action.step() * cx.measures.rows as isize)
            }
            Action::Home => 0,
            Action::End => usize::MAX,
            _ => return false,
        };
        true
    }
}
