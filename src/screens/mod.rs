//! The screens, each in a folder of its own, and the [`Screen`] trait that they all implement.
//!
//! A screen does no input or output. It reads what it needs from [`Shared`], and asks for anything else through
//! [`Requests`].

pub(crate) mod course;
pub(crate) mod explorer;
mod finale;
pub(crate) mod fusc;
pub(crate) mod game;
mod hand_in;
mod high_scores;
pub(crate) mod lesson;
pub(crate) mod menu;
pub(crate) mod page;
pub(crate) mod pane;
pub(crate) mod players;
pub(crate) mod puzzles;
pub(crate) mod requests;
pub(crate) mod results;
pub(crate) mod review;
pub(crate) mod rush;
pub(crate) mod settings;
pub(crate) mod setup;
pub(crate) mod shared;
pub(crate) mod stepping;
pub(crate) mod tower;
pub(crate) mod workshop;

use std::{any::Any, collections::BTreeMap, sync::LazyLock, time::Duration};

use ratatui::{buffer::Buffer, layout::Rect};
use requests::{Answer, Requests, Ticket};
use serde::{Deserialize, Serialize};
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
    /// The keys that work at the moment, most useful first. They also make up the footer and the help page.
    fn bindings(&self, shared: &Shared) -> Vec<Binding>;

    /// Handles an action from one of the screen's bindings.
    fn update(&mut self, action: Action, shared: &Shared, ask: &mut Requests);

    /// `areas` are the header's row and the body under it.
    fn draw(&self, areas: [Rect; 2], buf: &mut Buffer, ui: &Ui, shared: &Shared);

    /// The text that the help page shows above the list of keys.
    fn help(&self) -> Note;

    /// What a friend needs to open the same thing, if that can be said in a command.
    fn link(&self, _shared: &Shared) -> Option<Link> {
        None
    }

    /// Whether the screen is drawn over the one that opened it, and not in its place.
    fn is_overlay(&self) -> bool {
        false
    }

    /// What a press of Enter or a digit would commit the player to at the moment, so that a held key can be ignored.
    fn stakes(&self) -> Stakes {
        Stakes::None
    }

    /// Handles a click on something that the last frame drew.
    fn click(&mut self, _target: Target, _shared: &Shared, _ask: &mut Requests) {}

    /// Handles the pointer moving over something that the last frame drew.
    fn hover(&mut self, _target: Target) {}

    /// The field that is being typed in, if there is one. It gets the editing keys before the bindings do.
    fn field(&mut self) -> Option<&mut Field> {
        None
    }

    /// Whether there is a [`Self::field`], for callers that cannot borrow the screen mutably.
    fn is_typing(&self) -> bool {
        false
    }

    /// Called after a key or a paste has gone to the [`Self::field`].
    fn on_edit(&mut self) {}

    /// The time at which the screen next needs a [`Self::tick`], or just to be drawn again.
    fn deadline(&self, _now: Duration) -> Option<Duration> {
        None
    }

    /// Does whatever has become due with the passing of time.
    fn tick(&mut self, _shared: &Shared, _ask: &mut Requests) {}

    /// Skips to the end of any animation. It is called for every key, before the key is handled.
    fn stop_animation(&mut self) {}

    /// Called when the help page is about to cover the screen, or the program is about to be suspended.
    fn on_hidden(&mut self, _now: Duration) {}

    /// The ticket of the background job whose answer the screen is waiting for.
    fn awaits(&self) -> Option<Ticket> {
        None
    }

    /// Handles the answer of the job that the screen [awaits](Self::awaits).
    fn receive(&mut self, _answer: Answer, _shared: &Shared, _ask: &mut Requests) {}
}

#[derive(Debug, PartialEq, Serialize)]
pub(crate) struct Link {
    /// The command that opens the screen, without the program's name.
    pub(crate) arguments: String,
    /// Some lines to send with it, such as a result. There are usually none.
    pub(crate) text: String,
}

impl Link {
    fn to(command: &str) -> Self {
        Self { arguments: command.trim_start_matches("arcade ").into(), text: String::new() }
    }
}

/// The title and the text of a help page.
#[derive(Clone, Deserialize)]
pub(crate) struct Note {
    pub(crate) title: String,
    pub(crate) text: String,
}

impl Note {
    /// The help on how to play a game.
    fn on_playing(kind: Kind) -> Self {
        Self { title: kind.title.into(), text: kind.phrases.how_to_play.as_str().into() }
    }
}

/// The help under `topic` in `assets/help.toml`.
fn help_on(topic: &str) -> Note {
    static HELP: LazyLock<BTreeMap<String, Note>> = LazyLock::new(|| built_in(include_str!("../../assets/help.toml")));
    HELP[topic].clone()
}

/// The row that `action` moves to from `row`, in a list of `rows` rows that wraps round at either end.
pub(crate) fn moved_row(row: usize, rows: usize, action: Action) -> usize {
    match action {
        Action::Up => (row + rows - 1) % rows,
        Action::Down => (row + 1) % rows,
        Action::Home => 0,
        Action::End => rows - 1,
        _ => row,
    }
}
