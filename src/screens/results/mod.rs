//! The results, and the question before they are reset.

pub(crate) mod draw;

use super::{
    Behaviour, Context,
    context::{Effect, Save},
    page::Scroll,
};
use crate::{
    play::progress::Change,
    ui::keys::{Action, Binding},
};

#[derive(Default)]
pub(crate) struct Results {
    pub(crate) scroll: Scroll,
    pub(crate) is_asking: bool,
}

impl Results {
    pub(crate) fn new(cx: &mut Context) -> Self {
        cx.request(Effect::Save(Save::ReadResults));
        Self::default()
    }
}

impl Behaviour for Results {
    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        if self.is_asking {
            let keep =
                Binding::new([Action::Cancel], "keep them", "keep the results").also([Action::NewGame, Action::Choose]);
            return vec![Binding::new([Action::Confirm], "erase", "erase the results"), keep.pinned()];
        }
        vec![Scroll::binding(cx), Binding::new([Action::Reset], "reset", "erase the results, after a question")]
    }

    fn topic(&self) -> &'static str {
        "results"
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        self.is_asking = action == Action::Reset;
        self.scroll.act(action, cx);
        if action == Action::Confirm {
            cx.record(Change::Reset);
            cx.request(Effect::Save(Save::ReadResults));
        }
    }
}
