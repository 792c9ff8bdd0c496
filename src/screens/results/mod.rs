//! The Results screen, which shows the player's results and can erase them.

mod draw;

use ratatui::{buffer::Buffer, layout::Rect};

use super::{
    Note, Screen,
    hand_in::HandInScreen,
    help_on,
    requests::{Request, Requests},
    shared::Shared,
};
use crate::{
    play::progress::Change,
    ui::{
        Ui,
        keys::{Action, Binding},
        widgets::Scroll,
    },
};

#[derive(Default)]
pub(crate) struct Results {
    scroll: Scroll,
    /// Whether the screen is asking if the results really are to be erased.
    is_confirming_reset: bool,
    shows_high_scores: bool,
}

impl Screen for Results {
    fn bindings(&self, _: &Shared) -> Vec<Binding> {
        if self.is_confirming_reset {
            return Binding::confirm("erase", "erase the results");
        }
        if self.shows_high_scores {
            return vec![Binding::new([Action::NextView], "results", "go back to your own results")];
        }
        vec![
            Scroll::binding(),
            Binding::new([Action::NextView], "high scores", "the best runs of every player"),
            Binding::new([Action::HandIn], "hand in", "make a file of your lessons for your teacher"),
            Binding::new([Action::Reset], "reset", "erase the results, after a question"),
        ]
    }

    fn help(&self) -> Note {
        help_on("results")
    }

    fn draw(&self, areas: [Rect; 2], buf: &mut Buffer, ui: &Ui, shared: &Shared) {
        draw::draw(self, areas, buf, ui, shared);
    }

    fn update(&mut self, action: Action, shared: &Shared, ask: &mut Requests) {
        // Any other action ends the question.
        self.is_confirming_reset = action == Action::Reset;
        self.scroll.act(action, shared.measures);
        if action == Action::NextView {
            self.shows_high_scores ^= true;
            ask.request(Request::ReadScores);
        }
        if action == Action::HandIn {
            HandInScreen::open(shared, ask);
        }
        if action == Action::Confirm {
            ask.record(Change::Reset);
            ask.request(Request::ReadResults);
        }
    }
}
