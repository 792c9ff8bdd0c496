//! The results, and the question before they are reset.

pub(crate) mod draw;

use ratatui::{buffer::Buffer, layout::Rect};

use super::{
    Screen,
    canvas::Canvas,
    help_on,
    page::Scroll,
    requests::{Request, Requests},
    shared::Shared,
};
use crate::{
    play::{catalog::Note, progress::Change},
    ui::{
        Ui,
        keys::{Action, Binding},
    },
};

#[derive(Default)]
pub(crate) struct Results {
    pub(crate) scroll: Scroll,
    pub(crate) is_asking: bool,
}

impl Screen for Results {
    fn bindings(&self, shared: &Shared) -> Vec<Binding> {
        if self.is_asking {
            let keep =
                Binding::new([Action::Cancel], "keep them", "keep the results").also([Action::NewGame, Action::Choose]);
            return vec![Binding::new([Action::Confirm], "erase", "erase the results"), keep.pinned()];
        }
        vec![Scroll::binding(shared), Binding::new([Action::Reset], "reset", "erase the results, after a question")]
    }

    fn help(&self) -> &'static Note {
        help_on("results")
    }

    fn draw(&self, [top, body]: [Rect; 2], buf: &mut Buffer, ui: &Ui, shared: &Shared) {
        let canvas = &mut Canvas::new(buf, ui, shared);
        draw::draw(canvas, self, top, body);
    }

    fn update(&mut self, action: Action, shared: &Shared, ask: &mut Requests) {
        self.is_asking = action == Action::Reset;
        self.scroll.act(action, shared);
        if action == Action::Confirm {
            ask.record(Change::Reset);
            ask.request(Request::ReadResults);
        }
    }
}
