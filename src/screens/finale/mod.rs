//! The celebration for finishing every lesson of the built-in course.

mod draw;

use std::time::Duration;

use ratatui::{buffer::Buffer, layout::Rect};

use super::{
    Note, Screen, help_on,
    pane::Motion,
    requests::{Request, Requests},
    shared::Shared,
    tower::TowerScreen,
};
use crate::ui::{
    Ui,
    keys::{Action, Binding, Stakes},
};

pub(super) struct Finale {
    motion: Motion,
}

impl Finale {
    pub(super) fn new(shared: &Shared) -> Self {
        Self { motion: Motion::cheer(shared) }
    }
}

impl Screen for Finale {
    fn bindings(&self, _: &Shared) -> Vec<Binding> {
        vec![Binding::new([Action::Choose], "tower", "climb the Tower")]
    }

    fn help(&self) -> Note {
        help_on("course")
    }

    fn draw(&self, areas: [Rect; 2], buf: &mut Buffer, ui: &Ui, shared: &Shared) {
        draw::draw(self, areas, buf, ui, shared);
    }

    fn update(&mut self, _: Action, shared: &Shared, ask: &mut Requests) {
        ask.request(Request::BackToMenu);
        TowerScreen::open(None, shared, ask);
    }

    fn stakes(&self) -> Stakes {
        Stakes::NewQuestion
    }

    fn stop_animation(&mut self) {
        self.motion = Motion::default();
    }

    fn deadline(&self, now: Duration) -> Option<Duration> {
        self.motion.deadline(now)
    }
}
