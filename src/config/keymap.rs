//! The `[keys]` section.

use serde_json::{Map, Value};
use toml::de::DeValue;

use super::{
    Fault,
    document::{Document, Entry, as_text},
};
use crate::{
    text::{Refusal, refuse},
    ui::{
        keymap::Keymap,
        keys::{Action, Key},
    },
};

pub(super) const SECTION: &str = "keys";
const MOST_KEYS: usize = 8;

pub(super) fn paths() -> impl Iterator<Item = String> {
    Action::all().map(|action| format!("{SECTION}.{}", action.name()))
}

fn action_of(entry: &Entry) -> Option<Action> {
    let name = entry.path.strip_prefix(SECTION)?.strip_prefix('.')?;
    Action::all().find(|action| action.name() == name)
}

pub(super) fn set(keymap: &mut Keymap, entry: &Entry) -> Result<(), Refusal> {
    let names = match entry.value {
        DeValue::Array(items) => items.iter().map(|item| as_text(item.get_ref())).collect(),
        value => vec![as_text(value)],
    };
    if !(1..=MOST_KEYS).contains(&names.len()) {
        refuse!("name from 1 to {MOST_KEYS} keys");
    }
    let keys = names.iter().map(|name| name.parse()).collect::<Result<Vec<Key>, _>>()?;
    if let Some(action) = action_of(entry) {
        keymap.bind(action, keys);
    }
    Ok(())
}

/// These are sought once every key is set, so that two actions can swap theirs. The later of two lines is blamed.
pub(super) fn clashes(keymap: &Keymap, document: &Document) -> Vec<Fault> {
    let find = |entries: &[Entry]| {
        let set: Vec<(&Entry, Action)> = entries.iter().filter_map(|entry| Some((entry, action_of(entry)?))).collect();
        let fault = |(place, &(entry, action)): (usize, &(&Entry, Action))| {
            let (other, key) = keymap.clash(action)?;
            let why = format!(
                "{} clashes with {SECTION}.{} on the same screen; give one of them another key",
                key.name(),
                other.name()
            );
            set[place..].iter().all(|&(_, later)| later != other).then(|| document.fault_in(entry, &Refusal::new(why)))
        };
        set.iter().enumerate().filter_map(fault).collect()
    };
    document.entries(find).unwrap_or_default()
}

pub(super) fn written(keymap: &Keymap) -> Value {
    let value = |action| match keymap.keys(action) {
        [key] => Value::from(key.name()),
        keys => keys.iter().map(|key| key.name()).collect(),
    };
    Action::all().map(|action| (action.name(), value(action))).collect::<Map<_, _>>().into()
}
