//! The `[keys]` section of the settings, which binds each action to one or more keys of the keyboard.

use serde_json::{Map, Value};
use toml::de::DeValue;

use super::document::{Document, Entry, Fault, as_text};
use crate::{
    text::{Refusal, refuse},
    ui::{
        keymap::Keymap,
        keys::{Action, Key},
    },
};

pub(super) const SECTION: &str = "keys";
const MAX_KEYS_PER_ACTION: usize = 8;

/// The path of each action's setting, like `keys.hint`.
pub(super) fn paths() -> impl Iterator<Item = String> {
    Action::all().map(|action| format!("{SECTION}.{}", action.name()))
}

fn action_of(entry: &Entry) -> Option<Action> {
    let name = entry.path.strip_prefix(SECTION)?.strip_prefix('.')?;
    Action::all().find(|action| action.name() == name)
}

/// Binds the entry's action to the key, or the list of keys, that its value names.
pub(super) fn set(keymap: &mut Keymap, entry: &Entry) -> Result<(), Refusal> {
    let names = match entry.value {
        DeValue::Array(items) => items.iter().map(|item| as_text(item.get_ref())).collect(),
        value => vec![as_text(value)],
    };
    if !(1..=MAX_KEYS_PER_ACTION).contains(&names.len()) {
        refuse!("name from 1 to {MAX_KEYS_PER_ACTION} keys");
    }
    let keys = names.iter().map(|name| name.parse()).collect::<Result<Vec<Key>, _>>()?;
    if let Some(action) = action_of(entry) {
        keymap.bind(action, keys);
    }
    Ok(())
}

/// Finds the entries that give one key to two actions of the same screen.
/// This must wait until every entry has been set, so that two actions can swap their keys.
pub(super) fn clashes(keymap: &Keymap, document: &Document) -> Vec<Fault> {
    document.with_entries(|entries| clashes_among(entries, keymap, document)).unwrap_or_default()
}

fn clashes_among(entries: &[Entry], keymap: &Keymap, document: &Document) -> Vec<Fault> {
    let mut faults = Vec::new();
    for (index, entry) in entries.iter().enumerate() {
        let Some(action) = action_of(entry) else { continue };
        let Some((other, key)) = keymap.clash(action) else { continue };
        // If the file sets both actions, only the later line is blamed.
        if entries[index..].iter().any(|later| action_of(later) == Some(other)) {
            continue;
        }
        let why = format!(
            "{} clashes with {SECTION}.{} on the same screen; give one of them another key",
            key.name(),
            other.name()
        );
        faults.push(document.fault_in(entry, &Refusal::new(why)));
    }
    faults
}

pub(super) fn to_json(keymap: &Keymap) -> Value {
    let mut section = Map::new();
    for action in Action::all() {
        let value = match keymap.keys(action) {
            [key] => Value::from(key.name()),
            keys => keys.iter().map(|key| key.name()).collect(),
        };
        section.insert(action.name(), value);
    }
    section.into()
}
