//! An entry in a screen's list of keys. That one list decides what a key does, what the footer shows and what help says.

use super::{keymap::Keymap, keys::Action};
use crate::text::joined;

#[derive(Clone, Debug)]
pub(crate) struct Binding {
    pub(crate) actions: Vec<Action>,
    /// Accepted too, but not worth naming.
    others: Vec<Action>,
    /// For the footer; a binding without one appears only in help.
    pub(crate) label: &'static str,
    /// For help. It names a key as `{undo}`.
    pub(crate) detail: &'static str,
    /// Stays in the footer however narrow it is.
    pub(crate) is_pinned: bool,
}

impl Binding {
    pub(crate) fn new(actions: impl IntoIterator<Item = Action>, label: &'static str, detail: &'static str) -> Self {
        Self { actions: actions.into_iter().collect(), others: Vec::new(), label, detail, is_pinned: false }
    }

    pub(crate) fn rows(detail: &'static str) -> Self {
        Self::new([Action::Up, Action::Down], "move", detail).also([Action::Home, Action::End])
    }

    pub(crate) fn also(self, others: impl IntoIterator<Item = Action>) -> Self {
        Self { others: others.into_iter().collect(), ..self }
    }

    pub(crate) fn pinned(self) -> Self {
        Self { is_pinned: true, ..self }
    }

    /// Every action that these accept.
    pub(crate) fn offered(bindings: &[Self]) -> impl Iterator<Item = Action> {
        bindings.iter().flat_map(|binding| binding.actions.iter().chain(&binding.others)).copied()
    }

    /// `←→`, `1-3`, `PgUp PgDn`.
    pub(crate) fn keys(&self, keymap: &Keymap) -> String {
        let keys = self.actions.iter().map(|&action| keymap.key(action));
        let are_usual = self.actions.iter().all(|&action| keymap.key(action) == action.key());
        match self.actions[..] {
            _ if !are_usual => joined(keys, " "),
            [Action::Digit(first), .., Action::Digit(last)] if usize::from(last - first) + 1 == self.actions.len() => {
                format!("{first}-{last}")
            }
            [Action::Digit(_), ..] => joined(keys, ","),
            [Action::Up | Action::Down | Action::Left | Action::Right, ..] => joined(keys, ""),
            _ => joined(keys, " "),
        }
    }
}
