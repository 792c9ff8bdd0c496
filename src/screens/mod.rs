//! The screens, a folder each.

pub(crate) mod course;
pub(crate) mod explorer;
pub(crate) mod fusc;
pub(crate) mod game;
pub(crate) mod lesson;
pub(crate) mod menu;
pub(crate) mod page;
pub(crate) mod pane;
pub(crate) mod players;
pub(crate) mod puzzles;
pub(crate) mod requests;
pub(crate) mod results;
pub(crate) mod review;
pub(crate) mod settings;
pub(crate) mod setup;
pub(crate) mod shared;
pub(crate) mod stepping;

use std::{any::Any, collections::BTreeMap, sync::LazyLock, time::Duration};

use ratatui::{buffer::Buffer, layout::Rect};
use requests::{Answer, Requests, Ticket};
use serde::Deserialize;
use shared::Shared;

use crate::{
    play::catalog::built_in,
    rules::Kind,
    ui::{
        Ui,
        drawn::Target,
        field::Field,
        keys::{Action, Binding, Stakes},
    },
};

pub(crate) trait Screen: Any {
    /// The keys that work now, most useful first.
    fn bindings(&self, shared: &Shared) -> Vec<Binding>;

    fn update(&mut self, action: Action, shared: &Shared, ask: &mut Requests);

    /// `areas` are the header's row and the body under it.
    fn draw(&self, areas: [Rect; 2], buf: &mut Buffer, ui: &Ui, shared: &Shared);

    /// What help says above the keys.
    fn help(&self) -> Note;

    /// Whether it lies over the screen that opened it.
    fn is_overlay(&self) -> bool {
        false
    }

    /// What rides on Enter or a digit just now.
    fn stakes(&self) -> Stakes {
        Stakes::None
    }

    fn click(&mut self, _target: Target, _shared: &Shared, _ask: &mut Requests) {}

    fn hover(&mut self, _target: Target) {}

    /// The text being typed, which then takes the keys that edit.
    fn field(&mut self) -> Option<&mut Field> {
        None
    }

    fn is_typing(&self) -> bool {
        false
    }

    fn edited(&mut self) {}

    /// When it next needs a [`Self::tick`], or just to be drawn again.
    fn deadline(&self, _now: Duration) -> Option<Duration> {
        None
    }

    fn tick(&mut self, _shared: &Shared, _ask: &mut Requests) {}

    /// Any key does this, before whatever else it does.
    fn stop_animation(&mut self) {}

    fn awaits(&self) -> Option<Ticket> {
        None
    }

    fn receive(&mut self, _answer: Answer, _shared: &Shared, _ask: &mut Requests) {}
}

#[derive(Clone, Deserialize)]
pub(crate) struct Note {
    pub(crate) title: String,
    pub(crate) text: String,
}

impl Note {
    fn on_playing(kind: Kind) -> Self {
        Self { title: kind.title.into(), text: kind.how_to_play.into() }
    }
}

/// A screen's text in `assets/help.toml`.
fn help_on(topic: &str) -> Note {
    static HELP: LazyLock<BTreeMap<String, Note>> = LazyLock::new(|| built_in(include_str!("../../assets/help.toml")));
    HELP[topic].clone()
}

/// The row that an action leads to in a list of `rows`, going round at either end.
pub(crate) fn moved_row(row: usize, rows: usize, action: Action) -> usize {
    match action {
        Action::Up => (row + rows - 1) % rows,
        Action::Down => (row + 1) % rows,
        Action::Home => 0,
        Action::End => rows - 1,
        _ => row,
    }
}
