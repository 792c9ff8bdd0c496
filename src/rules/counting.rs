//! The keys of a game whose move is one number, from 1 up to some most.

use super::board::Steered;
use crate::ui::keys::{Action, Binding};

pub(crate) fn count_bindings(verb: &'static str, detail: &'static str) -> Vec<Binding> {
    vec![
        Binding::new([Action::Left, Action::Right], "how many", "mark fewer or more").also([Action::Home, Action::End]),
        Binding::new([Action::Choose], verb, detail),
    ]
}

pub(crate) fn steer_count(marked: u64, most: u64, action: Action) -> Option<Steered<u64>> {
    Some(Steered::Mark(match action {
        Action::Left | Action::Right => marked.saturating_add_signed(action.step() as i64).clamp(1, most),
        Action::Home => 1,
        Action::End => most,
        _ => return None,
    }))
}
