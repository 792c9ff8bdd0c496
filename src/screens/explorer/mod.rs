//! The keys that both explorers have.

pub(crate) mod brief;
pub(crate) mod draw;
pub(crate) mod ends;
pub(crate) mod tint;

use crate::ui::keys::{Action, Binding};

pub(crate) fn view_bindings(go_to: &'static str) -> [Binding; 2] {
    [
        Binding::new([Action::NextView], "view", "the next view").also([Action::PreviousView]),
        Binding::new([Action::GoTo], "go to", go_to),
    ]
}

pub(crate) fn sharing_bindings() -> [Binding; 2] {
    [
        Binding::new([Action::Whole], "in full", "write the numbers out whole"),
        Binding::new([Action::Command], "command", "the command that prints this view's data"),
    ]
}
