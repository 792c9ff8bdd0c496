//! Which keys each action has: its default ones, or those that the player's settings give it.

use std::collections::BTreeMap;

use super::keys::{Action, Binding, Key};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Keymap {
    /// The actions whose keys differ from their defaults. No list is empty.
    overrides: BTreeMap<Action, Vec<Key>>,
}

impl Keymap {
    /// Gives an action these keys. If its default key is not a character, such as an arrow or Enter, it keeps that one
    /// too, because text fields and the mouse wheel need it.
    pub(crate) fn bind(&mut self, action: Action, mut keys: Vec<Key>) {
        let default = action.key();
        let must_keep_default = keys.is_empty() || !is_character(default);
        if must_keep_default && !keys.contains(&default) {
            keys.push(default);
        }
        if keys == action.default_keys() {
            self.overrides.remove(&action);
        } else {
            self.overrides.insert(action, keys);
        }
    }

    pub(crate) fn keys(&self, action: Action) -> &[Key] {
        let action = if action == Action::Cancel { Action::Back } else { action };
        match self.overrides.get(&action) {
            Some(keys) => keys,
            None => action.default_keys(),
        }
    }

    /// The key to name when the player is told about an action.
    pub(crate) fn key(&self, action: Action) -> Key {
        self.keys(action)[0]
    }

    /// Like [`Self::key`], but leaves out a key that the action has given up to another.
    pub(crate) fn own_key(&self, action: Action) -> Option<Key> {
        let is_given_up = |key: &Key| {
            let has_it = |other: Action| other != action && self.keys(other).contains(key);
            Action::all().any(|other| other.shares_a_screen_with(action) && has_it(other))
        };
        self.keys(action).iter().copied().find(|key| !is_given_up(key))
    }

    /// The first action in `bindings` that has this key. If that one gives way, an action that the settings gave the key to has it.
    pub(crate) fn find(&self, bindings: &[Binding], key: Key) -> Option<Action> {
        let key = key.lower_case();
        let mut with_key = Binding::offered(bindings).filter(|&action| self.keys(action).contains(&key));
        let first = with_key.next()?;
        let is_preferred = |&other: &Action| gives_way(first, other, key) && !other.default_keys().contains(&key);
        Some(with_key.find(is_preferred).unwrap_or(first))
    }

    /// Whether the player's settings give this key to any action.
    pub(crate) fn has(&self, key: Key) -> bool {
        self.overrides.values().any(|keys| keys.contains(&key.lower_case()))
    }

    /// The keymap to use in a text field, where characters are typed and so cannot be the player's keys. A field leaves
    /// `?` for help, unless it is part of a sentence.
    pub(crate) fn while_typing(&self) -> Self {
        let mut keymap = Self::default();
        for (&action, keys) in &self.overrides {
            let mut usable: Vec<Key> = keys.iter().copied().filter(|&key| !is_character(key)).collect();
            if action == Action::Help {
                usable.push(action.key());
            }
            keymap.bind(action, usable);
        }
        keymap
    }

    /// What a key types in a text field. A key that the settings give to a digit types that digit, unless it is an
    /// ASCII character, which the field may need as it is.
    pub(crate) fn typed(&self, key: Key) -> Key {
        if matches!(key, Key::Char(c) if c.is_ascii()) {
            return key;
        }
        match Action::digits().find(|&digit| self.keys(digit).contains(&key.lower_case())) {
            Some(digit) => digit.key(),
            None => key,
        }
    }

    /// Finds another action that shares both a screen and a key with this one, and returns it with that key.
    pub(crate) fn clash(&self, action: Action) -> Option<(Action, Key)> {
        for other in Action::all().filter(|&other| other != action && other.shares_a_screen_with(action)) {
            for &key in self.keys(action) {
                let is_resolved = gives_way(action, other, key) || gives_way(other, action, key);
                if self.keys(other).contains(&key) && !is_resolved {
                    return Some((other, key));
                }
            }
        }
        None
    }

    /// Replaces each `{action}` in `text` with one of that action's keys, and prefers one that is a character.
    pub(crate) fn fill(&self, text: &str) -> String {
        let mut filled = text.to_owned();
        if !text.contains('{') {
            return filled;
        }
        for action in Action::all() {
            let character = self.keys(action).iter().copied().find(|&key| is_character(key));
            let key = character.unwrap_or(self.key(action));
            let placeholder = format!("{{{}}}", action.name());
            filled = filled.replace(&placeholder, &key.to_string());
        }
        filled
    }
}

/// Whether `action` lets `other` have a key that they share, so that the two do not clash.
fn gives_way(action: Action, other: Action, key: Key) -> bool {
    match action {
        // Some keyboards have a digit on the key for minus. Minus has a second key for them.
        Action::Minus => matches!(other, Action::Digit(_)),
        // Settings written for a release that lacked these actions may use their keys for something else.
        Action::Redraw | Action::NextTable | Action::PreviousTable | Action::Keep | Action::Forget => {
            key == action.key()
        }
        Action::Notebook | Action::PutAway | Action::HandIn | Action::Rename | Action::Remove => key == action.key(),
        // Results had only one view in those releases.
        Action::NextView => matches!(other, Action::Reset | Action::Confirm),
        _ => false,
    }
}

fn is_character(key: Key) -> bool {
    matches!(key, Key::Char(_))
}
