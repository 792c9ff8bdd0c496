//! An entry in a screen's list of keys. That one list decides what a key does, what the footer shows and what help says.

use super::{keymap::Keymap, keys::Action};
use crate::text::joined;

#[derive(Clone, Debug)]
pub(crate) struct Binding {
    /// The actions whose keys are shown.
    pub(crate) actions: Vec<Action>,
    /// Further actions that work, but are not worth showing.
    hidden_actions: Vec<Action>,
    /// The word for the footer. A binding whose label is empty appears only in help.
    pub(crate) label: &'static str,
    /// The description for help. It may name a key by its action, as in `{undo}`.
    pub(crate) detail: &'static str,
    /// Whether the binding stays in the footer however narrow that is.
    pub(crate) is_pinned: bool,
}

impl Binding {
    pub(crate) fn new(actions: impl IntoIterator<Item = Action>, label: &'static str, detail: &'static str) -> Self {
        Self { actions: actions.into_iter().collect(), hidden_actions: Vec::new(), label, detail, is_pinned: false }
    }

    /// The binding for moving through a list of rows.
    pub(crate) fn rows(detail: &'static str) -> Self {
        Self::new([Action::Up, Action::Down], "move", detail).also([Action::Home, Action::End])
    }

    /// The bindings while a [`Confirmation`](super::widgets::Confirmation) is shown.
    pub(crate) fn confirm(label: &'static str, detail: &'static str) -> Vec<Self> {
        // The usual key for a new game is N, which here means "no".
        let keep = Self::new([Action::Cancel], "keep them", "change nothing").also([Action::NewGame, Action::Choose]);
        vec![Self::new([Action::Confirm], label, detail), keep.pinned()]
    }

    /// Makes these actions work too, without showing their keys.
    pub(crate) fn also(self, actions: impl IntoIterator<Item = Action>) -> Self {
        Self { hidden_actions: actions.into_iter().collect(), ..self }
    }

    pub(crate) fn pinned(self) -> Self {
        Self { is_pinned: true, ..self }
    }

    /// Every action that these bindings accept, whether or not it is shown.
    pub(crate) fn offered(bindings: &[Self]) -> impl Iterator<Item = Action> {
        bindings.iter().flat_map(|binding| binding.actions.iter().chain(&binding.hidden_actions)).copied()
    }

    /// The keys as the player sees them, such as `←→`, `1-3` or `PgUp PgDn`.
    pub(crate) fn keys(&self, keymap: &Keymap) -> String {
        let keys = self.actions.iter().map(|&action| keymap.key(action));
        let are_defaults = self.actions.iter().all(|&action| keymap.key(action) == action.key());
        if !are_defaults {
            return joined(keys, " ");
        }
        match self.actions[..] {
            [Action::Digit(first), .., Action::Digit(last)] if usize::from(last - first) + 1 == self.actions.len() => {
                format!("{first}-{last}")
            }
            [Action::Digit(_), ..] => joined(keys, ","),
            [Action::Up | Action::Down | Action::Left | Action::Right, ..] => joined(keys, ""),
            _ => joined(keys, " "),
        }
    }
}
