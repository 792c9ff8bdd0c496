//! The keys in force: each action's usual ones, or the player's own.

use std::collections::BTreeMap;

use super::keys::{Action, Binding, Key};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Keymap {
    /// No list is empty, and none is the usual one.
    own: BTreeMap<Action, Vec<Key>>,
}

impl Keymap {
    /// A usual key that is no character, such as an arrow or Enter, stays: fields and the mouse's wheel need it.
    pub(crate) fn bind(&mut self, action: Action, mut keys: Vec<Key>) {
        if keys.is_empty() || (!is_text(action.key()) && !keys.contains(&action.key())) {
            keys.push(action.key());
        }
        if keys == action.usual_keys() {
            self.own.remove(&action);
        } else {
            self.own.insert(action, keys);
        }
    }

    pub(crate) fn keys(&self, action: Action) -> &[Key] {
        let action = if action == Action::Cancel { Action::Back } else { action };
        self.own.get(&action).map_or(action.usual_keys(), Vec::as_slice)
    }

    /// The one to name to the player.
    pub(crate) fn key(&self, action: Action) -> Key {
        self.keys(action)[0]
    }

    pub(crate) fn find(&self, bindings: &[Binding], key: Key) -> Option<Action> {
        Binding::offered(bindings).find(|&action| self.keys(action).contains(&key.lower_case()))
    }

    /// Whether the player has given this key to any action.
    pub(crate) fn has(&self, key: Key) -> bool {
        self.own.values().any(|keys| keys.contains(&key.lower_case()))
    }

    /// The keys that are left while characters are text. No field takes `?`, so that is always help there.
    pub(crate) fn while_typing(&self) -> Self {
        let mut left = Self::default();
        for (&action, keys) in &self.own {
            let keys = keys.iter().copied().filter(|&key| !is_text(key));
            left.bind(action, keys.chain((action == Action::Help).then_some(action.key())).collect());
        }
        left
    }

    /// What a key types in a field: a digit, if it stands for one and is not ASCII, which a field may need as it is.
    pub(crate) fn typed(&self, key: Key) -> Key {
        let is_needed = matches!(key, Key::Char(c) if c.is_ascii());
        Action::digits()
            .find(|&digit| !is_needed && self.keys(digit).contains(&key.lower_case()))
            .map_or(key, Action::key)
    }

    /// Another action on one of this one's screens that has one of its keys.
    pub(crate) fn clash(&self, action: Action) -> Option<(Action, Key)> {
        let shared = |other| {
            // Settings from releases that had no Redraw may use its key for something else, which then comes first.
            let may_share = |key| key == Action::Redraw.key() && (action == Action::Redraw || other == Action::Redraw);
            let key = self.keys(action).iter().find(|&&key| self.keys(other).contains(&key) && !may_share(key))?;
            Some((other, *key))
        };
        // Where a digit is on the key for minus, the digit has it, and minus has a second key.
        let gives_way =
            |other| matches!((action, other), (Action::Minus, Action::Digit(_)) | (Action::Digit(_), Action::Minus));
        Action::all().filter(|&other| other != action && other.meets(action) && !gives_way(other)).find_map(shared)
    }

    /// Puts a key in place of each `{action}`: its first character, where it has one.
    pub(crate) fn fill(&self, text: &str) -> String {
        if !text.contains('{') {
            return text.into();
        }
        Action::all().fold(text.into(), |text: String, action| {
            let key = self.keys(action).iter().copied().find(|&key| is_text(key)).unwrap_or(self.key(action));
            text.replace(&format!("{{{}}}", action.name()), &key.to_string())
        })
    }
}

fn is_text(key: Key) -> bool {
    matches!(key, Key::Char(_))
}
